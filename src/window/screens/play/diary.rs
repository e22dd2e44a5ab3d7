//! The latest turn, in words.

use crate::{
    window::{
        art::{Art, Mood},
        playback::Stage,
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::CREAM},
    },
    words::{Words, say},
};

pub(super) fn draw(sheet: &mut Sheet, area: Area, words: &Words, stage: &Stage) {
    let Some(turn) = stage.turns.last() else { return };
    let mut room = sheet.plate(area, Plate::flat(CREAM).round()).inset(10.0, 2.0);
    sheet.icon(room.cut_left(room.height, 4.0), Art::head(stage.face(turn.seat), Mood::Calm));
    let rolled = lettering::naming(stage.name(turn.seat), room.width, |name| {
        say!(words, "play-rolled", name = name, total = turn.dice.total().get())
    });
    sheet.two_lines(
        room,
        (&rolled, Style::bold(Size::Small)),
        (&words.summary(turn), Style::quiet(Size::Small)),
    );
}
