//! The solver, the bots and the coach, tried against known figures and the real game.

mod advice;
mod answers;
mod awards;
mod causes;
mod coach;
mod fairness;
mod length;
mod levels;
mod review;
mod seedlings;
mod solver;
mod team;

use bevy_rand::prelude::WyRand;
use rand::SeedableRng;

use super::{advice::bots_value, *};
use crate::{
    game::{Action, Fact, Offer, Plant, Table, Told},
    rules::{GardenMap, GardenSize, Item, Level, Position, Setup, Square},
    words::{Cause, Words},
};

fn size(side: i64) -> GardenSize {
    side.try_into().unwrap()
}

pub(super) fn position(rows: &str) -> Position {
    rows.parse::<GardenMap>().unwrap().position()
}

pub(super) fn offer(rows: &str, item: Item, then: Option<Item>) -> Offer {
    Offer { position: position(rows), item, then, looks: 0, generator: WyRand::seed_from_u64(0) }
}

fn facts_of(table: &mut Table, setup: Setup) -> Vec<Fact> {
    let mut facts: Vec<Fact> = Vec::new();
    play_match(table, setup, |more| facts.extend(more));
    facts
}
