//! A family's key has come in a link. Nothing is done with it until somebody says yes.

use bevy::prelude::*;

use crate::{
    net::{FamilyLink, ServerUrl},
    window::{
        session::{Arrived, Hosted, Hosting, Servers, TextRefused, Typed, Visit, set_up::Typing},
        state::{Dialog, Dialogs, Family, FamilyQuestion, Screen, WindowSystems},
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Invitation>().add_systems(OnEnter(Screen::Results), ask_again).add_systems(
        Update,
        (
            (take_scanned, take_typed.in_set(Typing)).in_set(WindowSystems::Decide),
            ask.in_set(WindowSystems::Arrange),
        ),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Invitation {
    pub(crate) link: Option<FamilyLink>,
    has_been_shown: bool,
}

impl Invitation {
    pub(crate) fn to(link: FamilyLink) -> Self {
        Self { link: Some(link), has_been_shown: false }
    }
}

/// A room's code asks a guest only once. The album's own code always asks, in case that was a slip.
fn take_scanned(
    mut arrivals: MessageReader<Arrived>,
    servers: Res<Servers>,
    family: Res<Family>,
    visit: Option<Res<Visit>>,
    mut invitation: ResMut<Invitation>,
) {
    for Arrived(fragment) in arrivals.read() {
        let Some((server, key)) = servers.page.clone().zip(FamilyLink::key_in(fragment)) else {
            continue;
        };
        let link: FamilyLink = FamilyLink { server, key };
        let is_a_guest: bool = visit.is_some() && family.has_declined(key);
        if family.link() != Some(&link) && !is_a_guest {
            *invitation = Invitation::to(link);
        }
    }
}

fn take_typed(
    mut texts: MessageReader<Typed>,
    words: Res<Words>,
    hosting: Res<Hosting>,
    mut invitation: ResMut<Invitation>,
    mut refused: ResMut<TextRefused>,
    mut dialogs: ResMut<Dialogs>,
) {
    for Typed(_, typed) in texts.read().filter(|it: &&Typed| it.0 == Dialog::FamilyLink) {
        match typed.parse::<FamilyLink>() {
            Ok(mut link) => {
                if hosting.running.as_ref().is_some_and(|it: &Hosted| it.home == link.server) {
                    link.server = ServerUrl::this_computer();
                }
                *invitation = Invitation::to(link);
                dialogs.close_all();
            }
            Err(fault) => refused.address(typed, fault, &words),
        }
    }
}

/// The start of a game may have closed the question before it was answered.
fn ask_again(mut invitation: ResMut<Invitation>) {
    invitation.has_been_shown = false;
}

/// Only once any room has been entered, since that closes dialogs.
fn ask(
    mut invitation: ResMut<Invitation>,
    visit: Option<Res<Visit>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let has_arrived: bool = visit.is_none_or(|it: Res<Visit>| it.state().is_some());
    if invitation.link.is_some() && !invitation.has_been_shown && has_arrived {
        invitation.has_been_shown = true;
        dialogs.open(Dialog::AboutFamily(FamilyQuestion::Join));
    }
}
