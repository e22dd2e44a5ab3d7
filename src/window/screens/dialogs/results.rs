//! All that can be done with a finished game, besides playing again.

use bevy::math::vec2;

use super::{View, frame};
use crate::{
    window::{
        playback::Stage,
        screens::{Entry, results::NextSteps},
        ui::{Area, Plate, Sheet},
    },
    words::say,
};

pub(super) fn more(sheet: &mut Sheet, view: &View, stage: &Stage, next_steps: &NextSteps) {
    let entries: Vec<Entry> = next_steps.lesser(view, stage);
    let rows: usize = entries.len().div_ceil(2);
    let room: Area =
        frame(sheet, view, vec2(520.0, 84.0 + rows as f32 * 78.0), &say!(view.words, "more"));
    for (cell, (icon, label, intent)) in
        room.inset(0.0, 3.0).rows_of(entries.len(), rows, 8.0).zip(entries)
    {
        sheet.button(cell, Plate::KEY, (icon, &label, intent));
    }
}
