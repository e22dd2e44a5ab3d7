//! A garden as plain data, apart from any match.

use serde::{Deserialize, Serialize};

use super::{Fact, Meal, TurnLog};
use crate::rules::{GardenMap, HeadStart, Item, Position, Seat, Setup, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Plant {
    pub(crate) item: Item,
    /// Its top-left square, even once that quarter is eaten.
    pub(crate) at: Square,
    /// Any number. A front end picks the plant's variety by it.
    pub(crate) looks: u8,
}

impl Plant {
    pub(crate) fn all_of(head_start: &HeadStart) -> impl Iterator<Item = Self> {
        let looks = (0..=u8::MAX).cycle();
        head_start.plants().zip(looks).map(|((item, at), looks)| Self { item, at, looks })
    }
}

/// A plant and what is left of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Growing {
    pub(crate) plant: Plant,
    /// A bit for each eaten quarter of a tree, in reading order from the lowest.
    pub(crate) eaten: u8,
}

impl Growing {
    /// The squares that it still stands on.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        self.parts_left().map(|(square, _)| square)
    }

    /// Each with its bit of `eaten`.
    fn parts_left(self) -> impl Iterator<Item = (Square, u8)> {
        let parts = self.plant.item.covers(self.plant.at).zip((0..).map(|part| 1 << part));
        parts.filter(move |(_, bit)| self.eaten & bit == 0)
    }
}

/// With `Eq`, two `Arc`s of the same one are compared by their address alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GardenView {
    pub(crate) position: Position,
    /// Oldest first.
    pub(crate) plants: Vec<Growing>,
    /// How many squares its rabbit has eaten.
    pub(crate) meals: u32,
}

impl GardenView {
    /// `bare` has nothing planted.
    pub(crate) fn new(bare: Position, head_start: &HeadStart) -> Self {
        let mut garden = Self { position: bare, plants: Vec::new(), meals: 0 };
        for plant in Plant::all_of(head_start) {
            garden.plant(plant);
        }
        garden
    }

    pub(crate) fn at_start(setup: &Setup, seat: Seat) -> Self {
        Self::new(setup.bare_garden(seat), &setup.advantages[seat].head_start)
    }

    pub(crate) fn plant(&mut self, plant: Plant) {
        self.position = self.position.with(plant.item, plant.at);
        self.plants.push(Growing { plant, eaten: 0 });
    }

    /// Takes the fact to be about this garden, whatever seat it names.
    pub(crate) fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Planted { item, at, looks, .. } => self.plant(Plant { item, at, looks }),
            Fact::Eaten { at, .. } => self.bite(at),
            _ => {}
        }
    }

    /// For a race, where a turn touches only its own garden.
    pub(crate) fn play(&mut self, turn: &TurnLog) {
        for &plant in &turn.planted {
            self.plant(plant);
        }
        if let Some(Meal::Ate { at, .. }) = turn.meal {
            self.bite(at);
        }
    }

    pub(crate) fn plant_on(&self, at: Square) -> Option<Plant> {
        let is_there = |growing: &&Growing| growing.squares().any(|square: Square| square == at);
        self.plants.iter().find(is_there).map(|growing: &Growing| growing.plant)
    }

    pub(crate) fn map(&self) -> GardenMap {
        let size = self.position.size();
        let mut squares: Vec<Option<Item>> = vec![None; size.area()];
        for growing in &self.plants {
            for square in growing.squares() {
                squares[size.index_of(square)] = Some(growing.plant.item);
            }
        }
        GardenMap::from_fn(*self.position.plot(), |square| squares[size.index_of(square)])
    }

    pub(crate) fn bite(&mut self, at: Square) {
        let bitten = self.plants.iter().enumerate().find_map(|(index, growing)| {
            growing.parts_left().find(|&(square, _)| square == at).map(|(_, bit)| (index, bit))
        });
        let (index, bit) = bitten.expect("the rabbit eats only what was planted");
        self.plants[index].eaten |= bit;
        if self.plants[index].parts_left().next().is_none() {
            self.plants.remove(index);
        }
        self.position.clear(at);
        self.meals += 1;
    }

    /// Takes back the planting of a plant that is whole.
    pub(crate) fn uproot(&mut self, plant: Plant) {
        self.plants.retain(|growing: &Growing| growing.plant != plant);
        for square in plant.item.covers(plant.at) {
            self.position.clear(square);
        }
    }

    /// Takes back a bite out of that plant.
    pub(crate) fn regrow(&mut self, plant: Plant, at: Square) {
        let found: Option<usize> = self.plants.iter().position(|it: &Growing| it.plant == plant);
        let index: usize = found.unwrap_or(self.plants.len());
        let parts = || Growing { plant, eaten: 0 }.parts_left();
        if found.is_none() {
            self.plants.push(Growing { plant, eaten: parts().map(|(_, bit)| bit).sum() });
        }
        for (_, bit) in parts().filter(|&(square, _): &(Square, u8)| square == at) {
            self.plants[index].eaten &= !bit;
        }
        self.position.fill(at);
        self.meals -= 1;
    }
}
