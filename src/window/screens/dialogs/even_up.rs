//! The head starts that are offered for the rematch, each to be taken or left.

use std::sync::Arc;

use bevy::math::vec2;

use super::{BUTTON, View, frame};
use crate::{
    game::GardenView,
    window::{
        art::{Art, Mood, Thumbnail},
        playback::Stage,
        session::{EvenUpOffers, HeadStartOffer},
        state::intent::{EvenUp, Start},
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(super) fn draw(sheet: &mut Sheet, view: &View, stage: &Stage, even_up: &EvenUpOffers) {
    let (words, offers) = (&*view.words, &even_up.offers);
    let size = if offers.len() > 2 { vec2(820.0, 640.0) } else { vec2(560.0, 520.0) };
    let mut room = frame(sheet, view, size, &say!(words, "even-up"));
    let button = room.cut_bottom(BUTTON, 6.0).at_most(300.0, BUTTON);
    sheet.text(
        room.cut_bottom(38.0, 4.0),
        say!(words, "even-up-rule"),
        Style::plain(Size::Body).centred(),
    );
    for (cell, offer) in room.best_grid(offers.len().max(1), 1.5, 5.0).zip(offers) {
        card(sheet, cell.at_most(400.0, 270.0), words, stage, offer);
    }
    sheet.main_button(
        button,
        Livery::RED,
        (Art::IconPlayLight, &say!(words, "results-rematch"), Start::Rematch),
    );
}

fn card(
    sheet: &mut Sheet,
    cell: Area,
    words: &Words,
    stage: &Stage,
    &HeadStartOffer { seat, ref step, is_taken }: &HeadStartOffer,
) {
    let (worth, state) = (words.head_start(step), if is_taken { "chosen" } else { "free" });
    let choice =
        say!(words, "even-up-for", name = stage.name(seat).as_str(), head_start = worth.as_str());
    sheet.control(
        cell,
        EvenUp::Toggle(seat),
        say!(words, "set-up-choice", choice = choice, state = state),
        |face| {
            let mut room =
                face.plate(cell, if is_taken { Plate::LIT } else { Plate::WELL }).inset(6.0, 6.0);
            if room.height > 110.0 && room.width > 150.0 {
                face.text(room.cut_bottom(36.0, 2.0), worth, Style::bold(Size::Large).centred());
            }
            let [mut who, garden] = room.columns(4.0);
            if who.height > 80.0 && who.width > 70.0 {
                face.name_tag(who.cut_bottom(26.0, 0.0), stage.name(seat), stage.livery(seat));
            }
            face.icon(
                who,
                Art::portrait(
                    stage.face(seat),
                    if is_taken { Mood::Delighted } else { Mood::Calm },
                ),
            );
            let head_start =
                if is_taken { &step.head_start } else { &stage.setup.advantages[seat].head_start };
            let begun = GardenView::new(stage.setup.bare_garden(seat), head_start);
            face.garden(garden, Thumbnail::plain(Arc::new(begun)), stage.livery(seat).colour);
            if is_taken {
                face.icon(
                    Area::around(cell.at(1.0, 0.0) + vec2(-10.0, 8.0), 26.0, 26.0),
                    Art::BadgeTick,
                );
            }
        },
    );
}
