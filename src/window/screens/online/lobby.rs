//! A room before its game: who has come, and what they will play.

use bevy::prelude::*;

use super::{absence, gate, invitation};
use crate::{
    rules::{Bites, RabbitChoice, Roster, Seat},
    window::{
        art::Art,
        screens::{
            View,
            set_up::{seats, sizes, twists, ways},
        },
        session::{Draft, Outage, Planned, Plates, Visit},
        state::{
            Confirm, Dialog,
            intent::{Nav, Online, SetUp},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(crate) fn draw(view: View, visit: Res<Visit>, planned: Planned, plates: Res<Plates>) -> Sheet {
    let (mut drawn, words, shape) = (Sheet::default(), &*view.words, view.viewport.shape);
    let sheet = &mut drawn;
    let Some(state) = visit.state() else {
        let room: Area = card(sheet, &view);
        connecting(sheet, room, &view, &visit);
        return drawn;
    };
    let draft: Draft = planned.draft();
    let mark =
        |seat: Seat| absence(&visit, seat).or((state.host == Some(seat)).then_some(Art::IconCrown));
    let (main, mut row, game, pace): (Area, Area, Area, Area);
    if shape == Shape::Wide {
        (row, main) = gate::draw(sheet, &view, &visit, &draft, mark);
        let width: f32 = row.width;
        (game, pace) = (row.cut_left(width * 0.24, 6.0), row.cut_left(width * 0.25, 6.0));
        twists::button(sheet, row.cut_left(width * 0.14, 6.0), words, &draft);
    } else {
        let mut room: Area = card(sheet, &view);
        let sign: Area = match shape {
            Shape::Upright => room.cut_top((room.height * 0.24).clamp(128.0, 190.0), 6.0),
            _ => room.cut_right(room.width * 0.3, 10.0),
        };
        invitation::draw(sheet, sign, &view, &visit, invitation::sharing(words, &visit));
        let mut foot: Area = room.cut_bottom(56.0, 8.0);
        row = room.cut_bottom(56.0, 6.0);
        pace = match shape {
            Shape::Upright => room.cut_bottom(FINGER + 2.0, 6.0),
            _ => foot.cut_left(foot.width * 0.42, 6.0),
        };
        (main, game) = (foot, row.cut_left(row.width * 0.42, 6.0));
        if visit.lacks_phones {
            super::what_to_check(sheet, room.cut_top(62.0, 4.0), words);
        }
        // With less room, only the game's button shows the way to play.
        if room.height > 370.0 && draft.seats.len() < 5 {
            ways::draw(sheet, room.cut_top(room.height - 110.0, 6.0), words, &draft, &plates);
        }
        let add = (&*say!(words, "online-take-seat"), Nav::Open(Dialog::Join).into());
        seats::draw(sheet, room, words, &draft, mark, add);
    }
    main_button(sheet, main, words, &visit, &draft);
    game_button(sheet, game, words, &draft, &plates);
    pace_button(sheet, pace, words, &draft);
    let [bot, leave]: [Area; 2] = row.columns(6.0);
    sheet.button(
        bot,
        Plate::KEY,
        (Art::IconComputer, &say!(words, "online-add-bot"), SetUp::AddSeat),
    );
    let asks: Nav = Nav::Open(Dialog::Confirm(Confirm::LeaveRoom));
    sheet
        .button(leave, Plate::KEY, (Art::IconClose, &say!(words, "online-leave"), asks))
        .faded_if(!visit.is_of_the_room());
    sheet.allow_only(&draft);
    drawn
}

fn card(sheet: &mut Sheet, view: &View) -> Area {
    let is_upright: bool = view.viewport.shape == Shape::Upright;
    let size: Vec2 = if is_upright { vec2(560.0, 920.0) } else { vec2(1380.0, 860.0) };
    sheet.headed_card(view, size, say!(view.words, "online-title"))
}

fn pace_button(sheet: &mut Sheet, area: Area, words: &Words, draft: &Draft) {
    let (plate, art, label): (Plate, Art, String) = match draft.settings.at_once {
        true => (Plate::LIT, Art::IconAllAtOnce, say!(words, "party-at-once")),
        false => (Plate::KEY, Art::IconWaiting, say!(words, "party-in-turn")),
    };
    sheet.control(area, SetUp::AtOnce, &label, |face: &mut Sheet| {
        let style: Style = Style::bold(Size::Large);
        let side: f32 = (area.height * 0.8).min(area.width * 0.3);
        let room: Area = face.plate(area, plate).inset(6.0, 3.0);
        let mut row: Area = room.at_most(side + 8.0 + style.width_of(&label), room.height);
        face.icon(row.cut_left(side, 6.0), art);
        face.text(row, &label, style);
    });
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

fn main_button(sheet: &mut Sheet, area: Area, words: &Words, visit: &Visit, draft: &Draft) {
    let (seats, button) = (visit.seats().len(), area.at_most(520.0, area.height));
    let can_start = visit.may_host() && seats >= draft.fewest_seats();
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
    let waiting: String = match seats < draft.fewest_seats() {
        true => say!(words, "online-waiting-for-more"),
        false => super::waiting_for_host(visit, words, area.width),
    };
    let room = sheet.plate(area, Plate::WELL.round()).inset(14.0, 3.0);
    sheet.text(room, waiting, Style::bold(Size::Large).centred());
}

/// The garden, beside a flag for a race or the rabbit with its plates.
fn game_button(sheet: &mut Sheet, area: Area, words: &Words, draft: &Draft, plates: &Plates) {
    let bites: Option<Bites> = ways::bites(draft, plates);
    let (art, way): (Art, String) = match draft.settings.team {
        None => (Art::FinishFlag, say!(words, "set-up-race")),
        Some(RabbitChoice::Appetite(it)) => {
            (Art::RabbitAppetite(it as u8), say!(words, "set-up-team"))
        }
        Some(RabbitChoice::Bites(_)) => (Art::IconRabbit, say!(words, "set-up-team")),
    };
    let mut said: Vec<String> = vec![ways::with_bites(words, way, bites)];
    if draft.settings.real_dice {
        said.push(say!(words, "set-up-real-dice-on"));
    }
    let (way, shape): (String, String) = (words.list(said.into_iter()), words.plot(&draft.plot()));
    let label: String = say!(words, "online-game", way = way, shape = shape);
    sheet.control(area, Nav::Open(Dialog::Garden), label, |face: &mut Sheet| {
        let mut room: Area = face.plate(area, Plate::KEY).inset(4.0, 4.0).at_most(200.0, f32::MAX);
        let side: f32 = room.height.min(room.width * 0.31);
        face.picture(room.cut_left(side * 0.9, 2.0).fitting(art.aspect()), art);
        let garden: Area = room.cut_right(side, 2.0).square();
        face.garden(garden, sizes::begun(draft.plot()), WOOD);
        if draft.settings.real_dice {
            face.badge(garden, 0.8, Art::IconDice);
        }
        if let Some(bites) = bites {
            face.tally(
                room.cut_top(room.height / 2.0, 0.0).at_most(room.width, 18.0),
                Art::PlateRound,
                bites.get(),
            );
        }
        face.text(room, draft.plot().size(), Style::bold(Size::Large).centred());
    });
}
