//! A garden whose squares are pressed to dig ponds, or to fill them in.

use crate::{
    rules::{Plot, Square},
    window::{
        art::Art,
        state::intent::SetUp,
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

const EDGING: f32 = 8.0;
/// Any more would be a long way for the Tab key.
const MOST_A_SIDE: f32 = 8.0;

/// How many squares a side there is room to press.
pub(crate) fn squares_that_fit(area: Area) -> u8 {
    ((area.square().width - 2.0 * EDGING) / FINGER).clamp(0.0, MOST_A_SIDE) as u8
}

/// The block of so many squares a `side` whose top left is `corner`.
pub(crate) fn draw(
    sheet: &mut Sheet,
    area: Area,
    words: &Words,
    plot: &Plot,
    corner: Square,
    side: u8,
) {
    let bed = sheet.plate(area.square(), Plate::flat(WOOD).outlined()).inset(EDGING, EDGING);
    sheet.plate(bed.inset(-2.0, -2.0), Plate::flat(INK).rounded(3.0));
    let squares = (0..side).flat_map(|row| {
        (0..side).map(move |column| Square::new(corner.row + row, corner.column + column))
    });
    for (cell, at) in bed.grid(side.into(), side.into(), 0.0).zip(squares) {
        let state = if plot.is_pond(at) { "pond" } else { "soil" };
        let label = say!(words, "set-up-square", row = at.row, column = at.column, state = state);
        sheet.control(cell, SetUp::Dig(at), label, |face| {
            if !plot.is_pond(at) {
                face.picture(cell, Art::soil(at));
                return;
            }
            for (art, halves) in Art::pond(plot, at) {
                face.picture(cell.quarter(halves), art);
            }
            if let Some(life) = Art::pond_life(at) {
                face.picture(cell, life);
            }
        });
    }
}

/// What a press does, in pictures and in words.
pub(crate) fn tip(sheet: &mut Sheet, area: Area, words: &Words) {
    let mut room = sheet.plate(area, Plate::KEY).inset(5.0, 6.0);
    sheet.text(
        room.cut_bottom(room.height * 0.45, 0.0),
        say!(words, "set-up-dig"),
        Style::bold(Size::Body).centred(),
    );
    sheet.icons(room, &[Art::IconTrowel, Art::IconPond]);
}
