//! What all parts of the window share. It draws nothing.

mod adjusting;
mod announcement;
mod dialogs;
mod files;
pub(crate) mod intent;
mod navigation;
mod remembering;
mod rooms;
mod schedule;
mod scores;
mod screen;
mod settings;
mod today;
mod usual_game;

use bevy::prelude::*;

pub(crate) use announcement::Announcer;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use announcement::{Announcement, ScreenReader};
pub(crate) use dialogs::{Dialog, Dialogs, Notice};
pub(crate) use files::{CaughtUp, CheckStore, Files, Storage};
pub(crate) use intent::Intent;
pub(crate) use navigation::Page;
#[cfg(test)]
pub(crate) use remembering::Kept;
pub(crate) use remembering::Remembered;
pub(crate) use rooms::Rooms;
pub(crate) use schedule::WindowSystems;
pub(crate) use screen::{Mode, Pause, Screen};
#[cfg(test)]
pub(crate) use settings::Preferences;
pub(crate) use settings::{LOUDEST, Settings, Speed};
pub(crate) use today::Today;
pub(crate) use usual_game::UsualGame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Today>().add_plugins((
        schedule::plugin,
        screen::plugin,
        intent::plugin,
        announcement::plugin,
        dialogs::plugin,
        navigation::plugin,
        files::plugin,
        remembering::plugin,
        adjusting::plugin,
    ));
}
