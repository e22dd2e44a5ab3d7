//! A dialog of rows, a page at a time.

use bevy::math::vec2;

use super::{View, frame};
use crate::{
    window::{
        art::Art,
        state::{Page, intent::Nav},
        ui::{Area, Plate, Sheet},
    },
    words::say,
};

const ROW: f32 = 58.0;
pub(super) const GAP: f32 = 6.0;

/// `row` draws the one of that number.
pub(super) fn draw(
    sheet: &mut Sheet,
    view: &View,
    title: &str,
    page: Page,
    rows: usize,
    mut row: impl FnMut(&mut Sheet, Area, usize),
) {
    let words = &*view.words;
    let height = 134.0 + rows.clamp(1, 7) as f32 * (ROW + GAP);
    let mut room = frame(sheet, view, vec2(520.0, height), title);
    let mut bottom = room.cut_bottom(48.0, GAP);
    let a_page = (((room.height + GAP) / (ROW + GAP)) as usize).max(1);
    let pages = rows.div_ceil(a_page);
    let page = page.of(pages);
    for number in (page * a_page..rows).take(a_page) {
        row(sheet, room.cut_top(ROW, GAP), number);
    }
    if pages > 1 {
        sheet.page_numbers(bottom.cut_left(150.0, 0.0), words, page, pages);
    }
    let done = (Art::IconTick, &*say!(words, "done"), Nav::Close);
    sheet.button(bottom.cut_right(130.0, 0.0), Plate::LIT, done).primary();
}
