//! Rolling the dice, and sending the turn on to the planting or the rabbit.

use bevy::prelude::*;

use super::{
    Action, Fact, Phase, Purpose, Refusal,
    flow::{OnAction, Request},
    garden::Garden,
    gardener::Match,
    generator,
    rabbit::{Rabbit, RaidedBy},
    turn_order::Turn,
};
use crate::rules::{Dice, Outcome, Position, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnAction, roll_dice.run_if(in_state(Phase::Rolling)));
}

fn roll_dice(
    mut request: ResMut<Request>,
    mut table: Single<(&Match, &mut Turn)>,
    gardens: Query<(&Garden, &RaidedBy)>,
    mut rabbits: Query<&mut Rabbit>,
    mut facts: MessageWriter<Fact>,
    mut refusals: MessageWriter<Refusal>,
    mut phase: ResMut<NextState<Phase>>,
) -> Result {
    let (terms, turn) = &mut *table;
    let (dice, bite) = match request.0 {
        Some(Action::Roll) => {
            (Dice::roll(&mut generator(terms.seed, Purpose::Dice, turn.seat, turn.round)), None)
        }
        Some(Action::RollAs { dice, bite }) => (dice, bite),
        _ => return Ok(()),
    };
    request.0 = None;

    let (garden, rabbit) = gardens.get(turn.garden)?;
    let outcome = Outcome::of(dice.total());
    if let Some(refusal) = bite.and_then(|bite| impossible_bite(outcome, garden.position(), bite)) {
        refusals.write(refusal);
        return Ok(());
    }
    turn.dice = Some(dice);
    turn.items = outcome.items();
    facts.write(Fact::Rolled { seat: turn.seat, dice });
    if outcome == Outcome::Rabbit {
        rabbits.get_mut(**rabbit)?.heading_for = bite;
        phase.set(Phase::Rabbit);
    } else {
        phase.set(Phase::Checking);
    }
    Ok(())
}

fn impossible_bite(outcome: Outcome, position: &Position, bite: Square) -> Option<Refusal> {
    if outcome != Outcome::Rabbit {
        return Some(Refusal::NoRabbit);
    }
    (!position.is_planted(bite)).then_some(Refusal::NothingThere(bite))
}
