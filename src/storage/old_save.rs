//! `save.json`, in which the first releases kept the latest game. It is taken in once.

use std::io;

use super::{GameId, KeptGame, Store, Unreadable, index::Index, read_or_set_aside};
use crate::record::{Record, SavedGame, stable_hash};

pub(super) const NAME: &str = "save.json";
const NAME_AFTERWARDS: &str = "save-taken-in.json";

/// What is left of it.
pub(super) enum OldSave {
    Nothing,
    Unreadable(Unreadable),
    /// There is no room to give its game a file.
    Waiting(Box<KeptGame>),
}

impl OldSave {
    pub(super) fn take_in(store: &dyn Store) -> io::Result<Self> {
        let judge = |text: &str| Ok((SavedGame::judged(Record::parse(text)?)?, text.to_owned()));
        let (saved, text): (SavedGame, String) = match read_or_set_aside(store, NAME, judge) {
            Ok(Some(found)) => found,
            Ok(None) => return Ok(Self::Nothing),
            Err(unreadable) => return Ok(Self::Unreadable(unreadable)),
        };
        let mut index: Index = Index::read(store)?;
        let hash: u64 = stable_hash(text.as_bytes());
        if index.old_save != Some(hash)
            && !index.known_saves.contains(&hash)
            && let Some(game) = as_kept(saved, store, &mut index)?
        {
            if game.write(store).is_err() {
                return Ok(Self::Waiting(Box::new(game)));
            }
            // The game has its own file now, so this copy may fail.
            let _ = store.write(NAME_AFTERWARDS, &text);
        }
        // One that cannot be removed is known by its hash.
        index.old_save = store.remove(NAME).is_err().then_some(hash);
        index.write(store);
        Ok(Self::Nothing)
    }
}

/// `None` if a game's own file has it already.
fn as_kept(
    SavedGame { record, finished }: SavedGame,
    store: &dyn Store,
    index: &mut Index,
) -> io::Result<Option<KeptGame>> {
    let games: Vec<KeptGame> = KeptGame::all_in(store)?;
    let holds_it = |game: &KeptGame| {
        game.record == record || (!game.finished && game.record.starts_with(&record))
    };
    if games.iter().any(holds_it) {
        return Ok(None);
    }
    let (id, scores): (GameId, bool) =
        match games.iter().find(|game| record.starts_with(&game.record)) {
            Some(played_on) => (played_on.id, played_on.scores),
            None => (index.next_id(store)?, true),
        };
    Ok(Some(KeptGame { id, record, finished, scores, order: index.next_order() }))
}
