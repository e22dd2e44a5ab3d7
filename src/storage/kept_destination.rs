//! Saving one game among the others, while another window may be playing it too.

use std::{io, sync::Arc};

use super::{
    GameId, Games, KeptGame, Saving, Store, Writing, index::Index, saving::Destination,
    store::exclusively,
};
use crate::record::{Record, RecordError};

const MOST_FINISHED: usize = 5;
/// Of all but the latest. A browser has five million for everything, and nobody can delete these.
const MOST_FINISHED_BYTES: usize = 250_000;

impl Saving {
    /// `scores` says whether its win counts in the album.
    pub(crate) fn new_game(games: &Games, writing: Writing, scores: bool) -> Self {
        Self::to(KeptDestination { store: games.store.clone(), scores, seen: None }, writing)
    }

    pub(crate) fn continuing(games: &Games, writing: Writing, game: &KeptGame) -> Self {
        let seen = Some(Seen { id: game.id, record: game.record.clone(), text: None });
        Self::to(KeptDestination { store: games.store.clone(), scores: game.scores, seen }, writing)
    }
}

struct KeptDestination {
    store: Arc<dyn Store>,
    scores: bool,
    /// `None` until a new game is first written.
    seen: Option<Seen>,
}

/// The latest position that both this window and the game's file have had.
struct Seen {
    id: GameId,
    record: Record,
    /// A text of the file that is known to hold just that record. It spares parsing it again.
    text: Option<String>,
}

/// What has become of the file since it was seen.
enum Change {
    Same,
    Deleted,
    Damaged,
    Played(Box<KeptGame>),
}

impl Seen {
    fn change(&mut self, store: &dyn Store) -> io::Result<Change> {
        let text = match store.read(&self.id.file_name()).map_err(RecordError::from) {
            Ok(Some(text)) => text,
            Ok(None) => return Ok(Change::Deleted),
            Err(RecordError::Unreadable(error)) => return Err(error),
            Err(_) => return Ok(Change::Damaged),
        };
        if self.text.as_ref() == Some(&text) {
            return Ok(Change::Same);
        }
        Ok(match KeptGame::parse(self.id, &text) {
            Ok(game) if game.record == self.record => {
                self.text = Some(text);
                Change::Same
            }
            Ok(game) => Change::Played(Box::new(game)),
            Err(_) => Change::Damaged,
        })
    }

    fn move_to(&mut self, record: &Record) {
        self.record = record.clone();
        self.text = None;
    }
}

impl KeptDestination {
    fn write_now(&mut self, store: &dyn Store, record: &Record, finished: bool) -> io::Result<()> {
        let mut index = Index::read(store)?;
        let id = match &mut self.seen {
            None => index.next_id(store)?,
            Some(seen) => match seen.change(store)? {
                Change::Same | Change::Deleted => seen.id,
                Change::Played(theirs) if theirs.record.starts_with(record) => {
                    seen.move_to(record);
                    return Ok(());
                }
                Change::Played(theirs) if record.starts_with(&theirs.record) => seen.id,
                // Ours gets a file of its own, so that neither loses a move.
                Change::Played(_) | Change::Damaged => index.next_id(store)?,
            },
        };

        let order: u64 = index.next_order();
        index.write(store);
        let game = KeptGame { id, record: record.clone(), finished, scores: self.scores, order };
        let text = Some(game.write(store)?);
        self.seen = Some(Seen { id, record: game.record, text });
        if finished {
            drop_old_finished_games(store);
        }
        Ok(())
    }
}

impl Destination for KeptDestination {
    fn write(&mut self, record: &Record, finished: bool) -> io::Result<()> {
        if self.seen.as_ref().is_some_and(|seen| seen.record == *record) {
            return Ok(());
        }
        let store = self.store.clone();
        exclusively(&*store, || self.write_now(&*store, record, finished))
    }

    fn id(&self) -> Option<GameId> {
        self.seen.as_ref().map(|seen| seen.id)
    }

    fn moved_on(&mut self) -> Option<KeptGame> {
        let seen = self.seen.as_mut()?;
        let Change::Played(theirs) = seen.change(&*self.store).ok()? else { return None };
        seen.move_to(&theirs.record);
        Some(*theirs)
    }
}

fn drop_old_finished_games(store: &dyn Store) {
    let games = KeptGame::all_in(store).unwrap_or_default();
    let mut bytes: usize = 0;
    for (newer, game) in games.iter().filter(|game| game.finished).enumerate().skip(1) {
        bytes += game.record.to_json().len();
        if newer >= MOST_FINISHED || bytes > MOST_FINISHED_BYTES {
            // One that stays is tried again at the next win.
            let _ = store.remove(&game.id.file_name());
        }
    }
}
