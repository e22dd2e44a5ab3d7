//! What is stored of one person.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{GameKey, Snapshots, Stars, keep_greater, merge_unknown};
use crate::{
    record::stable_hash,
    rules::{Creature, Day, Name},
};

/// It stays through every change of name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct CardId(u64);

impl CardId {
    /// From the first name on the card, so that two of a family's devices make the same card.
    /// `earlier` counts the cards that began with that name before.
    pub(super) fn of(name: &Name, earlier: u32) -> Self {
        Self(stable_hash(format!("{earlier} {}", name.as_read()).as_bytes()))
    }

    /// For one of two people who had this id. It is the same each time that they are parted.
    pub(super) fn of_whoever_played(self, game: GameKey) -> Self {
        Self(stable_hash(&serde_json::to_vec(&(self, game)).expect("they are numbers")))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Card {
    pub(super) label: Label,
    /// With its stamp.
    pub(super) face: Option<(u64, Creature)>,
    /// Whether they are a little gardener, with its stamp.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) little: Option<(u64, bool)>,
    /// Every name that its games know it by.
    pub(super) played_as: BTreeSet<Name>,
    /// Wins whose games are not known, by where they were counted.
    pub(super) carried_wins: BTreeMap<u64, u32>,
    /// `win`, or an award's key.
    pub(super) results: BTreeMap<GameKey, String>,
    /// Each has its award in `results` too.
    #[serde(default)]
    pub(super) team_wins: BTreeSet<GameKey>,
    #[serde(default)]
    pub(super) snapshots: Snapshots,
    /// The best in each, by the garden's number.
    pub(super) tour: BTreeMap<u8, Stars>,
    pub(super) days: BTreeMap<Day, Stars>,
    #[serde(flatten)]
    pub(super) rest: Map<String, Value>,
}

/// Whose card it is. A removed card stays, so that no older copy brings it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Label {
    pub(super) stamp: u64,
    pub(super) name: Name,
    pub(super) removed: bool,
    /// The name before the latest renaming or removal, until that is undone.
    pub(super) was: Option<Name>,
}

impl Label {
    /// The greater stands. Of two spellings, that is the one with capitals.
    fn rank(&self) -> (u64, bool, Reverse<&Name>, &Option<Name>) {
        (self.stamp, self.removed, Reverse(&self.name), &self.was)
    }
}

impl Card {
    pub(super) fn called(name: Name) -> Self {
        Self {
            label: Label { stamp: 0, name, removed: false, was: None },
            face: None,
            little: None,
            played_as: BTreeSet::new(),
            carried_wins: BTreeMap::new(),
            results: BTreeMap::new(),
            team_wins: BTreeSet::new(),
            snapshots: Snapshots::default(),
            tour: BTreeMap::new(),
            days: BTreeMap::new(),
            rest: Map::new(),
        }
    }

    /// `None` once it is removed.
    pub(super) fn name(&self) -> Option<&Name> {
        (!self.label.removed).then_some(&self.label.name)
    }

    pub(super) fn has_played(&self, game: GameKey) -> bool {
        self.results.contains_key(&game)
    }

    pub(super) fn latest_stamp(&self) -> u64 {
        let little: u64 = self.little.map_or(0, |(stamp, _)| stamp);
        let face: u64 = self.face.map_or(0, |(stamp, _)| stamp);
        self.label.stamp.max(face).max(little).max(self.snapshots.latest_stamp())
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if other.label.rank() > self.label.rank() {
            self.label = other.label.clone();
        }
        self.face = self.face.max(other.face);
        self.little = self.little.max(other.little);
        self.played_as.extend(other.played_as.iter().cloned());
        keep_greater(&mut self.carried_wins, &other.carried_wins);
        keep_greater(&mut self.results, &other.results);
        self.team_wins.extend(&other.team_wins);
        self.snapshots.merge(&other.snapshots);
        keep_greater(&mut self.tour, &other.tour);
        keep_greater(&mut self.days, &other.days);
        merge_unknown(&mut self.rest, &other.rest);
    }
}
