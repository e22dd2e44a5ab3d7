//! The first full garden wins, even between the two items of a roll.

use bevy::prelude::*;

use super::{
    Fact, Phase,
    flow::{Answer, Check},
    garden::Garden,
    gardener::Winner,
    turn_order::Turn,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Checking), detect_win.in_set(Check::Win));
}

fn detect_win(
    mut commands: Commands,
    turns: Query<&Turn>,
    gardens: Query<&Garden>,
    mut answer: Answer,
) -> Result {
    let turn = turns.single()?;
    if gardens.get(turn.garden)?.position().is_full() {
        commands.entity(turn.gardener).insert(Winner);
        answer.tell(Fact::Won { seat: turn.seat, rounds: turn.round });
        answer.go_to(Phase::Won);
    }
    Ok(())
}
