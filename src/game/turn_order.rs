//! Whose turn it is, and how far that turn has got.

use bevy::prelude::*;
use bevy_rand::prelude::{ForkableRng, WyRand};
use rand::RngExt;

use super::{
    Fact, Phase, Purpose,
    gardener::{Seats, Tends},
    generator,
};
use crate::rules::{Dice, Item, Seat, Seed};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::NextTurn), pass_the_dice);
}

#[derive(Component)]
pub(super) struct TurnOrder {
    starter: Seat,
    turns_given: usize,
}

impl From<Seat> for TurnOrder {
    fn from(starter: Seat) -> Self {
        Self { starter, turns_given: 0 }
    }
}

/// On the match.
#[derive(Component)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    /// From 1. Everyone has one turn a round, so it is also this seat's own turn number.
    pub(crate) round: u32,
    pub(crate) dice: Option<Dice>,
    /// The items of the roll that are not yet planted or lost.
    pub(crate) items: &'static [Item],
    pub(crate) planted: u8,
    pub(super) gardener: Entity,
    pub(super) garden: Entity,
}

impl Turn {
    /// A generator for the next item alone, so a game resumed between two items goes on unchanged.
    pub(super) fn item_generator(&self, seed: Seed, purpose: Purpose) -> WyRand {
        let turn = generator(seed, purpose, self.seat, self.round);
        (0..self.planted).fold(turn, |mut earlier, _| earlier.fork_rng())
    }

    pub(super) fn item_looks(&self, seed: Seed) -> u8 {
        self.item_generator(seed, Purpose::Looks).random()
    }
}

fn pass_the_dice(
    mut commands: Commands,
    mut table: Single<(Entity, &Seats, &mut TurnOrder)>,
    gardeners: Query<&Tends>,
    mut facts: MessageWriter<Fact>,
    mut phase: ResMut<NextState<Phase>>,
) -> Result {
    let (table, seats, order) = &mut *table;
    let seat = order.starter.after(order.turns_given, seats.len());
    let round = (order.turns_given / seats.len()) as u32 + 1;
    order.turns_given += 1;

    let gardener = seats[seat.index()];
    let garden = **gardeners.get(gardener)?;
    let turn = Turn { seat, round, dice: None, items: &[], planted: 0, gardener, garden };
    commands.entity(*table).insert(turn);
    facts.write(Fact::TurnBegan { seat, round });
    phase.set(Phase::Rolling);
    Ok(())
}
