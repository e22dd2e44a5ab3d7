//! A browser's tab: its address, its Back button, its Tab key, reloading it and leaving it.

use std::sync::{Arc, Mutex};

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{NavAction, TabNavigation},
    },
    prelude::*,
};

use super::page;
use crate::{
    record::Record,
    storage::Saving,
    window::{
        session::{GameInPlay, LaunchOptions, Place, PlaceNow, Waiting},
        state::{AnyMode, Dialog, Dialogs, Mode, Screen, WindowSystems, intent::Nav},
    },
};

pub(super) fn plugin(app: &mut App) {
    let moved = state_changed::<Screen>
        .or_eager(state_changed::<Mode>)
        .or_eager(resource_exists_and_changed::<GameInPlay>)
        .or_eager(in_state(Mode::Viewing).and_then(resource_exists_and_changed::<Record>));
    let note = (forget_used_link, catch_back, share_saving, remember_place.run_if(moved));
    app.init_resource::<Unsaved>()
        .init_resource::<CatchingBack>()
        .add_systems(PostStartup, return_to_place)
        .add_message::<TabbedIn>()
        .add_systems(
            Update,
            (take_focus.in_set(WindowSystems::Decide), note.in_set(WindowSystems::Draw)),
        )
        .add_systems(Last, mark_tab_exits);
}

/// The saving of the game in play, within reach of the page between frames.
#[derive(Resource, Clone, Default)]
pub(super) struct Unsaved(Arc<Mutex<Option<Saving>>>);

impl Unsaved {
    pub(super) fn flush(&self) {
        if let Some(saving) = &*self.0.lock().expect("it is only set") {
            saving.flush();
        }
    }
}

fn share_saving(in_play: If<Res<GameInPlay>>, unsaved: Res<Unsaved>) {
    *unsaved.0.lock().expect("it is only set") = Some(in_play.saving.clone());
}

fn return_to_place(mut commands: Commands) {
    if let Some(place) = page::recall_place().and_then(|text| serde_json::from_str(&text).ok()) {
        Place::go_back(place, &mut commands);
    }
}

fn remember_place(now: PlaceNow) {
    page::remember_place(&serde_json::to_string(&now.get()).expect("a place is plain data"));
}

/// Until then, a reload opens the link again.
fn forget_used_link(
    options: Res<LaunchOptions>,
    waiting: Option<Res<Waiting>>,
    dialogs: Res<Dialogs>,
    mode: AnyMode,
    mut is_forgotten: Local<bool>,
) {
    let is_offered: bool = dialogs.is_open(|open: Dialog| matches!(open, Dialog::Challenge(_)));
    let is_used =
        mode.get().is_some() || (!options.0.from_link && waiting.is_none() && !is_offered);
    if is_used && !std::mem::replace(&mut *is_forgotten, true) {
        page::clear_query();
    }
}

/// How many presses of Back lead home, as the page last knew it.
#[derive(Resource, Default, PartialEq)]
struct CatchingBack(Option<u32>);

fn catch_back(
    dialogs: Res<Dialogs>,
    screen: Res<State<Screen>>,
    mut catching: ResMut<CatchingBack>,
) {
    let steps: u32 = dialogs.count() as u32 + u32::from(*screen != Screen::Home);
    if catching.set_if_neq(CatchingBack(Some(steps))) {
        page::catch_back(steps);
    }
}

pub(super) fn go_back(world: &mut World) {
    world.insert_resource(CatchingBack(None));
    let has_dialog: bool = world.resource::<Dialogs>().top().is_some();
    world.write_message(if has_dialog { Nav::Close } else { Nav::GoTo(Screen::Home) });
}

#[derive(Message)]
pub(super) struct TabbedIn {
    pub(super) backward: bool,
}

fn take_focus(
    mut arrivals: MessageReader<TabbedIn>,
    order: TabNavigation,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
) {
    for &TabbedIn { backward } in arrivals.read() {
        if let Ok(end) =
            order.navigate(&focus, if backward { NavAction::Last } else { NavAction::First })
        {
            focus.set(end, FocusCause::Navigated);
            visible.0 = true;
        }
    }
}

/// The page lets Tab go to the browser from either end, unless a dialog is open.
fn mark_tab_exits(
    order: TabNavigation,
    focus: Res<InputFocus>,
    dialogs: Res<Dialogs>,
    mut marked: Local<[bool; 2]>,
) {
    let is_exit =
        |end: NavAction| dialogs.top().is_none() && order.navigate(&focus, end).ok() == focus.get();
    let exits: [bool; 2] = [NavAction::First, NavAction::Last].map(is_exit);
    if std::mem::replace(&mut *marked, exits) != exits {
        page::set_tab_exits(exits[0], exits[1]);
    }
}
