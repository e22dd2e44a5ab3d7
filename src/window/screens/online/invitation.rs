//! How others get into a room: its letters, its address and its QR code.

use bevy::math::{Vec2, vec2};

use crate::{
    net::{Code, RoomLink, RoomState},
    window::{
        art::Art,
        screens::{Entry, View},
        state::intent::Device,
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

/// The light border that a camera needs, in modules.
const QUIET_ZONE: f32 = 2.0;

pub(crate) fn copy_link(words: &Words) -> Option<Entry> {
    Some((Art::IconShare, say!(words, "online-copy"), Device::CopyLink.into()))
}

/// The code takes the right end of a wide `area`, or the top of a tall one.
pub(crate) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    view: &View,
    state: &RoomState,
    button: Option<Entry>,
) {
    let words = &view.words;
    let code = match area.width > area.height {
        true => area.cut_right(area.height.min(area.width - 140.0), 8.0),
        false => area.cut_top(area.width.min(area.height - 146.0), 8.0),
    };
    qr_code(sheet, code.square(), &state.qr, view.viewport.density);
    let mut rest = area.at_most(360.0, if button.is_some() { 180.0 } else { 130.0 });
    if let Some((icon, label, intent)) = button {
        sheet.button(rest.cut_bottom(FINGER + 2.0, 3.0), Plate::KEY, (icon, &label, intent));
    }
    if let Ok(link) = state.link.parse::<RoomLink>() {
        let line: Area = rest.cut_bottom(Size::Body.line_height(), 1.0);
        sheet.text(
            line,
            lettering::on_one_line(link.server.host(), line.width),
            Style::bold(Size::Body).coloured(QUIET).centred(),
        );
    }
    let title = rest.cut_top(rest.height * 0.38, 2.0);
    sheet.text(
        title,
        if state.you_wait && state.you.is_empty() {
            say!(words, "online-seat-next")
        } else if state.record.is_some() && state.you.is_empty() {
            say!(words, "online-watching")
        } else if state.record.is_some() {
            say!(words, "online-watch")
        } else {
            say!(words, "online-join-in")
        },
        Style::bold(Size::Heading).coloured(QUIET).centred(),
    );
    let tiles = rest.at_most(rest.width, rest.width * 0.28).grid(Code::LENGTH, 1, 2.0);
    for (tile, letter) in tiles.zip(state.room.letters()) {
        sheet.plate(tile, Plate::WELL.rounded(7.0));
        sheet.text(tile, letter, Style::bold(Size::nearest(tile.width * 0.8)).centred());
    }
}

/// On whole pixels, so that no seam shows between its rows.
fn qr_code(sheet: &mut Sheet, area: Area, rows: &[String], density: f32) {
    sheet.plate(area, Plate::flat(WHITE).rounded(6.0));
    let modules = rows.len() as f32;
    let pixels = area.width * density / (modules + 2.0 * QUIET_ZONE);
    let module = pixels.floor().max(pixels.min(1.0)) / density;
    let corner =
        ((area.centre() - Vec2::splat(module * modules / 2.0)) * density).round() / density;
    for (row, text) in rows.iter().enumerate() {
        let mut column = 0;
        for run in text.as_bytes().chunk_by(|one, next| one == next) {
            let at = corner + module * vec2(column as f32, row as f32);
            if run[0] == b'1' {
                sheet.plate(
                    Area::new(at.x, at.y, module * run.len() as f32, module),
                    Plate::flat(INK).rounded(0.0),
                );
            }
            column += run.len();
        }
    }
}
