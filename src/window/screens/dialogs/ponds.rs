//! Digging ponds in a dialog. A garden too large to press is dug a block at a time.

use bevy::{color::Alpha, math::vec2};

use super::{View, frame};
use crate::{
    rules::{Plot, Square},
    window::{
        art::{Art, Thumbnail},
        screens::set_up::digging,
        state::{Page, intent::Nav},
        ui::{Area, Kind, Plate, Shape, Sheet, theme::*},
    },
    words::say,
};

pub(super) fn draw(sheet: &mut Sheet, view: &View, plot: &Plot, page: Page) {
    let (words, is_upright) = (&*view.words, view.viewport.shape == Shape::Upright);
    let size = if is_upright { vec2(480.0, 720.0) } else { vec2(780.0, 560.0) };
    let mut room = frame(sheet, view, size, &say!(words, "set-up-ponds"));
    let bed = match is_upright {
        true => room.cut_top(room.width.min(room.height - 170.0), 8.0),
        false => room.cut_left(room.height.min(room.width - 280.0), 12.0),
    };
    let whole = plot.size().side();
    let side = digging::squares_that_fit(bed).clamp(1, whole);
    let blocks = usize::from(whole.div_ceil(side));
    let page = page.of(blocks * blocks);
    // The last block of a row overlaps the one before it.
    let start = |block: usize| (block as u8 * side).min(whole - side);
    let corner = Square::new(start(page / blocks), start(page % blocks));
    digging::draw(sheet, bed, words, plot, corner, side);

    let mut bottom = room.cut_bottom(48.0, 8.0);
    sheet
        .button(
            bottom.cut_right(110.0, 4.0),
            Plate::LIT,
            (Art::IconTick, &say!(words, "done"), Nav::Close),
        )
        .primary();
    if blocks == 1 {
        return digging::tip(sheet, room.at_most(260.0, 130.0), words);
    }
    sheet.page_numbers(bottom.cut_left(bottom.width.min(190.0), 0.0), words, page, blocks * blocks);
    let map = room.square();
    sheet.add(map, Kind::Garden(Thumbnail::example(*plot, 0.0)));
    let unit = map.width / f32::from(whole);
    let shown = Area::new(
        map.x + unit * f32::from(corner.column),
        map.y + unit * f32::from(corner.row),
        unit * f32::from(side),
        unit * f32::from(side),
    );
    sheet.plate(shown, Plate::flat(GOLD.with_alpha(0.45)).outlined().rounded(2.0));
}
