//! The three usual gardens, each drawn larger than the one before.

use std::sync::Arc;

use super::{CHOSEN, UNCHOSEN, spoken, tick};
use crate::{
    game::{GardenView, Plant},
    rules::{GardenSize, HeadStart, Item, Plot, Position, Square},
    window::{
        art::Thumbnail,
        session::Draft,
        state::intent::SetUp,
        ui::{Area, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

/// Each with its name, its share of the row, and its picture's size beside the largest.
const PRESETS: [(u8, &str, f32, f32); 3] =
    [(3, "quick", 0.29, 0.55), (4, "family", 0.32, 0.73), (6, "long", 0.39, 1.0)];

pub(super) fn is_a_preset(size: GardenSize) -> bool {
    PRESETS.iter().any(|&(side, ..)| side == size.side())
}

pub(crate) fn draw(sheet: &mut Sheet, mut area: Area, words: &Words, game: &Draft) {
    let (gap, text): (f32, Size) = match area.height > 150.0 && area.width > 400.0 {
        true => (9.0, Size::Heading),
        false => (5.0, Size::Body),
    };
    let (width, line): (f32, f32) = (area.width - 2.0 * gap, text.line_height() + 1.0);
    let largest: f32 = (width * 0.39 - 2.0 * gap).min(area.height - line - 2.0 * gap);
    for (side, key, share, scale) in PRESETS {
        let cell: Area = area.cut_left(width * share, gap);
        let size: GardenSize = i64::from(side).try_into().expect("a legal size");
        let is_chosen: bool = game.settings.size == size;
        let plot: Plot = if is_chosen { game.plot() } else { size.into() };
        let name: String = say!(words, "set-up-preset", preset = key);
        let choice: String =
            say!(words, "set-up-preset-spoken", preset = name.as_str(), side = side);
        sheet.control(
            cell,
            SetUp::Size(size),
            spoken(words, choice, is_chosen),
            |face: &mut Sheet| {
                let mut room: Area = face
                    .plate(cell, if is_chosen { CHOSEN } else { UNCHOSEN })
                    .inset(3.0, gap * 0.8);
                face.text(room.cut_bottom(line, 2.0), name, Style::bold(text).centred());
                let ground: Area = room.at_most(room.width, largest);
                let side: f32 = largest * scale;
                face.garden(Area::standing_on(ground.at(0.5, 1.0), side, side), begun(plot), WOOD);
                if is_chosen {
                    tick(face, cell);
                }
            },
        );
    }
}

/// With a few plants, which give its squares a scale.
pub(crate) fn begun(plot: Plot) -> Thumbnail {
    let mut garden: GardenView = GardenView::new(Position::empty(plot), &HeadStart::default());
    let trees = [(0, 0), (3, 3)].map(|at: (u8, u8)| (Item::Tree, at));
    let flowers = [(2, 2), (0, 3), (3, 0), (1, 5), (5, 1)].map(|at: (u8, u8)| (Item::Flower, at));
    for ((item, (row, column)), looks) in trees.into_iter().chain(flowers).zip(0..) {
        let at: Square = Square::new(row, column);
        if garden.position.check(item, at).is_ok() {
            garden.plant(Plant { item, at, looks });
        }
    }
    Thumbnail::plain(Arc::new(garden))
}
