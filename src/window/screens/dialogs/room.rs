//! During an online game: reactions, who is here, and what to do about someone who is not.

use bevy::math::vec2;

use super::{View, frame, lists, questions::message};
use crate::{
    net::Reaction,
    plan::{PlannedSeat, Whom},
    rules::Seat,
    window::{
        art::{Art, Mood},
        screens::{
            Entry, online,
            online::{absence, art_of, invitation},
        },
        session::{Draft, Hosting, Visit},
        state::{
            Confirm, Dialog, Intent, Page,
            intent::{Nav, Online},
        },
        ui::{Area, Plate, Shape, Sheet, theme::*},
    },
    words::{Words, say},
};

pub(super) fn draw(sheet: &mut Sheet, view: &View, visit: &Visit, draft: &Draft) {
    let (words, is_upright) = (&*view.words, view.viewport.shape == Shape::Upright);
    let size = if is_upright { vec2(460.0, 680.0) } else { vec2(860.0, 480.0) };
    let mut room = frame(sheet, view, size, &say!(words, "online-room"));
    let mut card = match is_upright {
        true => room.cut_bottom(164.0, 6.0),
        false => room.cut_right(room.width * 0.3, 12.0),
    };
    let ways: Vec<Entry> = ways_in_and_out(words, visit);
    if !ways.is_empty() {
        for (cell, (icon, label, intent)) in
            room.cut_bottom(50.0, 5.0).grid(ways.len(), 1, 6.0).zip(ways)
        {
            sheet.button(cell.at_most(240.0, cell.height), Plate::KEY, (icon, &label, intent));
        }
    }
    let watching = visit.presence().map_or(0, |presence| presence.watching);
    if watching > 0 {
        sheet.tally(card.cut_bottom(24.0, 0.0), Art::IconEye, watching);
    }
    if !visit.is_watching() {
        let row = room.cut_top((room.width / 5.0).min(room.height * 0.3), 8.0);
        for (cell, picture) in row.columns::<5>(5.0).into_iter().zip(Reaction::ALL) {
            sheet.control(cell, Online::React(picture), words.reaction(picture), |face| {
                let room = face.plate(cell, Plate::CARD).inset(5.0, 5.0);
                face.icon(room, art_of(picture));
            });
        }
    }
    for ((seat, PlannedSeat { entrant, .. }), cell) in
        draft.seats().zip(room.best_grid(draft.seats.len(), 0.85, 3.0))
    {
        let cell = cell.at_most(120.0, cell.width.min(120.0) + 26.0);
        sheet.control(
            cell,
            Nav::Open(Dialog::Absence(draft.whom(seat))),
            whereabouts(words, visit, seat),
            |face| {
                let (mut room, creature) = (cell, draft.face(seat));
                face.name_tag(room.cut_bottom(24.0, 0.0), &entrant.name, Livery::of(creature));
                face.icon(room, Art::portrait(creature, Mood::Calm))
                    .faded_if(visit.is_missing(seat));
                let mark = absence(visit, seat).or(entrant.bot.map(|_| Art::IconComputer));
                face.badge(room.square(), 0.85, mark.unwrap_or(Art::BadgeTick));
            },
        );
    }
    invitation::draw(sheet, card, view, visit, invitation::sharing(words, visit));
}

fn ways_in_and_out(words: &Words, visit: &Visit) -> Vec<Entry> {
    let ask = |question: Confirm| Intent::from(Nav::Open(Dialog::Confirm(question)));
    let mut ways: Vec<Entry> = Vec::from_iter(online::way_to_a_seat(words, visit));
    if visit.is_deserted() && !visit.may_host() {
        ways.extend(online::way_to_the_next_game(words, visit));
    }
    if visit.may_host() && visit.is_under_way() {
        ways.push((Art::IconTrash, say!(words, "online-give-up"), ask(Confirm::GiveUp)));
    }
    if visit.is_of_the_room() {
        ways.push((Art::IconClose, say!(words, "online-leave"), ask(Confirm::LeaveRoom)));
    }
    ways
}

pub(super) fn open_seats(sheet: &mut Sheet, view: &View, visit: &Visit, draft: &Draft, page: Page) {
    let seats: Vec<Seat> = visit.open_seats().collect();
    lists::draw(
        sheet,
        view,
        &say!(view.words, "online-open-seats"),
        page,
        seats.len(),
        |sheet, area, row| {
            let (icon, label, intent): Entry =
                online::claim(&view.words, draft, seats[row], area.width - 70.0);
            sheet.button(area, Plate::KEY, (icon, &label, intent));
        },
    );
}

pub(super) fn far_away(sheet: &mut Sheet, view: &View, visit: &Visit, hosting: &Hosting) {
    let words: &Words = &view.words;
    let row: Area =
        message(sheet, view, &say!(words, "far-title"), &how_far(words, visit, hosting));
    let (icon, label, intent): Entry = match visit.is_hosted_here() {
        true => (Art::IconPencil, say!(words, "far-enter"), Nav::Open(Dialog::Tunnel).into()),
        false => (Art::IconTick, say!(words, "ok"), Nav::Close.into()),
    };
    sheet.button(row.at_most(280.0, row.height), Plate::GOLD, (icon, &label, intent)).primary();
}

pub(super) fn how_far(words: &Words, visit: &Visit, hosting: &Hosting) -> String {
    match (hosting.running.as_ref().filter(|_| visit.is_hosted_here()), &hosting.tunnel) {
        (Some(_), Some(tunnel)) => say!(words, "far-through", address = tunnel.host()),
        (Some(hosted), None) => say!(words, "far-how-here", address = hosted.near.host()),
        (None, _) => say!(words, "far-how"),
    }
}

pub(super) fn whereabouts(words: &Words, visit: &Visit, seat: Seat) -> String {
    let Some(state) = visit.seats().get(seat.index()) else { return String::new() };
    let name = state.planned.entrant.name.as_str();
    match state {
        state if state.left => say!(words, "online-left", name = name),
        _ if !visit.is_missing(seat) => say!(words, "online-said-here", name = name),
        state if state.open => say!(words, "online-seat-open", name = name),
        state if state.stand_in => say!(words, "online-stood-in", name = name),
        _ if !visit.is_away(seat) && visit.may_host() => {
            say!(words, "online-idle-choice", name = name)
        }
        _ if !visit.is_away(seat) => say!(words, "online-idle", name = name),
        _ if visit.may_host() => say!(words, "online-away-choice", name = name),
        _ => say!(words, "online-away-kept", name = name),
    }
}

pub(super) fn absence_of(sheet: &mut Sheet, view: &View, visit: &Visit, seat: Seat) {
    let words = &view.words;
    let row = message(sheet, view, &say!(words, "online-room"), &whereabouts(words, visit, seat));
    let state = visit.seats().get(seat.index()).filter(|it| visit.is_missing(seat) && !it.left);
    let whom: Whom = visit.plan().whom(seat);
    let (is_open, is_stood_in) = state.map_or((false, false), |it| (it.open, it.stand_in));
    let may_cover = state.is_some() && visit.may_host();
    let choices = [
        (
            may_cover && !is_stood_in,
            Art::IconComputer,
            say!(words, "online-stand-in"),
            Online::StandIn(whom).into(),
        ),
        (
            may_cover && !is_open,
            Art::IconKey,
            say!(words, "online-hand-over"),
            Online::HandOver(whom).into(),
        ),
        (is_open, Art::IconHuman, say!(words, "online-claim"), Online::Claim(whom).into()),
        (!may_cover, Art::IconTick, say!(words, "ok"), Intent::from(Nav::Close)),
    ];
    let offered: Vec<_> = choices.into_iter().filter(|choice| choice.0).collect();
    for (cell, (_, icon, label, intent)) in row.grid(offered.len(), 1, 8.0).zip(offered) {
        sheet.button(cell.at_most(240.0, cell.height), Plate::GOLD, (icon, &label, intent));
    }
}
