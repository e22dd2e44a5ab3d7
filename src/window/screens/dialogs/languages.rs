//! The languages, each under its own name.

use bevy::math::vec2;

use super::{View, frame};
use crate::{
    window::{
        state::intent::ChooseLanguage,
        ui::{Plate, Sheet, Size, Style, lettering},
    },
    words::{Language, say},
};

const COLUMNS: usize = 2;

pub(super) fn draw(sheet: &mut Sheet, view: &View) {
    let (words, rows) = (&*view.words, Language::all().len().div_ceil(COLUMNS));
    let room =
        frame(sheet, view, vec2(460.0, 80.0 + 68.0 * rows as f32), &say!(words, "language-title"));
    for (cell, language) in room.grid(COLUMNS, rows, 8.0).zip(Language::all()) {
        let name = match lettering::is_drawable(language.name()) {
            true => language.name().to_owned(),
            false => say!(words, "language-in-other-words", tag = language.tag()),
        };
        let is_spoken = language == words.language();
        let state = if is_spoken { "chosen" } else { "free" };
        let label = say!(words, "set-up-choice", choice = name.as_str(), state = state);
        let button = sheet.control(cell, ChooseLanguage(language), label, |face| {
            let room = face.plate(cell, if is_spoken { Plate::LIT } else { Plate::KEY });
            face.text(room.inset(6.0, 2.0), &name, Style::bold(Size::Heading).centred());
        });
        if is_spoken {
            button.primary();
        }
    }
}
