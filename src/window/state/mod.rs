//! What all parts of the window share. It draws nothing.

mod adjusting;
mod announcement;
mod devices;
mod dialogs;
pub(crate) mod intent;
mod navigation;
mod schedule;
mod screen;
mod stored;
mod today;

use bevy::prelude::*;

pub(crate) use announcement::{Announcement, Announcer};
pub(crate) use devices::{Hands, Voice, Voices};
pub(crate) use dialogs::{Confirm, Dialog, Dialogs, FamilyQuestion, Notice, Rescue, no_dialog};
pub(crate) use intent::Intent;
pub(crate) use navigation::Page;
pub(crate) use schedule::WindowSystems;
pub(crate) use screen::{AnyMode, InMatch, Mode, Screen};
#[cfg(test)]
pub(crate) use stored::Preferences;
pub(crate) use stored::{
    CaughtUp, CheckStore, Family, Files, LOUDEST, Membership, Remembered, Rooms, Settings, Speed,
    StoreNews, Talk, Thing, UsualGame, is_press,
};
pub(crate) use today::Today;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Today>().init_resource::<Dialogs>().add_plugins((
        schedule::plugin,
        screen::plugin,
        intent::plugin,
        announcement::plugin,
        devices::plugin,
        navigation::plugin,
        stored::plugin,
        adjusting::plugin,
    ));
}
