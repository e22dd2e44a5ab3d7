//! How much Nancy says aloud, and why she may be silent.

use bevy::math::vec2;

use super::{View, frame};
use crate::{
    window::{
        art::Art,
        state::{Talk, Voices, intent::Adjust},
        ui::{Area, Piece, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(super) fn note(words: &Words, voices: &Voices) -> String {
    match &voices.0 {
        Some(all) if all.is_empty() => say!(words, "speech-no-service"),
        _ if voices.are_known_to_lack(words) => say!(words, "speech-no-voice"),
        _ => say!(words, "speech-help"),
    }
}

pub(super) fn draw(sheet: &mut Sheet, view: &View) {
    let (words, now): (&Words, Talk) = (&view.words, view.settings.preferences.speech);
    let mut room: Area = frame(sheet, view, vec2(560.0, 440.0), &say!(words, "speech-title"));
    let choices: Area = room.cut_top((room.height * 0.55).max(3.0 * FINGER + 12.0), 8.0);
    for (row, (talk, icon)) in choices.rows::<3>(6.0).into_iter().zip([
        (Talk::Off, Art::IconSoundOff),
        (Talk::Little, Art::BadgeLittle),
        (Talk::Everything, Art::IconSoundOn),
    ]) {
        let name: String = say!(words, "speech-name", talk = talk.key());
        let state: &str = if talk == now { "chosen" } else { "free" };
        let label: String = say!(words, "set-up-choice", choice = name.as_str(), state = state);
        let button: &mut Piece =
            sheet.control(row, Adjust::Speech(talk), label, |face: &mut Sheet| {
                let plate: Plate = if talk == now { Plate::LIT } else { Plate::KEY };
                let mut room: Area = face.plate(row, plate).inset(12.0, 6.0);
                face.icon(room.cut_left(32.0, 10.0), icon);
                face.text(room, name, Style::bold(Size::Large));
            });
        if talk == now {
            button.primary();
        }
    }
    sheet.nancy(room.cut_left(room.width * 0.2, 8.0), Art::NancyPoint, view);
    let colour = if view.voices.are_known_to_lack(words) { DARK_RED } else { INK };
    sheet.text(room, note(words, &view.voices), Style::plain(Size::Large).coloured(colour));
}
