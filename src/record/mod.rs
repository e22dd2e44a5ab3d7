//! A save is a start and its steps. It is written from the game's facts, and loading, judging and
//! undoing all replay it through the game's own systems. docs/formats.md describes the file.

mod embedding;
mod error;
mod header;
mod identity;
mod keeping;
mod malformed;
mod notes;
mod parsing;
mod printing;
mod prompt;
mod replay;
mod steps;
#[cfg(test)]
pub(crate) mod tests;
mod undo;
mod undone;

use bevy::prelude::*;

pub(crate) use error::{Illegality, RecordError};
pub(crate) use header::{
    LARGEST_BYTES, check_format, format_of, read_whole, without_byte_order_mark,
};
pub(crate) use identity::stable_hash;
pub(crate) use malformed::{Fault, Field};
pub(crate) use prompt::{Prompt, prompt};
pub(crate) use replay::{SavedGame, Standing, load};
pub(crate) use steps::{Deed, Record, SeatsDeed};
pub(crate) use undo::{TakeBack, take_back};
pub(crate) use undone::Undone;

const PLAIN_FORMAT: u64 = 1;
/// Only for a game with a twist, so that a release which knows none refuses it.
const FORMAT_WITH_TWISTS: u64 = 2;
/// Likewise, only for a team or seedlings.
const FORMAT_WITH_TEAMS: u64 = 3;

/// Keeps the [`Record`] resource, which is absent until a match begins, and [`Undone`].
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((keeping::plugin, undone::plugin));
}
