//! `game-N.json`: a record, with a note of what the list of games needs to know about it.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Store, store::check_size};
use crate::record::{Record, RecordError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct GameId(pub(crate) u64);

impl GameId {
    pub(super) fn file_name(self) -> String {
        format!("game-{}.json", self.0)
    }

    /// Those that have a file.
    pub(super) fn all_in(store: &dyn Store) -> io::Result<Vec<Self>> {
        let of_file = |name: &String| {
            let id = Self(name.strip_prefix("game-")?.strip_suffix(".json")?.parse().ok()?);
            (id.file_name() == *name).then_some(id)
        };
        Ok(store.names()?.iter().filter_map(of_file).collect())
    }
}

/// Its record is well formed, but is not known to be legal until it has been judged.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptGame {
    pub(crate) id: GameId,
    pub(crate) record: Record,
    pub(crate) finished: bool,
    /// Whether its win counts towards the running score.
    pub(crate) scores: bool,
    /// Higher for a game that was played later.
    pub(super) order: u64,
}

#[derive(Deserialize)]
struct Noted {
    kept: Note,
}

#[derive(Serialize, Deserialize)]
struct Note {
    order: u64,
    finished: bool,
    scores: bool,
}

impl KeptGame {
    pub(super) fn parse(id: GameId, text: &str) -> Result<Self, RecordError> {
        let record = Record::parse(text)?;
        let Note { order, finished, scores } = match serde_json::from_str::<Noted>(text) {
            Ok(noted) => noted.kept,
            // A plain record that someone has put here.
            Err(_) => Note { order: 0, finished: record.judge()?.ending.is_some(), scores: false },
        };
        Ok(Self { id, record, finished, scores, order })
    }

    /// Returns the text that it wrote.
    pub(super) fn write(&self, store: &dyn Store) -> io::Result<String> {
        let note = Note { order: self.order, finished: self.finished, scores: self.scores };
        let text = self.record.to_json_with("kept", &json!(note));
        // A browser's store would take more than can be read back.
        check_size(text.as_bytes())?;
        store.write(&self.id.file_name(), &text)?;
        Ok(text)
    }

    /// Those that open, the latest played first. The others are left as they are.
    pub(super) fn all_in(store: &dyn Store) -> io::Result<Vec<Self>> {
        let open = |id: GameId| Self::parse(id, &store.read(&id.file_name()).ok()??).ok();
        let mut games: Vec<Self> = GameId::all_in(store)?.into_iter().filter_map(open).collect();
        Self::sort(&mut games);
        Ok(games)
    }

    /// The latest played first.
    pub(super) fn sort(games: &mut [Self]) {
        games.sort_by_key(|game| std::cmp::Reverse((game.order, game.id.0)));
    }
}
