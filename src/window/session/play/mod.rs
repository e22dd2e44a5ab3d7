//! A game under way: whose move it is, and all that helps them to make it.

mod aim;
mod bots;
mod hand;
mod hint;
mod lesson;
mod little;
mod looking;
mod turns;
mod undo;

use bevy::prelude::*;

pub(crate) use aim::{Aim, Warned};
pub(crate) use hand::Hand;
pub(crate) use hint::WantsHint;
pub(crate) use lesson::Lesson;
pub(crate) use little::Little;
pub(crate) use looking::LookingAt;
pub(crate) use turns::{Awaited, Controller, Controllers, Move, Prompted};
pub(crate) use undo::{TakeBacks, TakingBack, WantsTakeBack};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        aim::plugin,
        bots::plugin,
        hint::plugin,
        lesson::plugin,
        looking::plugin,
        turns::plugin,
        undo::plugin,
    ));
}
