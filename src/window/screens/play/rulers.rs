//! The row and column numbers on the garden's edging.

use bevy::math::vec2;

use super::Scene;
use crate::{
    rules::{Item, Square},
    window::ui::{Area, Plate, Sheet, Size, Style, theme::*},
};

pub(super) fn draw(sheet: &mut Sheet, scene: &Scene) {
    let board = &scene.board;
    let side = (board.rail() * 0.95).round();
    // In a large garden only every so many have room, and the cursor's own comes first.
    let every = ((side + 3.0) / board.square_side()).ceil() as u8;
    let aimed = scene.aim.cursor;
    for line in 0..scene.stage.setup.size().side() {
        let middle = board.area_of(Item::Flower, Square::new(line, line)).centre();
        let ends = [
            (
                vec2(middle.x, board.soil.y - board.rail() / 2.0),
                aimed.map(|at| at.column),
                board.soil.centre().with_x(middle.x),
            ),
            (
                vec2(board.soil.x - board.rail() / 2.0, middle.y),
                aimed.map(|at| at.row),
                board.soil.centre().with_y(middle.y),
            ),
        ];
        for (centre, lit_line, on_soil) in ends {
            let lit = lit_line == Some(line);
            let crowded = lit_line.is_some_and(|lit| lit.abs_diff(line) < every);
            // The first row's and column's numbers would meet at the corner.
            let clear_of_posts = board.soil.inset(side * 0.25, side * 0.25).contains(on_soil);
            if (lit && board.soil.contains(on_soil))
                || (clear_of_posts && line.is_multiple_of(every) && !crowded)
            {
                let disc = Area::around(centre, side + 2.0, side + 2.0);
                if lit {
                    sheet.plate(disc, Plate::KEY.round());
                }
                let style = Style::plain(Size::nearest(side * 0.45)).centred();
                sheet.text(
                    disc,
                    line,
                    style.coloured(if lit {
                        INK
                    } else {
                        scene.stage.livery(board.seat).lettering
                    }),
                );
            }
        }
    }
}
