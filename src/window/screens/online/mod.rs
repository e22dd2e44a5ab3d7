//! The screens of a room, and what is drawn over every screen while in one.

pub(super) mod entrance;
pub(super) mod invitation;
pub(super) mod lobby;

use bevy::prelude::*;

use super::{Entry, View};
use crate::rules::Name;
use crate::{
    net::{Reaction, RoomState, SeatState},
    plan::Plan,
    rules::{Entrant, Seat, faces},
    window::{
        art::{Art, Mood},
        session::Visit,
        state::{
            Confirm, Dialog,
            intent::{Nav, Online},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

const REACTIONS_SHOWN: usize = 3;

pub(super) fn art_of(picture: Reaction) -> Art {
    Art::Reaction(picture as u8)
}

/// What marks a person's seat when they are not simply there.
pub(super) fn absence(visit: &Visit, seat: Seat) -> Option<Art> {
    let state = visit.seats().get(seat.index()).filter(|_| visit.is_missing(seat))?;
    Some(match (state.open, state.stand_in) {
        (true, _) => Art::IconKey,
        (_, true) => Art::IconComputer,
        _ => Art::IconAway,
    })
}

/// For a device that only watches: a seat that is handed over, the game itself if nobody else is
/// there to play it, or else the next game.
pub(super) fn way_to_a_seat(words: &Words, visit: &Visit) -> Option<Entry> {
    let open: Vec<Seat> = visit.open_seats().collect();
    match open[..] {
        _ if !visit.is_watching() => None,
        [seat] => Some(claim(words, &visit.plan(), seat, 110.0)),
        [_, ..] => {
            Some((Art::IconKey, say!(words, "online-claim"), Nav::Open(Dialog::OpenSeats).into()))
        }
        [] if visit.is_deserted() && !visit.may_host() => {
            let asks: Nav = Nav::Open(Dialog::Confirm(Confirm::CarryOn));
            Some((Art::IconForward, say!(words, "online-carry-on"), asks.into()))
        }
        [] => way_to_the_next_game(words, visit),
    }
}

pub(super) fn way_to_the_next_game(words: &Words, visit: &Visit) -> Option<Entry> {
    visit.state().filter(|state: &&RoomState| !state.you_wait)?;
    Some((Art::IconHuman, say!(words, "online-ask-seat"), Nav::Open(Dialog::Join).into()))
}

/// By name and face, on a line of that `width`.
pub(super) fn claim(words: &Words, plan: &Plan, seat: Seat, width: f32) -> Entry {
    let name: &Name = &plan.seats[seat.index()].entrant.name;
    let label: String =
        lettering::naming(name, width, |name: &str| say!(words, "online-claim-seat", name = name));
    (Art::head(plan.face(seat), Mood::Calm), label, Online::Claim(plan.whom(seat)).into())
}

/// Who will start the game, on a line of that `width`.
pub(super) fn waiting_for_host(visit: &Visit, words: &Words, width: f32) -> String {
    let host: Option<&SeatState> =
        visit.state().and_then(|state: &RoomState| visit.seats().get(state.host?.index()));
    match host.or_else(|| visit.seats().iter().find(|seat: &&SeatState| seat.has_person())) {
        Some(host) => lettering::naming(&host.planned.entrant.name, width, |name: &str| {
            say!(words, "online-waiting-for", name = name)
        }),
        None => say!(words, "online-waiting-for-host"),
    }
}

/// Reactions, and a warning while the server is out of reach.
pub(super) fn overlay(In(mut sheet): In<Sheet>, view: View, visit: Option<Res<Visit>>) -> Sheet {
    let Some(visit) = visit.filter(|visit| visit.state().is_some()) else { return sheet };
    let mut rest = view.viewport.area.inset(FINGER + 10.0, 6.0);
    if visit.outage.is_some() {
        let banner = rest.cut_top(FINGER, 4.0).at_most(320.0, FINGER);
        let mut room = sheet.plate(banner, Plate::LIT.round()).inset(12.0, 5.0);
        sheet.icon(room.cut_left(room.height, 6.0), Art::IconNoSignal);
        sheet.text(
            room,
            say!(view.words, "online-reconnecting"),
            Style::bold(Size::Large).centred(),
        );
    }
    let entrants: Vec<Entrant> = visit.plan().entrants();
    let seated = visit.reactions.iter().filter(|(seat, ..)| seat.index() < entrants.len());
    let shown: Vec<_> = seated.rev().take(REACTIONS_SHOWN).collect();
    let row = rest.cut_top(if view.viewport.shape == Shape::Wide { 110.0 } else { 72.0 }, 0.0);
    let row: Area = row.fitting(2.1 * shown.len().max(1) as f32);
    for (cell, &&(seat, picture, _)) in row.grid(shown.len(), 1, 4.0).zip(&shown) {
        let face = faces::shown(&entrants, seat);
        sheet.plate(cell, Plate::flat(Livery::of(face).pale).outlined().round());
        sheet.icons(
            cell.inset(cell.height * 0.15, 4.0),
            &[Art::head(face, Mood::Delighted), art_of(picture)],
        );
    }
    sheet
}
