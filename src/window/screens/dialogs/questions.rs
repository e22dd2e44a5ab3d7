//! The small dialogs that ask or tell one thing.

use bevy::math::vec2;

use super::{BUTTON, View, frame};
use crate::{
    window::{
        art::{Art, Mood},
        session::{Library, Question, TextRefused},
        state::{
            Notice, Page, Rescue,
            intent::{Device, Nav, PickName, SetUp},
        },
        ui::{Area, Kind, Piece, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

/// A card that is as tall as `text` needs. Gives back the room for its buttons.
pub(super) fn message(sheet: &mut Sheet, view: &View, title: &str, text: &str) -> Area {
    let (style, width) = (Style::plain(Size::Large), view.viewport.area.width.min(500.0));
    let height = lettering::fit(text, style, vec2(width - 48.0, f32::MAX)).size.y;
    let mut room = frame(sheet, view, vec2(500.0, 170.0 + height), title);
    let buttons = room.cut_bottom(BUTTON, 8.0);
    sheet.text(room, text, style);
    buttons
}

pub(super) fn notice(sheet: &mut Sheet, view: &View, notice: &Notice, library: &Library) {
    let words = &view.words;
    let mut buttons = message(sheet, view, &say!(words, "notice-title"), &notice.text);
    let rescue: Option<(String, Device)> = match &notice.rescue {
        Some(Rescue::SetAside(name)) => {
            let row: Option<usize> = library.downloads().iter().position(|it: &String| it == name);
            row.map(|row: usize| (say!(words, "saved-download"), Device::Download(row)))
        }
        Some(Rescue::Game) => Some((say!(words, "menu-save"), Device::SaveRecord)),
        Some(Rescue::Album) => Some((say!(words, "album-save"), Device::SaveAlbum)),
        None => None,
    };
    if let Some((label, intent)) = rescue {
        sheet.button(
            buttons.cut_left(buttons.width / 2.0, 10.0),
            Plate::CARD,
            (Art::IconSave, &label, intent),
        );
    }
    let ok = (Art::IconTick, &*say!(words, "ok"), Nav::Close);
    sheet.button(buttons.at_most(200.0, BUTTON), Plate::GOLD, ok).primary();
}

/// In place of the field, for a pad.
pub(super) fn offer_names(sheet: &mut Sheet, view: &View, question: Question, page: Page) {
    const COLUMNS: usize = 2;
    let words: &Words = &view.words;
    if question.names.is_empty() {
        let buttons: Area = message(sheet, view, &question.title, &say!(words, "pad-cannot-type"));
        let ok = (Art::IconTick, &*say!(words, "ok"), Nav::Close);
        sheet.button(buttons.at_most(200.0, BUTTON), Plate::GOLD, ok).primary();
        return;
    }
    let mut room: Area = frame(sheet, view, vec2(620.0, 500.0), &question.title);
    let mut foot: Area = room.cut_bottom(if room.width < 480.0 { 76.0 } else { 48.0 }, 6.0);
    let rows: usize = (room.height / (BUTTON + 4.0)) as usize;
    let pages: usize = question.names.len().div_ceil(COLUMNS * rows);
    let first: usize = page.of(pages) * COLUMNS * rows;
    let names = question.names.iter().enumerate().skip(first);
    for (cell, (place, name)) in room.grid(COLUMNS, rows, 6.0).zip(names) {
        let button: &mut Piece = sheet.control(cell, PickName(place), name, |face: &mut Sheet| {
            let room: Area = face.plate(cell, Plate::KEY).inset(8.0, 2.0);
            face.text(room, name, Style::bold(Size::Heading).centred());
        });
        if place == first {
            button.primary();
        }
    }
    if pages > 1 {
        sheet.page_numbers(
            foot.cut_left(150.0, 8.0).centred(150.0, 48.0),
            words,
            page.of(pages),
            pages,
        );
    }
    sheet.text(foot, say!(words, "pad-or-type"), Style::quiet(Size::Body).centred());
}

pub(super) fn ask(sheet: &mut Sheet, view: &View, question: Question, refused: &TextRefused) {
    let mut room = frame(sheet, view, vec2(460.0, 256.0), &question.title);
    let mut line = room.cut_top(52.0, 4.0);
    if let Some(face) = question.face {
        sheet.icon(line.cut_left(52.0, 8.0), Art::portrait(face, Mood::Calm));
    }
    let field = sheet.plate(line, Plate::KEY).inset(12.0, 13.0);
    sheet.add(field, Kind::Field(question.suggestion));
    let button = room.cut_bottom(BUTTON, 4.0).at_most(200.0, BUTTON);
    match &refused.0 {
        Some((_, reason)) => sheet.text(room, reason, Style::bold(Size::Body).coloured(DARK_RED)),
        None => sheet.text(room, question.help, Style::quiet(Size::Body)),
    };
    sheet.button(button, Plate::GOLD, (Art::IconTick, &say!(view.words, "ok"), SetUp::AcceptName));
}
