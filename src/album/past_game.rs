//! A finished game, with what its row in a list shows.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    challenges::{Day, Stars},
    record::{Record, RecordError, stable_hash},
    rules::{GardenSize, Name, Roster, Seat},
};

/// The same for one game on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameKey(u64);

impl GameKey {
    pub(crate) fn of(finished: &Record) -> Self {
        // Every attempt at a challenge has the same fingerprint.
        let is_challenge = finished.setup().same_dice;
        Self(if is_challenge {
            stable_hash(finished.to_json().as_bytes())
        } else {
            finished.fingerprint()
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    pub(crate) key: GameKey,
    pub(crate) day: Day,
    pub(crate) size: GardenSize,
    pub(crate) gardeners: Roster,
    pub(crate) winner: Name,
    /// Of a challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stars: Option<Stars>,
    /// As text, so that a record is read only when it is looked at, and one that is damaged harms no other.
    record: String,
}

impl PastGame {
    pub(super) fn new(record: &Record, winner: Seat, stars: Option<Stars>, day: Day) -> Self {
        let setup = record.setup();
        let compact: Value = record.to_json().parse().expect("a record is JSON");
        Self {
            key: GameKey::of(record),
            day,
            size: setup.size(),
            winner: setup.roster[winner.index()].name.clone(),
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
}
