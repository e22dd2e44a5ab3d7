//! The screens of a room, and what is drawn over every screen while in one.

pub(super) mod entrance;
mod gate;
pub(super) mod invitation;
pub(super) mod lobby;

use bevy::prelude::*;

use super::{Entry, View};
use crate::{
    net::{Reaction, RoomState, SeatState},
    plan::Plan,
    rules::{Entrant, Name, Seat, faces},
    window::{
        art::{Art, Mood},
        session::Visit,
        state::{
            Confirm, Dialog,
            intent::{Nav, Online},
        },
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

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
    if visit.outage.is_some() {
        let mut rest: Area = view.viewport.area.inset(FINGER + 10.0, 6.0);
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
    for &(seat, picture, _) in seated {
        if let Some(face) = sheet.largest_face(faces::shown(&entrants, seat), view.viewport.area) {
            reaction(&mut sheet, face, picture);
        }
    }
    sheet
}

fn what_to_check(sheet: &mut Sheet, area: Area, words: &Words) {
    let room: Area = sheet.plate(area, Plate::LIT.rounded(16.0)).inset(8.0, 2.0);
    sheet.text(room, say!(words, "hosting-no-phone"), Style::bold(Size::Large).centred());
}

/// A bubble at its sender's ear, where it hides no garden, dice or button.
fn reaction(sheet: &mut Sheet, face: Area, picture: Reaction) {
    let side: f32 = (face.width * 0.6).clamp(34.0, 76.0);
    let mut bubble: Area = Area::standing_on(face.at(0.14, 0.5), side, side);
    (bubble.x, bubble.y) = (bubble.x.max(0.0), bubble.y.max(0.0));
    sheet.icon(bubble, Art::ReactionBubble);
    sheet.icon(Area::around(bubble.at(0.5, 0.43), side * 0.6, side * 0.6), art_of(picture));
}
