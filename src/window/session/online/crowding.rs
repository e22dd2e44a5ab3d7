//! A race that comes to be on three devices is set to All at once, unless the host has chosen.

use bevy::prelude::*;

use crate::{
    net::RoomState,
    plan::{Edit, GameSettings},
    window::{
        session::Visit,
        state::{WindowSystems, intent::SetUp},
    },
};

const DEVICES_FOR_A_PARTY: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer_a_party.in_set(WindowSystems::Arrange));
}

#[derive(Default)]
struct Seen {
    /// `None` at first, so that a host who has reloaded finds the room as they left it.
    was_crowded: Option<bool>,
    host_has_chosen: bool,
}

fn offer_a_party(
    mut intents: MessageReader<SetUp>,
    mut visit: If<ResMut<Visit>>,
    mut seen: Local<Seen>,
) {
    if visit.is_added() {
        *seen = Seen::default();
    }
    seen.host_has_chosen |= intents.read().any(|&intent: &SetUp| intent == SetUp::AtOnce);
    let Some(room) = visit.state().filter(|it: &&RoomState| it.record.is_none()) else { return };
    let settings: GameSettings = visit.plan().settings;
    let is_crowded: bool = room.devices >= DEVICES_FOR_A_PARTY && settings.team.is_none();
    let has_filled: bool = seen.was_crowded.replace(is_crowded) == Some(false) && is_crowded;
    if has_filled && room.hosting && !seen.host_has_chosen && !settings.at_once {
        visit.edit(Edit::Settings(GameSettings { at_once: true, ..settings }));
    }
}
