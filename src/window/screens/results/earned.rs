//! The stars of a challenge, on its results.

use crate::{
    album::Stars,
    rules::Challenge,
    window::{
        art::Art,
        session::Attempt,
        ui::{Area, Plate, Sheet, Size, Style},
    },
    words::{Words, say},
};

/// The best news there is, or what the next star takes.
pub(super) fn caption(words: &Words, attempt: &Attempt) -> String {
    match (attempt.opened, attempt.stars) {
        (Some(variety), _) => say!(words, "tour-opened", plant = variety.key),
        (_, Stars::None | Stars::Finished) => say!(words, "stars-one"),
        (_, Stars::Won) => say!(words, "stars-two"),
        (_, Stars::Perfect) => say!(words, "stars-three"),
    }
}

pub(super) fn draw(sheet: &mut Sheet, area: Area, words: &Words, attempt: &Attempt) {
    let mut room = sheet.plate(area.at_most(760.0, area.height), Plate::CARD).inset(8.0, 3.0);
    sheet
        .stars(room.cut_left((room.height * 3.0).min(room.width * 0.3), 8.0), attempt.stars.into());
    if let Some(variety) = attempt.opened {
        sheet.icon(room.cut_right(room.height, 4.0), variety.art());
    } else if let Challenge::Daily(_) = attempt.challenge {
        sheet.tally(
            room.cut_right(room.height * 1.2, 2.0).at_most(f32::MAX, 32.0),
            Art::IconStreak,
            attempt.streak,
        );
    }
    sheet.text(room, caption(words, attempt), Style::bold(Size::Large));
}
