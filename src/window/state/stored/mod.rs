//! What this device keeps: its settings, its album, its family and its rooms, and how they stay in step with the store.

mod family;
mod files;
mod news;
mod remembering;
mod rooms;
mod settings;
mod usual_game;

use bevy::prelude::*;

pub(crate) use family::{Family, Membership};
pub(crate) use files::{CaughtUp, CheckStore, Files, is_press};
pub(crate) use news::{StoreNews, Thing};
pub(crate) use remembering::Remembered;
pub(crate) use rooms::Rooms;
#[cfg(test)]
pub(crate) use settings::Preferences;
pub(crate) use settings::{LOUDEST, Settings, Speed, Talk};
pub(crate) use usual_game::UsualGame;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((files::plugin, news::plugin, remembering::plugin));
}
