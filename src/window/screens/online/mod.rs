//! The screens of a room, and what is drawn over every screen while in one.

pub(super) mod door;
pub(super) mod invitation;
pub(super) mod lobby;

use bevy::prelude::*;

use super::View;
use crate::{
    net::Reaction,
    rules::{Entrant, Seat, faces},
    window::{
        art::{Art, Mood},
        session::Visit,
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::say,
};

const REACTIONS_SHOWN: usize = 3;

pub(super) fn art_of(picture: Reaction) -> Art {
    Art::Reaction(picture as u8)
}

/// What marks a person's seat when they are not simply there.
pub(super) fn absence(visit: &Visit, seat: Seat) -> Option<Art> {
    let state = visit.seats().get(seat.index()).filter(|_| visit.is_away(seat))?;
    Some(match (state.open, state.stand_in) {
        (true, _) => Art::IconKey,
        (_, true) => Art::IconComputer,
        _ => Art::IconAway,
    })
}

/// Reactions, and a warning while the server is out of reach.
pub(super) fn overlay(In(mut sheet): In<Sheet>, view: View, visit: Option<Res<Visit>>) -> Sheet {
    let Some(visit) = visit.filter(|visit| visit.state().is_some()) else { return sheet };
    let mut rest = view.viewport.area.inset(FINGER + 10.0, 6.0);
    if visit.is_cut_off {
        let banner = rest.cut_top(FINGER, 4.0).at_most(320.0, FINGER);
        let mut room = sheet.plate(banner, Plate::LIT.round()).inset(12.0, 5.0);
        sheet.icon(room.cut_left(room.height, 6.0), Art::IconNoSignal);
        sheet.text(
            room,
            say!(view.words, "online-reconnecting"),
            Style::bold(Size::Large).centred(),
        );
    }
    let entrants: Vec<Entrant> = visit.seats().iter().map(|seat| seat.entrant.clone()).collect();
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
