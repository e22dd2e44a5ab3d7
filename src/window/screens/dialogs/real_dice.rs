//! Entering what two real dice show.

use bevy::math::vec2;

use super::{BUTTON, View, frame};
use crate::{
    rules::{Dice, Face},
    window::{
        art::Art,
        state::intent::Turn,
        ui::{Area, Plate, Sheet, Size, Style},
    },
    words::say,
};

pub(super) fn draw(sheet: &mut Sheet, view: &View, picked: [Option<Face>; 2]) {
    let words = &view.words;
    let mut room = frame(sheet, view, vec2(480.0, 310.0), &say!(words, "dice-title"));
    let mut bottom = room.cut_bottom(BUTTON, 8.0);
    for (die, row) in room.rows::<2>(6.0).into_iter().enumerate() {
        for (cell, face) in row.columns::<6>(2.0).into_iter().zip(Face::ALL) {
            let label = say!(words, "dice-face", die = die + 1, pips = face.pips());
            let chosen = picked[die] == Some(face);
            let piece = sheet.control(cell, Turn::PickDie(die, face), label, |drawn| {
                pick(drawn, cell.square(), face, chosen, picked[die].is_some());
            });
            // After one die, Enter must not guess the other.
            if (die, face.pips(), picked) == (0, 1, [None; 2]) {
                piece.primary();
            }
        }
    }
    let dice = picked[0].zip(picked[1]).map(|(first, second)| Dice([first, second]));
    let enter = bottom.cut_right(130.0, 8.0);
    let reading = dice.map_or_else(|| say!(words, "dice-pick"), |dice| words.dice_reading(dice));
    sheet.text(bottom, reading, Style::bold(Size::Large));
    sheet
        .button(enter, Plate::GOLD, (Art::IconTick, &say!(words, "ok"), Turn::EnterDice))
        .primary()
        .faded_if(dice.is_none());
}

fn pick(drawn: &mut Sheet, area: Area, face: Face, chosen: bool, row_is_picked: bool) {
    if chosen {
        drawn.plate(area, Plate::LIT);
    }
    drawn.icon(area.inset(6.0, 6.0), Art::die(face)).faded_if(row_is_picked && !chosen);
}
