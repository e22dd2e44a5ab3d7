//! Which game, who is playing, and in which garden.

pub(super) mod digging;
pub(super) mod seat_editor;
pub(super) mod seats;
pub(super) mod sizes;
pub(super) mod twists;
pub(super) mod ways;

use bevy::prelude::*;

use super::View;
use crate::{
    rules::Seat,
    window::{
        art::Art,
        session::{ChosenSeat, Draft, Planned, Plates},
        state::intent::{SetUp, Start},
        ui::{Area, Plate, Shape, Sheet, theme::*},
    },
    words::{Words, say},
};

/// Behind a choice that is not the chosen one.
const UNCHOSEN: Plate = Plate::WELL.rounded(18.0);
const CHOSEN: Plate = Plate { border: 3.0, ..Plate::LIT.rounded(18.0) };

pub(super) fn draw(
    view: View,
    planned: Planned,
    chosen: Res<ChosenSeat>,
    plates: Res<Plates>,
) -> Sheet {
    let (mut drawn, words): (Sheet, &Words) = (Sheet::default(), &view.words);
    let sheet: &mut Sheet = &mut drawn;
    let (game, shape): (Draft, Shape) = (planned.draft(), view.viewport.shape);
    let size: Vec2 = vec2(if shape == Shape::Upright { 620.0 } else { 1380.0 }, 920.0);
    let mut room: Area = sheet.headed_card(&view, size, say!(words, "home-together"));
    let (gap, foot): (f32, f32) = if shape == Shape::Wide { (16.0, 84.0) } else { (7.0, 56.0) };
    room.cut_top(gap * 0.4, 0.0);

    let has_two_rows: bool = game.seats.len() > 4;
    let share: f32 = if shape == Shape::Upright && has_two_rows { 0.44 } else { 0.48 };
    ways::draw(sheet, room.cut_top(room.height * share, gap), words, &game, &plates);
    let who: Area = match shape {
        Shape::Wide if has_two_rows => room.cut_left(room.width * 0.64, gap),
        Shape::Wide => room.cut_left(room.width * 0.56, gap),
        Shape::Sideways => room.cut_left(room.width * 0.5, gap),
        Shape::Upright if has_two_rows => room.cut_top((room.height - foot) * 0.58, gap),
        Shape::Upright => room.cut_top((room.height - foot) * 0.44, gap),
    };
    let chosen: Option<Seat> = chosen.among(&game).filter(|_| shape == Shape::Wide);
    match chosen {
        Some(seat) => seats::with_editor(sheet, who, words, &game, seat),
        None => {
            let add: (&str, _) = (&say!(words, "set-up-add"), SetUp::AddSeat.into());
            seats::draw(sheet, who, words, &game, |_| None, add);
        }
    }

    let mut last_row: Area = room.cut_bottom(foot, gap);
    sizes::draw(sheet, room, words, &game);
    let more: Area = last_row.cut_left((last_row.width * 0.27).max(96.0), gap * 0.7);
    twists::button(sheet, more, words, &game);
    let play: String = say!(words, "set-up-play");
    sheet.main_button(last_row, Livery::RED, (Art::IconPlayLight, &play, Start::Play));
    sheet.allow_only(&game);
    drawn
}

/// A choice as a screen reader says it.
fn spoken(words: &Words, choice: String, is_chosen: bool) -> String {
    let state: &str = if is_chosen { "chosen" } else { "free" };
    say!(words, "set-up-choice", choice = choice, state = state)
}

/// On the top right corner of what is chosen, so that colour never says it alone.
fn tick(sheet: &mut Sheet, chosen: Area) {
    let side: f32 = (chosen.size().min_element() * 0.2).clamp(22.0, 36.0);
    let centre: Vec2 = chosen.at(1.0, 0.0) + side * vec2(-0.38, 0.34);
    sheet.icon(Area::around(centre, side, side), Art::BadgeTick);
}

/// A white card with a green edge, for a choice that lies on another.
fn picked(sheet: &mut Sheet, area: Area) {
    sheet.plate(area, Plate::flat(GREEN).rounded(16.0));
    sheet.plate(area.inset(3.5, 3.5), Plate::flat(WHITE));
}
