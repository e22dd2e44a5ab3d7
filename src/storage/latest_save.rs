//! `save.json`: the plain record of the latest game. Earlier releases know no other save, so it
//! is read before it is replaced.

use std::io;

use super::{Fate, KeptGame, Store, Unreadable, index::Index, read_or_set_aside};
use crate::record::{Record, SavedGame};

const NAME: &str = "save.json";

/// What `save.json` held.
pub(super) enum LatestSave {
    /// Nothing that a game's own file lacks, now.
    AccountedFor,
    Unreadable(Unreadable),
    /// A game that could not be given a file of its own.
    NotAdopted(Box<KeptGame>),
}

impl LatestSave {
    /// Gives its game a file, if none accounts for it.
    pub(super) fn adopt(store: &dyn Store, index: &mut Index) -> io::Result<Self> {
        let unknown = read_or_set_aside(store, NAME, |text| {
            if index.knows_save(text) {
                // It stays known for as long as it is there, however many writes fail.
                index.note_save(text);
                return Ok(None);
            }
            Ok(Some((SavedGame::judged(Record::parse(text)?)?, text.to_owned())))
        });
        let (SavedGame { record, finished }, text) = match unknown.map(Option::flatten) {
            Ok(Some(found)) => found,
            Ok(None) => return Ok(Self::AccountedFor),
            Err(unreadable) => return Ok(Self::Unreadable(unreadable)),
        };

        let games = KeptGame::all_in(store)?;
        let holds_it = |game: &KeptGame| {
            game.record == record || (!game.finished && game.record.starts_with(&record))
        };
        if !games.iter().any(holds_it) {
            let (id, scores) = match games.iter().find(|game| record.starts_with(&game.record)) {
                Some(played_on) => (played_on.id, played_on.scores),
                None => (index.next_id(store)?, true),
            };
            let game = KeptGame { id, record, finished, scores, order: index.next_order() };
            if game.write(store).is_err() {
                return Ok(Self::NotAdopted(Box::new(game)));
            }
        }
        index.note_save(&text);
        index.write(store);
        Ok(Self::AccountedFor)
    }

    /// Puts `text` in its place, or with `None` removes it, unless that would lose something.
    /// A failure is not told, since every game has a file of its own.
    pub(super) fn replace(self, store: &dyn Store, text: Option<&str>) {
        if let Self::AccountedFor | Self::Unreadable(Unreadable { fate: Fate::KeptAs(_), .. }) =
            self
        {
            let _ = text.map_or_else(|| store.remove(NAME), |text| store.write(NAME, text));
        }
    }
}
