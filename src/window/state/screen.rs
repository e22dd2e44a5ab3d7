//! The window's three states.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Mode>().init_state::<Pause>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Screen {
    #[default]
    Title,
    SetUp,
    Tour,
    Album,
    /// The way into a room.
    Online,
    /// A room before its game.
    Lobby,
    RollOff,
    Play,
    Results,
    Review,
    /// Every garden, posing for a picture.
    Picture,
}

/// What is being done with the match on the table.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    #[default]
    NoGame,
    /// The only mode that saves or scores.
    Playing,
    /// At a record that was already finished when it was opened.
    Looking,
    Replaying,
    /// In a room, whose server has the match. The one here follows it.
    Online,
}

/// Play waits while a dialog is open.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Pause {
    #[default]
    Running,
    Paused,
}
