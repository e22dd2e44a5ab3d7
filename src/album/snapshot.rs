//! One person's garden as a game ended. It is small whatever the garden's size, and outlasts the record.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{GameKey, past_game::When};
use crate::{
    game::{GardenView, Growing, Plant},
    rules::{GardenSize, HeadStart, Item, Plot, Position, Roster, Square},
};

/// On each card.
pub(super) const SNAPSHOTS_KEPT: usize = 60;
/// Of a larger garden the top left corner is kept, since all of it would show as specks.
const WIDEST: u8 = 12;
/// In place of a tree's eaten quarters. No tree stands with all four gone.
const FLOWER: u8 = 0xF;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    #[serde(flatten)]
    pub(crate) when: When,
    pub(crate) size: GardenSize,
    pub(crate) gardeners: Roster,
    /// Two hexadecimal digits each: row and column.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    ponds: String,
    /// Five digits each: row, column, eaten quarters or [`FLOWER`], and two for its looks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plants: Option<String>,
}

impl Snapshot {
    /// Of a game whose gardens are not known.
    pub(super) fn blank(when: When, size: GardenSize, gardeners: Roster) -> Self {
        Self { when, size, gardeners, ponds: String::new(), plants: None }
    }

    pub(super) fn of(when: When, gardeners: Roster, garden: &GardenView) -> Self {
        let is_shown = |at: Square| at.row < WIDEST && at.column < WIDEST;
        let mut ponds: String = String::new();
        for at in garden.position.plot().ponds().filter(|&at: &Square| is_shown(at)) {
            ponds += &format!("{:x}{:x}", at.row, at.column);
        }
        let mut plants: String = String::new();
        for growing in garden.plants.iter().filter(|it: &&Growing| it.squares().any(is_shown)) {
            let Plant { item, at, looks }: Plant = growing.plant;
            let state: u8 = if item == Item::Flower { FLOWER } else { growing.eaten };
            plants += &format!("{:x}{:x}{state:x}{looks:02x}", at.row, at.column);
        }
        Self { when, size: garden.position.size(), gardeners, ponds, plants: Some(plants) }
    }

    /// `None` if it is blank or damaged.
    pub(crate) fn garden(&self) -> Option<GardenView> {
        let size: GardenSize = i64::from(self.size.side().min(WIDEST)).try_into().ok()?;
        let mut ponds: Vec<Square> = Vec::new();
        for pond in digits(&self.ponds)?.chunks(2) {
            let &[row, column] = pond else { return None };
            ponds.push(Square::new(row, column));
        }
        let plot: Plot = Plot::new(size, ponds).ok()?;
        let mut garden: GardenView = GardenView::new(Position::empty(plot), &HeadStart::default());
        for plant in digits(self.plants.as_ref()?)?.chunks(5) {
            let &[row, column, state, high, low] = plant else { return None };
            let (item, eaten): (Item, u8) =
                if state == FLOWER { (Item::Flower, 0) } else { (Item::Tree, state) };
            let plant: Plant = Plant { item, at: Square::new(row, column), looks: high << 4 | low };
            if !size.contains(plant.at) {
                return None;
            }
            let growing: Growing = Growing { plant, eaten };
            for square in growing.squares().filter(|&square: &Square| size.contains(square)) {
                garden.position.check(Item::Flower, square).ok()?;
                garden.position.fill(square);
            }
            garden.plants.push(growing);
        }
        Some(garden)
    }
}

fn digits(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|digit: char| digit.to_digit(16).map(|value: u32| value as u8)).collect()
}

/// The latest few. Which those are does not depend on the order in which they came.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshots(BTreeMap<GameKey, Snapshot>);

impl Snapshots {
    pub(super) fn latest_first(&self) -> Vec<(GameKey, &Snapshot)> {
        let mut all: Vec<(GameKey, &Snapshot)> = Vec::new();
        for (&key, snapshot) in &self.0 {
            let place: usize = all.partition_point(|&(_, it)| it.when > snapshot.when);
            all.insert(place, (key, snapshot));
        }
        all
    }

    pub(super) fn latest_stamp(&self) -> u64 {
        self.0.values().map(|it: &Snapshot| it.when.stamp).max().unwrap_or(0)
    }

    pub(super) fn add(&mut self, key: GameKey, snapshot: &Snapshot) {
        let rank = |it: &Snapshot| (it.when, it.plants.is_some(), json!(it).to_string());
        let is_behind = |ours: &Snapshot| ours != snapshot && rank(ours) < rank(snapshot);
        if self.0.get(&key).is_none_or(is_behind) {
            self.0.insert(key, snapshot.clone());
        }
        if self.0.len() > SNAPSHOTS_KEPT
            && let Some((_, oldest)) = self.0.iter().map(|(&key, it)| (it.when, key)).min()
        {
            self.0.remove(&oldest);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&key, snapshot) in &other.0 {
            self.add(key, snapshot);
        }
    }
}
