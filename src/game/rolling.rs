//! Rolling the dice, and sending the turn on to the planting or the rabbit.

use bevy::prelude::*;
use bevy_rand::prelude::{ForkableRng, WyRand};

use super::{
    Action, Fact, Phase, Refusal,
    flow::{Answer, OnAction, Request},
    garden::Garden,
    rabbit::{Rabbit, Raids},
    turn_order::Turn,
    twists::SameDice,
};
use crate::rules::{Dice, Outcome, Position, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnAction, roll_dice.run_if(in_state(Phase::Rolling)));
}

fn roll_dice(
    mut request: ResMut<Request>,
    mut turns: Query<(&mut Turn, Option<&mut SameDice>)>,
    mut generators: Query<&mut WyRand>,
    gardens: Query<&Garden>,
    mut rabbits: Query<(&mut Rabbit, &Raids)>,
    mut answer: Answer,
) -> Result {
    let (mut turn, same_dice) = turns.single_mut()?;
    let (given, bite): (Option<Dice>, Option<Square>) = match request.0 {
        Some(Action::Roll) => (None, None),
        Some(Action::RollAs { dice, bite }) => (Some(dice), bite),
        Some(Action::RollWith { dice, ref mut chance }) => {
            for holder in [turn.gardener, turn.rabbit] {
                *generators.get_mut(holder)? = chance.fork_rng();
            }
            (dice, None)
        }
        _ => return Ok(()),
    };
    let shared: Option<Dice> = same_dice.as_ref().and_then(|same| same.of_round(turn.round));
    let dice: Dice = match given.or(shared) {
        Some(dice) => dice,
        None => Dice::roll(&mut *generators.get_mut(turn.gardener)?),
    };
    request.0 = None;

    let (mut rabbit, &Raids(raided)) = rabbits.get_mut(turn.rabbit)?;
    let garden = gardens.get(raided)?;
    let outcome = Outcome::of(dice.total());
    if let Some(refusal) = bite.and_then(|bite| impossible_bite(outcome, garden.position(), bite)) {
        answer.refuse(refusal);
        return Ok(());
    }
    if let Some(mut same_dice) = same_dice {
        same_dice.note(turn.round, dice);
    }
    turn.dice = Some(dice);
    turn.items = outcome.items();
    answer.tell(Fact::Rolled { seat: turn.seat, dice, outcome });
    if outcome == Outcome::Rabbit {
        rabbit.heading_for = bite;
        answer.go_to(Phase::Rabbit);
    } else {
        answer.go_to(Phase::Checking);
    }
    Ok(())
}

fn impossible_bite(outcome: Outcome, position: &Position, bite: Square) -> Option<Refusal> {
    if outcome != Outcome::Rabbit {
        return Some(Refusal::NoRabbit);
    }
    if position.is_fenced() {
        return Some(Refusal::Fenced);
    }
    (!position.is_planted(bite)).then_some(Refusal::NothingThere(bite))
}
