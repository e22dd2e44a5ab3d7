//! Which game is on the table, and who moves in it.

mod aim;
mod autosave;
mod bots;
mod hint;
mod library;
mod looking;
mod new_game;
mod place;
mod replay;
mod review;
mod score;
mod start;
mod table;
mod turns;
mod undo;

use bevy::prelude::*;

pub(crate) use aim::Aim;
pub(crate) use autosave::GameInPlay;
pub(crate) use hint::WantsHint;
pub(crate) use library::{Library, Listed};
pub(crate) use looking::LookingAt;
#[cfg(target_arch = "wasm32")]
pub(crate) use new_game::NameTyped;
pub(crate) use new_game::{Invitation, NameRefused, resized};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use place::Place;
pub(crate) use replay::Replaying;
pub(crate) use review::{Reviewing, Verdict};
#[cfg(target_arch = "wasm32")]
pub(crate) use start::Waiting;
pub(crate) use start::open_record;
#[cfg(feature = "bench")]
pub(crate) use table::show;
pub(crate) use turns::{Awaited, Controller, Controllers, Move};
pub(crate) use undo::{TakeBacks, take_back};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((new_game::plugin, library::plugin, start::plugin, table::plugin))
        .add_plugins((turns::plugin, aim::plugin, bots::plugin, hint::plugin, undo::plugin))
        .add_plugins((looking::plugin, replay::plugin, review::plugin))
        .add_plugins((score::plugin, autosave::plugin));
}
