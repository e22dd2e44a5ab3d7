//! The rules finish at once, and the pictures catch up: facts queue here and are told one beat at
//! a time. It never reads the live match, so any number of moves can wait.

mod aside;
mod beats;
mod queue;
mod sideshows;
mod stage;

use bevy::prelude::*;

pub(crate) use beats::Beat;
pub(crate) use queue::{Cue, Playback, Restage, RestageSystems};
pub(crate) use sideshows::Sideshows;
pub(crate) use stage::{Mishap, Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((queue::plugin, sideshows::plugin));
}
