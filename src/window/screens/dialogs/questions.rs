//! The small dialogs that ask or tell one thing.

use bevy::math::vec2;

use super::frame;
use crate::{
    rules::{Dice, Face, Name, Outcome, Seat},
    window::{
        Intent,
        art::Art,
        screens::View,
        theme::*,
        ui::{Area, Kind, Plate, Sheet, Style},
    },
};

pub(super) const REPLACE_SAVE: &str =
    "A saved game is not finished yet. Starting this one replaces it.";
const BUTTON: f32 = 54.0;

pub(super) fn notice(sheet: &mut Sheet, view: &View, notice: &str) {
    let mut room =
        frame(sheet, view, vec2(500.0, 220.0 + notice.len() as f32 * 0.6), "A word from Nancy");
    let button = room.cut_bottom(BUTTON, 8.0).at_most(200.0, BUTTON);
    sheet.text(room, notice, Style::plain(18.0));
    sheet.button(button, Plate::GOLD, (Art::IconTick, "OK", Intent::Close)).primary();
}

pub(super) fn replace_save(sheet: &mut Sheet, view: &View) {
    let mut room = frame(sheet, view, vec2(460.0, 240.0), "Start another game?");
    let [keep, replace] = room.cut_bottom(BUTTON, 8.0).columns(10.0);
    sheet.text(room, REPLACE_SAVE, Style::plain(18.0));
    sheet.button(keep, Plate::GOLD, (Art::IconUndo, "Keep it", Intent::Close)).primary();
    sheet.button(replace, Plate::CARD, (Art::IconTrowel, "Replace it", Intent::ReplaceSave));
}

pub(super) fn rename(sheet: &mut Sheet, view: &View, seat: Seat, problem: &str) {
    let mut room = frame(sheet, view, vec2(460.0, 256.0), "Gardener’s name");
    let mut line = room.cut_top(52.0, 4.0);
    sheet.icon(line.cut_left(48.0, 8.0), Art::emblem(seat));
    let field = sheet.plate(line, Plate::KEY).inset(12.0, 13.0);
    let name = view.settings.gardeners.get(seat.index()).map(|entrant| entrant.name.to_string());
    sheet.add(field, Kind::Field(name.unwrap_or_default()));
    let button = room.cut_bottom(BUTTON, 4.0).at_most(200.0, BUTTON);
    let (advice, style) = match problem {
        "" => (&*format!("Up to {} characters.", Name::LONGEST), Style::quiet(15.0)),
        _ => (problem, Style::bold(15.0).coloured(DARK_RED)),
    };
    sheet.text(room, advice, style);
    sheet.button(button, Plate::GOLD, (Art::IconTick, "OK", Intent::AcceptName));
}

pub(super) fn real_dice(sheet: &mut Sheet, view: &View, picked: [Option<Face>; 2]) {
    let mut room = frame(sheet, view, vec2(480.0, 310.0), "What did you roll?");
    let mut bottom = room.cut_bottom(BUTTON, 8.0);
    for (die, row) in room.rows::<2>(6.0).into_iter().enumerate() {
        for (cell, face) in row.columns::<6>(2.0).into_iter().zip(Face::ALL) {
            let label = format!("{} die: {}", ["First", "Second"][die], face.pips());
            let chosen = picked[die] == Some(face);
            let piece = sheet.control(cell, Intent::PickDie(die, face), label, |drawn| {
                pick(drawn, cell.square(), face, chosen, picked[die].is_some());
            });
            if face.pips() == 1 && picked.iter().position(Option::is_none) == Some(die) {
                piece.primary();
            }
        }
    }
    let dice = picked[0].zip(picked[1]).map(|(first, second)| Dice([first, second]));
    let enter = bottom.cut_right(130.0, 8.0);
    let reading = dice.map_or("Pick one die in each row".to_owned(), |dice| {
        format!("{dice}: {}", Outcome::of(dice.total()))
    });
    sheet.text(bottom, reading, Style::bold(17.0));
    sheet
        .button(enter, Plate::GOLD, (Art::IconTick, "OK", Intent::EnterDice))
        .primary()
        .faded_if(dice.is_none());
}

fn pick(drawn: &mut Sheet, area: Area, face: Face, chosen: bool, row_is_picked: bool) {
    if chosen {
        drawn.plate(area, Plate::LIT);
    }
    drawn.icon(area.inset(6.0, 6.0), Art::die(face)).faded_if(row_is_picked && !chosen);
}
