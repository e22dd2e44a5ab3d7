//! The first full garden wins, even between the two items of a roll.

use bevy::prelude::*;

use super::{Fact, Phase, flow::Check, garden::Garden, gardener::Winner, turn_order::Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Checking), detect_win.in_set(Check::Win));
}

fn detect_win(
    mut commands: Commands,
    turn: Single<&Turn>,
    gardens: Query<&Garden>,
    mut facts: MessageWriter<Fact>,
    mut phase: ResMut<NextState<Phase>>,
) -> Result {
    if gardens.get(turn.garden)?.position().is_full() {
        commands.entity(turn.gardener).insert(Winner);
        facts.write(Fact::Won { seat: turn.seat, rounds: turn.round });
        phase.set(Phase::Won);
    }
    Ok(())
}
