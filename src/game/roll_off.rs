//! Who goes first. The rule is played out in full, at once; only its report is shortened.

use bevy::prelude::*;

use super::{
    Fact, Phase, Purpose, RollOff,
    flow::Answer,
    gardener::{Match, Seats},
    generator,
    turn_order::TurnsGiven,
};
use crate::rules::{Dice, Seat, TurnOrder, roll_off};

/// Ten seats average 2,464 attempts, and nobody wants to watch them all.
const FAILURES_REPORTED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::RollOff), roll_for_first_turn);
}

/// What a record or a test says was rolled before the seed takes over.
#[derive(Component)]
pub(super) struct RollOffSoFar {
    pub(super) restarts: u32,
    pub(super) given: Vec<Dice>,
}

fn roll_for_first_turn(
    mut commands: Commands,
    matches: Query<(Entity, &Match, &Seats, &RollOffSoFar)>,
    mut answer: Answer,
) -> Result {
    let (game, &Match { seed, .. }, seats, so_far) = matches.single()?;
    let mut given = so_far.given.iter().copied();
    let mut result =
        RollOff { first_failures: Vec::new(), restarts: so_far.restarts, dice: Vec::new() };
    while let Some(seat) = Seat::all(seats.len()).nth(result.dice.len()) {
        let seeded = || Dice::roll(&mut generator(seed, Purpose::RollOff, seat, result.restarts));
        result.dice.push(given.next().unwrap_or_else(seeded));
        if roll_off::repeated(&result.dice).is_some() {
            if result.first_failures.len() < FAILURES_REPORTED {
                result.first_failures.push(result.dice.clone());
            }
            result.dice.clear();
            result.restarts = result.restarts.wrapping_add(1);
        }
    }
    let order = TurnOrder::new(result.starter(), seats.len());
    commands.entity(game).remove::<RollOffSoFar>().insert(TurnsGiven::none(order));
    answer.tell(Fact::RolledOff(Box::new(result)));
    answer.go_to(Phase::NextTurn);
    Ok(())
}
