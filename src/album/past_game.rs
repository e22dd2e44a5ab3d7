//! The latest finished games, each with what its row in a list shows.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Stars;
use crate::{
    record::{Record, RecordError},
    rules::{Challenge, Day, Ending, GardenSize, Name, Roster, Seat, Setup},
};

pub(super) const GAMES_KEPT: usize = 100;
/// Of all the games' records. A browser's storage is shared with the unfinished games.
pub(super) const MOST_RECORD_BYTES: usize = 1_500_000;

/// The same for one game on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameKey(u64);

impl GameKey {
    pub(super) fn of(finished: &Record) -> Self {
        Self(finished.fingerprint_with_moves())
    }
}

/// The order in which games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct When {
    pub(crate) day: Day,
    #[serde(default)]
    pub(super) stamp: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    pub(crate) key: GameKey,
    /// What `key` would be, for a game from format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) same_as: Option<GameKey>,
    #[serde(flatten)]
    pub(crate) when: When,
    pub(crate) size: GardenSize,
    pub(crate) gardeners: Roster,
    pub(crate) winner: Option<Name>,
    /// Only of a team game. If not, the rabbit won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) team_won: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) challenge: Option<Challenge>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stars: Option<Stars>,
    /// As text, so that a record is read only when it is looked at, and one that is damaged harms no other.
    record: String,
}

impl PastGame {
    pub(super) fn new(record: &Record, ending: Ending, stars: Option<Stars>, when: When) -> Self {
        let setup: Setup = record.setup();
        let compact: Value = record.to_json().parse().expect("a record is JSON");
        Self {
            key: GameKey::of(record),
            same_as: None,
            when,
            size: setup.size(),
            winner: ending.winner().map(|seat: Seat| setup.roster[seat.index()].name.clone()),
            team_won: setup.is_team().then_some(ending == Ending::TeamWon),
            challenge: setup.kind.challenge(),
            gardeners: setup.roster,
            stars,
            record: compact.to_string(),
        }
    }

    pub(crate) fn record(&self) -> Result<Record, RecordError> {
        Record::parse(&self.record)
    }

    pub(super) fn bytes(&self) -> usize {
        self.record.len()
    }

    fn place(&self) -> (When, GameKey) {
        (self.when, self.key)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Shelf {
    /// Oldest first.
    games: Vec<PastGame>,
    /// The latest game that there was no room for. Without it, what a merge keeps would depend on its order.
    full_at: Option<(When, GameKey)>,
}

impl Shelf {
    pub(super) fn latest_first(&self) -> impl Iterator<Item = &PastGame> {
        self.games.iter().rev()
    }

    pub(super) fn latest_stamp(&self) -> u64 {
        self.games.iter().map(|game: &PastGame| game.when.stamp).max().unwrap_or(0)
    }

    pub(super) fn add(&mut self, game: PastGame) {
        self.merge(&Self { games: vec![game], full_at: None });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let rank = |game: &PastGame| (game.when, game.stars, game.record.clone());
        // A game too long to keep goes alone, and takes no others with it.
        for theirs in other.games.iter().filter(|game| game.bytes() <= MOST_RECORD_BYTES / 4) {
            match self.games.iter_mut().find(|ours: &&mut PastGame| ours.key == theirs.key) {
                Some(ours) if rank(ours) < rank(theirs) => *ours = theirs.clone(),
                Some(_) => {}
                None => self.games.push(theirs.clone()),
            }
        }
        self.games.sort_by_key(PastGame::place);
        self.full_at = self.full_at.max(other.full_at).max(self.first_without_room());
        self.games.retain(|game: &PastGame| Some(game.place()) > self.full_at);
    }

    fn first_without_room(&self) -> Option<(When, GameKey)> {
        let mut bytes: usize = 0;
        for (later, game) in self.latest_first().enumerate() {
            bytes += game.bytes();
            if later == GAMES_KEPT || bytes > MOST_RECORD_BYTES {
                return Some(game.place());
            }
        }
        None
    }
}
