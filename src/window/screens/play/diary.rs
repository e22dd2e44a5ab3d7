//! The log of the latest turns.

use crate::{
    game::TurnLog,
    window::{
        art::Art,
        playback::Stage,
        ui::{Area, Plate, Sheet, Size, Style, lettering},
    },
    words::{Words, say},
};

const ROW: f32 = 38.0;

pub(super) fn draw(sheet: &mut Sheet, area: Area, words: &Words, stage: &Stage) {
    if area.height < 90.0 {
        return strip(sheet, area, words, stage);
    }
    let mut room = sheet.card(area, 8.0);
    let mut heading = room.cut_top(28.0, 2.0).inset(9.0, 0.0);
    sheet.text(
        heading.cut_right(90.0, 0.0),
        say!(words, "round", round = stage.round),
        Style::quiet(Size::Body).right(),
    );
    sheet.text(heading, say!(words, "diary"), Style::bold(Size::Large));
    if stage.turns.is_empty() {
        sheet.text(
            room.cut_top(ROW, 0.0).inset(9.0, 0.0),
            opening_line(words, stage),
            Style::quiet(Size::Body),
        );
    }
    let entries = latest(stage, (room.height / ROW) as usize);
    for (index, entry) in entries.iter().enumerate() {
        let row = room.cut_top(ROW, 0.0);
        if index + 1 == entries.len() {
            sheet.plate(row, Plate::WELL);
        }
        let mut row = row.inset(7.0, 1.0);
        sheet.icon(row.cut_left(28.0, 7.0), Art::emblem(entry.seat));
        let icons = icons(entry);
        sheet.icons(row.cut_right(20.0 + 10.0 * icons.len() as f32, 0.0), &icons);
        let rolled = lettering::naming(stage.name(entry.seat), row.width, |name| {
            say!(words, "play-rolled", name = name, total = entry.dice.total().get())
        });
        sheet.two_lines(
            row,
            (&rolled, Style::bold(Size::Body)),
            (&words.summary(entry), Style::quiet(Size::Small)),
        );
    }
}

fn strip(sheet: &mut Sheet, area: Area, words: &Words, stage: &Stage) {
    let room = sheet.plate(area, Plate::flat(Plate::CARD.fill).outlined()).inset(8.0, 5.0);
    if stage.turns.is_empty() {
        sheet.text(room, opening_line(words, stage), Style::quiet(Size::Body));
    }
    for (mut row, entry) in room.rows::<2>(2.0).into_iter().zip(latest(stage, 2)) {
        sheet.icon(row.cut_left(row.height, 4.0), Art::emblem(entry.seat));
        let style = Style::plain(Size::Small);
        let (total, what) = (entry.dice.total().get(), words.summary(entry));
        let name = stage.name(entry.seat).as_str();
        let line = say!(words, "play-total-and", total = total, what = what.as_str());
        let named = say!(words, "diary-line", name = name, total = total, what = what);
        let fitting = [named, line].into_iter().find(|it| style.width_of(it) <= row.width);
        match fitting {
            Some(line) => _ = sheet.text(row, line, style),
            None => sheet.icons(row.cut_left(2.0 * row.height, 0.0), &icons(entry)),
        }
    }
}

fn latest(stage: &Stage, count: usize) -> &[TurnLog] {
    &stage.turns[stage.turns.len().saturating_sub(count)..]
}

fn opening_line(words: &Words, stage: &Stage) -> String {
    say!(words, "diary-first", name = stage.name(stage.seat).as_str())
}

fn icons(turn: &TurnLog) -> Vec<Art> {
    if turn.planted.is_empty() && turn.lost.is_none() {
        return Art::icons(turn.outcome);
    }
    let planted = turn.planted.iter().map(|plant| Art::icon(plant.item));
    planted.chain(turn.lost.map(|_| Art::IconNoRoom)).collect()
}
