//! The log of the latest turns.

use crate::window::{
    art::Art,
    playback::{Entry, Stage},
    ui::{Area, Plate, Sheet, Style, lettering},
};

const ROW: f32 = 38.0;

pub(super) fn draw(sheet: &mut Sheet, area: Area, stage: &Stage) {
    if area.height < 90.0 {
        return strip(sheet, area, stage);
    }
    let mut room = sheet.card(area, 8.0);
    let mut heading = room.cut_top(28.0, 2.0).inset(9.0, 0.0);
    sheet.text(
        heading.cut_right(90.0, 0.0),
        format!("Round {}", stage.round),
        Style::quiet(14.0).right(),
    );
    sheet.text(heading, "Garden diary", Style::bold(17.0));
    if stage.diary.is_empty() {
        sheet.text(room.cut_top(ROW, 0.0).inset(9.0, 0.0), opening_line(stage), Style::quiet(14.0));
    }
    let entries = latest(stage, (room.height / ROW) as usize);
    for (index, entry) in entries.iter().enumerate() {
        let row = room.cut_top(ROW, 0.0);
        if index + 1 == entries.len() {
            sheet.plate(row, Plate::WELL);
        }
        let mut row = row.inset(7.0, 1.0);
        sheet.icon(row.cut_left(28.0, 7.0), Art::emblem(entry.seat));
        let icons = entry.icons();
        sheet.icons(row.cut_right(20.0 + 10.0 * icons.len() as f32, 0.0), &icons);
        let rolled = lettering::name_then(
            stage.name(entry.seat),
            &format!(" rolled {}", entry.dice.total()),
            row.width,
        );
        sheet.two_lines(row, (&rolled, Style::bold(14.0)), (&entry.summary(), Style::quiet(13.0)));
    }
}

fn strip(sheet: &mut Sheet, area: Area, stage: &Stage) {
    let room = sheet.plate(area, Plate::flat(Plate::CARD.fill).outlined()).inset(8.0, 5.0);
    if stage.diary.is_empty() {
        sheet.text(room, opening_line(stage), Style::quiet(14.0));
    }
    for (mut row, entry) in room.rows::<2>(2.0).into_iter().zip(latest(stage, 2)) {
        sheet.icon(row.cut_left(row.height, 4.0), Art::emblem(entry.seat));
        let style = Style::plain(13.0);
        let line = format!("{}: {}", entry.dice.total(), entry.summary());
        let named = format!("{}, {line}", stage.name(entry.seat));
        sheet.text(row, if style.width_of(&named) <= row.width { named } else { line }, style);
    }
}

fn latest(stage: &Stage, count: usize) -> Vec<&Entry> {
    stage.diary.iter().skip(stage.diary.len().saturating_sub(count)).collect()
}

fn opening_line(stage: &Stage) -> String {
    format!("{} goes first", stage.name(stage.seat))
}
