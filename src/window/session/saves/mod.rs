//! The games that are kept.

mod autosave;
mod library;

use bevy::prelude::*;

pub(crate) use autosave::GameInPlay;
pub(super) use library::Librarian;
pub(crate) use library::Library;
#[cfg(test)]
pub(crate) use library::Listed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, library::plugin));
}
