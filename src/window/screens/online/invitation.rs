//! How others get into a room: its letters, its address and its QR code.

use bevy::math::{Vec2, vec2};

use crate::{
    net::{Code, RoomLink},
    window::{
        art::Art,
        screens::{Entry, View},
        session::Visit,
        state::{
            Dialog,
            intent::{Device, Nav},
        },
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

/// The light border that a camera needs, in modules.
const QUIET_ZONE: f32 = 2.0;

/// The hosting computer always has the second, which is also the way to change its tunnel.
pub(crate) fn sharing(words: &Words, visit: &Visit) -> Vec<Entry> {
    let mut buttons: Vec<Entry> =
        vec![(Art::IconShare, say!(words, "online-copy"), Device::CopyLink.into())];
    if visit.is_hosted_here() || visit.invitation().is_some_and(|it: RoomLink| it.server.is_local())
    {
        buttons.push((Art::IconGlobe, say!(words, "far-title"), Nav::Open(Dialog::FarAway).into()));
    }
    buttons
}

/// The code takes the right end of a wide `area`, or the top of a tall one.
pub(crate) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    view: &View,
    visit: &Visit,
    buttons: Vec<Entry>,
) {
    let Some(state) = visit.state() else { return };
    let (words, link): (&Words, Option<RoomLink>) = (&view.words, visit.invitation());
    let is_local: bool = link.as_ref().is_some_and(|it: &RoomLink| it.server.is_local());
    let code: Area = match area.width > area.height {
        true => area.cut_right(area.height.min(area.width - 140.0), 8.0),
        false => area.cut_top(area.width.min(area.height - 146.0), 8.0),
    };
    qr_code(
        sheet,
        code.square(),
        visit.family_qr.as_ref().unwrap_or(&state.qr),
        view.viewport.density,
    );
    let mut rest: Area = area.at_most(360.0, if buttons.is_empty() { 130.0 } else { 180.0 });
    if !buttons.is_empty() {
        let row: Area = rest.cut_bottom(FINGER + 2.0, 3.0);
        for (cell, (icon, label, intent)) in row.grid(buttons.len(), 1, 4.0).zip(buttons) {
            sheet.button(cell, Plate::KEY, (icon, &label, intent));
        }
    }
    if let Some(link) = link {
        let size: Size = if rest.height > 90.0 { Size::Heading } else { Size::Body };
        let line: Area = rest.cut_bottom(size.line_height(), 1.0);
        sheet.text(
            line,
            lettering::on_one_line(link.server.host(), line.width),
            Style::bold(size).coloured(QUIET).centred(),
        );
    }
    let title: Area = rest.cut_top(rest.height * 0.38, 2.0);
    sheet.text(
        title,
        if state.you_wait && state.you.is_empty() {
            say!(words, "online-seat-next")
        } else if state.record.is_some() && state.you.is_empty() {
            let watching: String = say!(words, "online-watching");
            if is_local {
                format!("{watching} · {}", say!(words, "far-wifi-only"))
            } else {
                watching
            }
        } else if is_local {
            say!(words, "far-wifi-only")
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
pub(crate) fn qr_code(sheet: &mut Sheet, area: Area, rows: &[String], density: f32) {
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
