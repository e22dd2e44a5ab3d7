//! Every garden of a finished game, with no buttons, while its picture is taken.

use bevy::prelude::*;

use super::{bunting, podium::Podium};
use crate::{
    bots,
    window::{art::Art, playback::Stage, screens::View, ui::Sheet},
};

pub(crate) fn draw(view: View, stage: Res<Stage>) -> Sheet {
    let (mut sheet, window) = (Sheet::default(), view.viewport.area);
    let mut area = window.inset(8.0, 8.0);
    bunting(&mut sheet, window);
    if area.height > 400.0 {
        sheet.figure(area.cut_top(area.height * 0.16, 4.0), Art::Logo);
    }
    let (awards, mut seats) = (bots::awards(&stage), Vec::from_iter(stage.seats()));
    seats.sort_by_key(|&seat| stage.winner() != Some(seat));
    for (cell, seat) in area.best_grid(seats.len(), 0.8, 6.0).zip(seats) {
        let podium = Podium {
            words: &view.words,
            stage: &stage,
            seat,
            award: awards[seat.index()],
            wins: 0,
        };
        podium.draw_tall(&mut sheet, cell);
    }
    sheet
}
