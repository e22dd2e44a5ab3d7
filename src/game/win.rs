//! In a race the first full garden wins, even between the two items of a roll.

use bevy::prelude::*;

use super::{
    Fact, Phase,
    flow::{Answer, Check},
    garden::Garden,
    team::Team,
    turn_order::Turn,
};
use crate::rules::Ending;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Checking), detect_win.in_set(Check::Win));
}

/// On the match, once it is over.
#[derive(Component, Deref)]
pub(super) struct Ended(pub(super) Ending);

fn detect_win(
    mut commands: Commands,
    turn: Single<(Entity, &Turn), Without<Team>>,
    gardens: Query<&Garden>,
    mut answer: Answer,
) -> Result {
    let (game, turn): (Entity, &Turn) = *turn;
    if gardens.get(turn.garden)?.position().is_full() {
        commands.entity(game).insert(Ended(Ending::Won(turn.seat)));
        answer.tell(Fact::Won { seat: turn.seat, rounds: turn.round });
        answer.go_to(Phase::Ended);
    }
    Ok(())
}
