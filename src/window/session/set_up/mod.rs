//! Settling the next game, at this screen or in a room.

mod challenger;
mod draft;
mod editing;
mod length;
mod little;
mod plates;
mod typing;

use bevy::prelude::*;

pub(crate) use challenger::Challenger;
pub(crate) use draft::{Draft, Planned};
pub(crate) use editing::ChosenSeat;
#[cfg(test)]
pub(crate) use length::SECONDS_A_TURN;
pub(crate) use length::minutes;
pub(crate) use plates::Plates;
pub(super) use typing::Typing;
pub(crate) use typing::{Question, Questions, TextRefused, Typed};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        challenger::plugin,
        editing::plugin,
        little::plugin,
        plates::plugin,
        typing::plugin,
    ));
}
