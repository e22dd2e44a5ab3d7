//! A room before its game: who has come, and in which garden they will play.

use bevy::prelude::*;

use super::{absence, invitation};
use crate::{
    rules::{Roster, Seat},
    window::{
        art::{Art, Thumbnail},
        screens::{View, set_up},
        session::{Draft, Outage, Planned, Visit},
        state::{
            Confirm, Dialog,
            intent::{Nav, Online, SetUp},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(crate) fn draw(view: View, visit: Res<Visit>, planned: Planned) -> Sheet {
    let (mut drawn, words, shape) = (Sheet::default(), &*view.words, view.viewport.shape);
    let sheet = &mut drawn;
    let size = if shape == Shape::Upright { vec2(560.0, 920.0) } else { vec2(1240.0, 760.0) };
    let mut room = sheet.headed_card(&view, size, say!(words, "online-title"));
    let Some(state) = visit.state() else {
        connecting(sheet, room, &view, &visit);
        return drawn;
    };
    let card = match shape {
        Shape::Upright => room.cut_top((room.height * 0.24).clamp(128.0, 190.0), 6.0),
        Shape::Sideways => room.cut_right(room.width * 0.3, 10.0),
        Shape::Wide => room.cut_right((room.width * 0.3).max(230.0), 28.0).at_most(f32::MAX, 520.0),
    };
    invitation::draw(sheet, card, &view, state, invitation::copy_link(words));

    let (draft, is_wide) = (planned.draft(), shape == Shape::Wide);
    main_button(sheet, room.cut_bottom(if is_wide { 84.0 } else { 56.0 }, 8.0), words, &visit);
    let [garden, bot, leave] = room.cut_bottom(if is_wide { 72.0 } else { 52.0 }, 6.0).columns(6.0);
    garden_button(sheet, garden, words, &draft);
    sheet.button(
        bot,
        Plate::KEY,
        (Art::IconComputer, &say!(words, "online-add-bot"), SetUp::AddSeat),
    );
    sheet
        .button(
            leave,
            Plate::KEY,
            (
                Art::IconClose,
                &say!(words, "online-leave"),
                Nav::Open(Dialog::Confirm(Confirm::LeaveRoom)),
            ),
        )
        .faded_if(!visit.is_of_the_room());
    if is_wide {
        sheet.text(room.cut_top(38.0, 2.0), say!(words, "set-up-who"), Style::bold(Size::Heading));
    }
    let mark =
        |seat: Seat| absence(&visit, seat).or((state.host == Some(seat)).then_some(Art::IconCrown));
    let add = (&*say!(words, "online-take-seat"), Nav::Open(Dialog::Join).into());
    set_up::seats_row(sheet, room, words, &draft, None, mark, add);
    sheet.allow_only(&draft);
    drawn
}

fn connecting(sheet: &mut Sheet, area: Area, view: &View, visit: &Visit) {
    let (pose, text) = match visit.outage {
        Some(Outage::Unreachable) => (Art::NancyShrug, say!(view.words, "online-unreachable")),
        Some(Outage::Blocked) => (Art::NancyShrug, say!(view.words, "online-blocked")),
        Some(Outage::Certificate) => (Art::NancyShrug, say!(view.words, "online-bad-certificate")),
        None => (Art::NancyPoint, say!(view.words, "online-connecting")),
    };
    let mut room = area.at_most(480.0, 360.0);
    sheet.text(room.cut_bottom(100.0, 6.0), text, Style::bold(Size::Large).centred());
    sheet.nancy(room, pose, view);
}

fn main_button(sheet: &mut Sheet, area: Area, words: &Words, visit: &Visit) {
    let (seats, button) = (visit.seats().len(), area.at_most(520.0, area.height));
    let can_start = visit.may_host() && seats >= Roster::FEWEST;
    if can_start {
        sheet.main_button(
            button,
            Livery::RED,
            (Art::IconPlayLight, &say!(words, "set-up-play"), Online::Start),
        );
        return;
    }
    if visit.is_watching() && seats < Roster::MOST {
        let join = (Art::IconHuman, &*say!(words, "online-take-seat"), Nav::Open(Dialog::Join));
        sheet.main_button(button, Livery::RED, join);
        return;
    }
    let waiting: String = match seats < Roster::FEWEST {
        true => say!(words, "online-waiting-for-more"),
        false => super::waiting_for_host(visit, words, area.width),
    };
    let room = sheet.plate(area, Plate::WELL.round()).inset(14.0, 3.0);
    sheet.text(room, waiting, Style::bold(Size::Large).centred());
}

fn garden_button(sheet: &mut Sheet, area: Area, words: &Words, draft: &Draft) {
    let label = say!(words, "online-garden", shape = words.plot(&draft.plot()));
    sheet.control(area, Nav::Open(Dialog::Garden), label, |face| {
        let mut room = face.plate(area, Plate::KEY).inset(4.0, 4.0).at_most(150.0, f32::MAX);
        face.garden(
            room.cut_left(room.height.min(room.width * 0.42), 3.0),
            Thumbnail::example(draft.plot(), 0.0),
            WOOD,
        );
        if draft.settings.real_dice {
            face.icon(room.cut_bottom(room.height * 0.5, 0.0), Art::IconDice);
        }
        face.text(room, draft.plot().size(), Style::bold(Size::Large).centred());
    });
}
