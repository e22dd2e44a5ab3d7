//! A save is a start and its steps. It is written from the game's facts, and loading, judging and
//! undoing all replay it through the game's own systems. docs/record-format.md describes the file.

mod autosave;
mod error;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod keeping;
mod parsing;
mod printing;
mod replay;
mod shelf;
mod steps;
#[cfg(test)]
mod tests;
mod undo;

use bevy::prelude::*;

pub(crate) use autosave::{Autosave, Writing};
pub(crate) use error::RecordError;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use files::{Folder, write_file};
pub(crate) use parsing::LARGEST_BYTES;
pub(crate) use replay::{SavedGame, Standing, load};
pub(crate) use shelf::Shelf;
pub(crate) use steps::Record;
pub(crate) use undo::{UndoneRolls, can_correct_roll, can_undo, correct_roll, next_roll, undo};

/// The one format that this version reads and writes.
const FORMAT: u64 = 1;

/// Keeps the [`Record`] resource, which is absent until a match begins.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((keeping::plugin, undo::plugin));
}
