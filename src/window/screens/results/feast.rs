//! The rabbit has won: it sleeps off its feast at dusk, and everyone cheers it.

use bevy::math::{Vec2, vec2};

use super::{Scene, team};
use crate::{
    game::Plant,
    rules::{Creature, Seat},
    window::{
        art::Art,
        state::intent::Look,
        ui::{Area, Motion, Sheet, theme::*},
    },
    words::say,
};

/// Of a gardener with a rosette above and a name below.
const GUEST_ASPECT: f32 = 0.56;
const LARGEST_GUEST: f32 = 190.0;
/// A second row would stand in the sky, so it is kept for guests who would be narrower than this.
const SMALLEST_IN_ONE_ROW: f32 = 64.0;
/// How far the plates reach above their row, in its heights.
const PLATES_RISE: f32 = 0.2;

pub(super) fn draw(sheet: &mut Sheet, mut area: Area, scene: &Scene) {
    let Scene { view, stage, .. } = *scene;
    let moon: f32 = (area.height * 0.12).min(area.width * 0.16);
    sheet.icon(
        Area::new(area.right() - moon * 1.3, area.y + area.height * 0.2, moon, moon),
        Art::Moon,
    );
    let sky: Area = team::headline(
        sheet,
        &mut area,
        scene,
        Livery::of(Creature::Snail),
        say!(view.words, "results-feast"),
    );

    let seats: usize = stage.seats().count();
    let is_upright: bool = area.width < area.height * 1.2;
    let plates: Area = area.cut_bottom((area.height * 0.13).min(area.width * 0.13), 0.0);
    let upright_row: f32 = area.height * if seats > 5 { 0.52 } else { 0.4 };
    area.cut_bottom(plates.height * PLATES_RISE, 0.0);
    let (bed, guests): (Area, Vec<Area>) = if is_upright {
        let row: Area = area.cut_bottom(upright_row, 0.0);
        (area, standing(row, seats))
    } else {
        let flank: f32 =
            (area.width - area.height.min(area.width * if seats > 4 { 0.3 } else { 0.45 })) / 2.0;
        let [mut left, mut right]: [Area; 2] =
            [area.cut_left(flank, 0.0), area.cut_right(flank, 0.0)];
        let counts: [usize; 2] = [seats.div_ceil(2), seats / 2];
        let width: f32 = flank.min(counts[0] as f32 * LARGEST_GUEST);
        let each: f32 = width / counts[0] as f32;
        let one_row: f32 = guest_height(each) + 2.0;
        let height: f32 =
            if each < SMALLEST_IN_ONE_ROW { area.height } else { one_row.min(area.height) };
        let [left, right]: [Area; 2] = [left.cut_right(width, 0.0), right.cut_left(width, 0.0)]
            .map(|mut side: Area| side.cut_bottom(height, 0.0));
        (area, [standing(left, counts[0]), standing(right, counts[1])].concat())
    };

    team::nancy(sheet, sky, &guests);

    let reach: f32 = guests
        .iter()
        .map(|it: &Area| (it.centre().x - plates.centre().x).abs() + it.width * 0.8)
        .fold(bed.width * 0.6, f32::max);
    let mut cloth: Area = plates.at_most(2.0 * reach, plates.height);
    let row: Area = cloth.inset(cloth.width * 0.03, 0.0).shifted(0.0, -plates.height * PLATES_RISE);
    cloth.cut_top(bed.at(0.5, 0.82).y - cloth.y, 0.0);
    sheet.picture(cloth, Art::PicnicCloth);
    let rabbit: Area = sheet.figure(bed, Art::RabbitStuffed).area;
    for (across, down, size) in [(0.8, 0.26, 0.07), (0.88, 0.17, 0.1), (0.95, 0.08, 0.13)] {
        let side: f32 = rabbit.width * size;
        sheet
            .icon(Area::around(rabbit.at(across - size / 2.0, down), side, side), Art::RabbitSnore)
            .moving(Motion::Bounce);
    }
    for (cell, seat) in guests.into_iter().zip(stage.seats()) {
        sheet.control(cell, Look::At(seat), scene.podium(seat).spoken(), |face: &mut Sheet| {
            guest(face, cell, scene, seat)
        });
    }
    eaten(sheet, row, scene);
}

fn guest_height(width: f32) -> f32 {
    width / GUEST_ASPECT + 20.0
}

/// Places for so many, as low in `area` as they go.
fn standing(mut area: Area, count: usize) -> Vec<Area> {
    let Some(cell) = area.best_grid(count.max(1), GUEST_ASPECT, 2.0).next().filter(|_| count > 0)
    else {
        return Vec::new();
    };
    let rows: usize = ((area.height + 2.0) / (cell.height + 2.0)).round() as usize;
    let width: f32 = cell.width.min(LARGEST_GUEST);
    let height: f32 = cell.height.min(guest_height(width));
    let block: Area = area.cut_bottom(area.height.min(rows as f32 * (height + 2.0)), 0.0);
    block
        .at_most(count.div_ceil(rows) as f32 * (width + 2.0), block.height)
        .rows_of(count, rows, 2.0)
        .collect()
}

fn guest(sheet: &mut Sheet, mut cell: Area, scene: &Scene, seat: Seat) {
    let words: Area = cell.cut_bottom(if cell.height > 200.0 { 52.0 } else { 22.0 }, 0.0);
    let side: f32 = (cell.width * 1.15).min(cell.height * 0.78);
    let ground: Vec2 = cell.at(0.5, 1.0);
    let window: Area = scene.view.viewport.area;
    let side: f32 = side.min(2.0 * (ground.x - window.x).min(window.right() - ground.x));
    sheet.picture(Area::standing_on(ground, side, side), Art::figure(scene.stage.face(seat)));
    let height: f32 = (cell.height - side * 0.95).min(side * 0.42);
    team::rosette(
        sheet,
        Area::standing_on(ground - vec2(0.0, side * 0.95), height, height),
        scene,
        seat,
    );
    team::label(sheet, words, scene, seat);
}

/// As many of its last bites as the row holds.
fn eaten(sheet: &mut Sheet, row: Area, scene: &Scene) {
    let aspect: f32 = Art::Plate.aspect();
    let most: usize = (row.width / (row.height * aspect * 0.6)) as usize;
    let bites: &[Plant] = &scene.stage.bites[scene.stage.bites.len().saturating_sub(most)..];
    for (cell, &plant) in
        row.fitting(aspect * bites.len() as f32).grid(bites.len(), 1, 0.0).zip(bites)
    {
        sheet.picture(cell, scene.view.varieties.food(plant));
    }
}
