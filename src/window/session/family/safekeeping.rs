//! A browser may clear its storage, so an album with no copy on a server is offered to a file.

use bevy::prelude::*;

use super::FamilyCopy;
use crate::{
    album::Album,
    window::{
        session::GameEnded,
        state::{
            Dialog, Dialogs, Family, FamilyQuestion, Remembered, Screen, WindowSystems,
            intent::Device,
        },
    },
};

/// Games, mostly.
const CHANGES_WORTH_SAVING: u64 = 10;
const OFFER: Dialog = Dialog::AboutFamily(FamilyQuestion::SaveAlbum);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, greet_an_icon).add_systems(
        Update,
        (note_saving.in_set(WindowSystems::Decide), offer_saving.in_set(WindowSystems::Arrange))
            .run_if(resource_exists::<BrowserStorage>),
    );
}

#[derive(Resource)]
pub(crate) struct BrowserStorage {
    /// An iPhone's Home Screen icon has storage of its own.
    pub(crate) is_an_icons: bool,
}

fn greet_an_icon(
    storage: If<Res<BrowserStorage>>,
    album: Res<Album>,
    family: Res<Family>,
    mut dialogs: ResMut<Dialogs>,
) {
    if storage.is_an_icons && album.members().is_empty() && family.membership.is_none() {
        dialogs.open(Dialog::AboutFamily(FamilyQuestion::BringAlbum));
    }
}

fn note_saving(
    mut intents: MessageReader<Device>,
    album: Res<Album>,
    mut family: Remembered<Family>,
    mut dialogs: ResMut<Dialogs>,
) {
    for _ in intents.read().filter(|&&intent: &&Device| intent == Device::SaveAlbum) {
        family.change(|it: &mut Family| it.saved_at = album.next_stamp());
        dialogs.close_where(|open: Dialog| open == OFFER);
    }
}

/// On the way home from a game, when it interrupts nothing.
fn offer_saving(
    mut ends: MessageReader<GameEnded>,
    screen: Res<State<Screen>>,
    copy: Res<FamilyCopy>,
    album: Res<Album>,
    mut family: Remembered<Family>,
    mut dialogs: ResMut<Dialogs>,
    mut has_played: Local<bool>,
) {
    *has_played |= ends.read().count() > 0;
    if *screen == Screen::Home
        && std::mem::take(&mut *has_played)
        && copy.is_lacking()
        && album.next_stamp().saturating_sub(family.get().saved_at) >= CHANGES_WORTH_SAVING
    {
        family.change(|it: &mut Family| it.saved_at = album.next_stamp());
        dialogs.open(OFFER);
    }
}
