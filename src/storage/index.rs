//! `games.json`: the few numbers that spare each save a reading of every game.
//! It holds nothing of any game, and is made again if it is lost.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{GameId, KeptGame, Store};

const NAME: &str = "games.json";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Index {
    last_id: u64,
    last_order: u64,
    /// The hash of a `save.json` that has been taken in, but could not be removed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) old_save: Option<u64>,
    /// The hashes of the texts that the second release copied there from a game's own file.
    #[serde(default, skip_serializing)]
    pub(super) known_saves: Vec<u64>,
}

impl Index {
    pub(super) fn read(store: &dyn Store) -> io::Result<Self> {
        let text = store.read(NAME).ok().flatten();
        if let Some(index) = text.and_then(|text| serde_json::from_str(&text).ok()) {
            return Ok(index);
        }
        let last_order = KeptGame::all_in(store)?.first().map_or(0, |latest| latest.order);
        let last_id = highest_id(store)?;
        Ok(Self { last_id, last_order, ..Self::default() })
    }

    /// A failure must not stop a game being saved, and loses at most the order of the list.
    pub(super) fn write(&self, store: &dyn Store) {
        let _ = store.write(NAME, &json!(self).to_string());
    }

    /// One that no game has had, not even a deleted one.
    pub(super) fn next_id(&mut self, store: &dyn Store) -> io::Result<GameId> {
        let next = self.last_id.max(highest_id(store)?).checked_add(1);
        self.last_id = next.ok_or(io::ErrorKind::StorageFull)?;
        Ok(GameId(self.last_id))
    }

    pub(super) fn next_order(&mut self) -> u64 {
        self.last_order = self.last_order.saturating_add(1);
        self.last_order
    }
}

fn highest_id(store: &dyn Store) -> io::Result<u64> {
    Ok(GameId::all_in(store)?.iter().map(|id| id.0).max().unwrap_or(0))
}
