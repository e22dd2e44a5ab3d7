//! Adding the family's own games to their running score.

use bevy::prelude::*;

use super::GameInPlay;
use crate::{
    game::Game,
    record::Record,
    window::state::{Mode, Remembered, WindowSystems},
};

pub(super) fn plugin(app: &mut App) {
    let moved = in_state(Mode::Playing).and_then(resource_exists_and_changed::<Record>);
    app.add_systems(Update, add_win.in_set(WindowSystems::Follow).run_if(moved));
}

/// A win is counted before its game is saved as finished, so that a kill cannot lose it.
pub(super) fn add_win(
    game: Game,
    record: Res<Record>,
    in_play: Res<GameInPlay>,
    mut remembered: Remembered,
) {
    if let Some(winner) = game.winner().filter(|_| in_play.scores && !in_play.game.finished) {
        remembered.change(|settings| settings.scores.add_win(&record, winner));
    }
}

pub(super) fn take_back_win(
    game: Game,
    record: Res<Record>,
    in_play: Res<GameInPlay>,
    mut remembered: Remembered,
) {
    if let Some(winner) = game.winner().filter(|_| in_play.scores) {
        remembered.change(|settings| settings.scores.take_back_win(&record, winner));
    }
}
