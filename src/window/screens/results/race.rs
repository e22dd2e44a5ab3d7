//! The end of a race: the winner on the podium, and an award for everyone else.

use super::{
    Scene, note,
    podium::{ASPECT, Podium},
};
use crate::{
    rules::Seat,
    window::{
        art::Art,
        screens::View,
        state::intent::Look,
        ui::{Area, Shape, Sheet, Toy},
    },
};

/// A narrower podium has no room for its award.
const NARROWEST_PODIUM: f32 = 150.0;

/// A sideways window has room for the `note` only under the winner.
pub(super) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    scene: &Scene,
    winner: Seat,
    note: Option<&str>,
    gap: f32,
) {
    let Scene { view, stage, .. } = *scene;
    let others: Vec<Seat> = stage.seats().filter(|&seat| seat != winner).collect();
    let rows: usize = if others.len() > 4 { others.len().div_ceil(2) } else { others.len() };
    let (mut centre, cells): (Area, Vec<Area>) = match view.viewport.shape {
        // Whoever has lost to a computer stands as tall as it does.
        _ if others.len() == 1 && stage.gardener(winner).bot.is_some() => {
            let [left, right]: [Area; 2] =
                area.at_most(area.height * 1.6, area.width * 0.95).columns(gap);
            (right, vec![left])
        }
        Shape::Wide => round_the_winner(sheet, area, others.len(), view),
        Shape::Upright => {
            let height: f32 = (rows as f32 * 92.0).min(area.height - 204.0).min(area.height * 0.6);
            let list: Area = area.cut_bottom(height, gap);
            // Nancy looks in beside the winner.
            (area.inset(36.0, 0.0), list.rows_of(others.len(), rows, gap).collect())
        }
        Shape::Sideways => {
            let list: Area =
                area.cut_right(area.width * if others.len() > 4 { 0.66 } else { 0.55 }, gap);
            let list: Area = list.at_most(list.width, rows as f32 * 96.0);
            (area, list.rows_of(others.len(), rows, gap).collect())
        }
    };
    if let Some(text) = note {
        note::draw(sheet, &mut centre, text);
    }
    for (seat, cell) in [(winner, centre)].into_iter().chain(others.into_iter().zip(cells)) {
        let podium: Podium = scene.podium(seat);
        sheet.control(cell, Look::At(seat), podium.spoken(), |face: &mut Sheet| {
            match podium.award {
                Some(award) if cell.height < 150.0 => podium.draw_low(face, cell, award),
                _ => podium.draw_tall(face, cell),
            }
        });
    }
}

/// The winner's place, and the others' on either side of it.
fn round_the_winner(
    sheet: &mut Sheet,
    mut area: Area,
    others: usize,
    view: &View,
) -> (Area, Vec<Area>) {
    let flank = (area.width - (area.width * 0.3).min(area.height * 0.58)) / 2.0 - 12.0;
    let mut flanks = [area.cut_left(flank, 12.0), area.cut_right(flank, 12.0)];
    let counts = [others / 2, others.div_ceil(2)];
    let [left, right] = flanks.each_mut().map(|flank| flank.cut_top(64.0, 0.0));
    let mut cells: Vec<Area> = Vec::new();
    for (mut flank, count) in flanks.into_iter().zip(counts) {
        let columns = ((flank.width / (NARROWEST_PODIUM + 8.0)) as usize).clamp(1, counts[1]);
        let rows = counts[1].div_ceil(columns);
        let width = (flank.width / columns as f32).min(280.0);
        match rows {
            _ if count == 0 => sheet.nancy(
                flank.cut_bottom(flank.height * 0.75, 0.0).inset(20.0, 0.0),
                Art::Nancy,
                view,
            ),
            1 => cells.extend(
                flank
                    .cut_bottom(flank.height.min(width / ASPECT), 0.0)
                    .at_most(width * count as f32, f32::MAX)
                    .grid(count, 1, 8.0),
            ),
            2 => cells.extend(
                flank
                    .rows_of(count, count.div_ceil(columns), 8.0)
                    .map(|cell| cell.at_most(width, flank.height / 2.0)),
            ),
            _ => cells.extend(flank.at_most(flank.width, count as f32 * 116.0).grid(1, count, 8.0)),
        }
    }
    let sky = Area::new(
        right.x,
        left.y,
        right.width - 70.0,
        cells.iter().map(|cell| cell.y).fold(f32::MAX, f32::min) - left.y,
    );
    if others > 1 && sky.height > 150.0 {
        sheet.toy(sky.at_most(260.0, 260.0), Art::NancyBalloons, Toy::Nancy);
    }
    (area, cells)
}
