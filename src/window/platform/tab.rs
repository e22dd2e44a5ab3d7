//! A browser's tab: its address, its Back button, reloading it and leaving it.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::page;
use crate::{
    record::Record,
    storage::Saving,
    window::{
        session::{GameInPlay, Invitation, Place, Waiting},
        state::{Dialogs, Mode, Screen, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    let moved = state_changed::<Screen>
        .or_eager(state_changed::<Mode>)
        .or_eager(resource_exists_and_changed::<GameInPlay>)
        .or_eager(in_state(Mode::Looking).and_then(resource_exists_and_changed::<Record>));
    let note = (forget_used_link, catch_back, share_saving, remember_place.run_if(moved));
    app.init_resource::<Unsaved>()
        .init_resource::<CatchingBack>()
        .add_systems(PostStartup, return_to_place)
        .add_systems(Update, note.in_set(WindowSystems::Draw));
}

/// The saving of the game in play, within reach of the page between frames.
#[derive(Resource, Clone, Default)]
pub(super) struct Unsaved(Arc<Mutex<Option<Saving>>>);

impl Unsaved {
    pub(super) fn flush(&self) {
        self.0.lock().expect("it is only set").iter().for_each(Saving::flush);
    }
}

fn share_saving(in_play: If<Res<GameInPlay>>, unsaved: Res<Unsaved>) {
    *unsaved.0.lock().expect("it is only set") = Some(in_play.saving.clone());
}

fn return_to_place(world: &mut World) {
    if let Some(place) = page::recall_place().and_then(|text| serde_json::from_str(&text).ok()) {
        Place::go_back(place, world);
    }
}

fn remember_place(world: &mut World) {
    page::remember_place(&serde_json::to_string(&Place::of(world)).expect("a place is plain data"));
}

/// Until then, a reload opens the link again.
fn forget_used_link(
    invitation: Res<Invitation>,
    waiting: Option<Res<Waiting>>,
    mode: Res<State<Mode>>,
    mut is_forgotten: Local<bool>,
) {
    let is_used = *mode != Mode::NoGame || (!invitation.0.from_link && waiting.is_none());
    if is_used && !std::mem::replace(&mut *is_forgotten, true) {
        page::clear_query();
    }
}

/// As the page last knew it.
#[derive(Resource, Default, PartialEq)]
struct CatchingBack(bool);

fn catch_back(dialogs: Res<Dialogs>, mut catching: ResMut<CatchingBack>) {
    if catching.set_if_neq(CatchingBack(dialogs.top().is_some())) {
        page::catch_back(catching.0);
    }
}

pub(super) fn go_back(world: &mut World) {
    world.insert_resource(CatchingBack(false));
    world.resource_mut::<Dialogs>().close_top();
}
