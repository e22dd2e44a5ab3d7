//! The team has won: everyone holds hands on one podium, and the rabbit gets a carrot.

use bevy::math::{Vec2, vec2};

use super::Scene;
use crate::{
    album::TeamScore,
    rules::Seat,
    window::{
        art::{Art, Thumbnail},
        state::intent::Look,
        ui::{Area, Motion, Plate, Sheet, Size, Style, Toy, lettering, theme::*},
    },
    words::say,
};

/// Of a garden with its name under it.
const GARDEN_ASPECT: f32 = 0.8;
/// Figures this many of their widths apart hold hands.
const HAND_IN_HAND: f32 = 0.6;

pub(super) fn draw(sheet: &mut Sheet, mut area: Area, scene: &Scene) {
    let Scene { view, stage, .. } = *scene;
    let sky: Area = headline(sheet, &mut area, scene, Livery::RED, say!(view.words, "team-won"));
    nancy(sheet, sky, &[]);
    let seats: usize = stage.seats().count();
    let front: Area = Area { height: area.height * if seats > 5 { 0.68 } else { 0.55 }, ..area };
    let cell: Vec2 = front
        .inset(8.0, 8.0)
        .best_grid(seats, GARDEN_ASPECT, 6.0)
        .next()
        .map_or(Vec2::ZERO, |cell: Area| cell.fitting(GARDEN_ASPECT).size());
    // The podium is no larger than its gardens and those who stand on it need.
    let columns: usize = (((front.width - 10.0) / (cell.x + 6.0) + 0.01) as usize).clamp(1, seats);
    let rows: usize = seats.div_ceil(columns);
    let width: f32 = (seats.div_ceil(rows) as f32 * (cell.x * 1.15 + 6.0) + 16.0).max(cell.x * 1.9);
    let front: Area = area
        .cut_bottom(rows as f32 * (cell.y + 6.0) + 16.0, -2.0)
        .at_most(width.min(area.width - 8.0), f32::MAX);
    let top: Area = area
        .cut_bottom((front.height * 0.1).clamp(14.0, 30.0), 0.0)
        .centred(front.width + 8.0, (front.height * 0.1).clamp(14.0, 30.0));

    let room: Area = sheet.plate(front, Plate::GOLD.rounded(12.0)).inset(8.0, 5.5);
    sheet.plate(top, Plate::flat(SAND).outlined().rounded(8.0));
    let places: f32 = seats as f32 * HAND_IN_HAND + 0.95;
    let side: f32 = (top.width / places).min(area.height + top.height * 0.5);
    let mut ground: Vec2 = top.at(0.5, 0.45) + vec2(side * (0.42 - places / 2.0), side * 0.05);
    sheet
        .picture(Area::standing_on(ground, side * 0.85, side * 0.85), Art::RabbitWithCarrot)
        .moving(Motion::Bounce);
    for seat in stage.seats() {
        ground.x += side * HAND_IN_HAND;
        sheet.picture(Area::standing_on(ground, side, side), Art::figure(stage.face(seat)));
    }
    for (cell, seat) in room.rows_of(seats, rows, 6.0).zip(stage.seats()) {
        sheet.control(cell, Look::At(seat), scene.podium(seat).spoken(), |face: &mut Sheet| {
            garden(face, cell, scene, seat)
        });
    }
}

/// The ribbon with the running score under it. It takes its room from the top of `area`, and gives
/// back a square of sky beside it.
pub(super) fn headline(
    sheet: &mut Sheet,
    area: &mut Area,
    scene: &Scene,
    livery: Livery,
    title: String,
) -> Area {
    let is_low: bool = area.height < 330.0;
    let height: f32 = (area.height * 0.13).clamp(46.0, 88.0);
    area.cut_top(if is_low { 0.0 } else { height * 0.45 }, 0.0);
    let mut band: Area = area.cut_top(height, 2.0);
    let ribbon: Area = band.at_most(height * 5.6, height);
    let side: f32 = (ribbon.x - band.x - 8.0).min(area.height * 0.42);
    let sky: Area = Area::new(band.x.max(ribbon.x - side * 1.9), band.y, side, side);
    if let Some(TeamScore { team, rabbit }) = scene.team_score {
        let pill: Area = if is_low { band.cut_right(150.0, 0.0) } else { area.cut_top(34.0, 2.0) };
        let room: Area = sheet.plate(pill.at_most(150.0, 34.0), Plate::KEY.round()).inset(8.0, 3.0);
        let [ours, its]: [Area; 2] = room.columns(2.0);
        sheet.tally(ours, Art::IconTeamWin, team);
        sheet.tally(its, Art::IconRabbit, rabbit);
    }
    sheet.ribbon(ribbon, livery, |_| title);
    sky
}

/// She floats clear of those `below`, if there is room.
pub(super) fn nancy(sheet: &mut Sheet, sky: Area, below: &[Area]) {
    let under_her = below.iter().filter(|it: &&Area| it.overlap(sky).is_some());
    let side: f32 = under_her.map(|it: &Area| it.y - sky.y).fold(sky.width, f32::min);
    if side > 100.0 {
        sheet.toy(Area::new(sky.x, sky.y, side, side), Art::NancyBalloons, Toy::Nancy);
    }
}

/// Their name, and under it their award if that fits.
pub(super) fn label(sheet: &mut Sheet, mut area: Area, scene: &Scene, seat: Seat) {
    let tag: Area = area.cut_top(area.height.min(30.0), 1.0).at_most(150.0, 30.0);
    sheet.name_tag(tag, scene.stage.name(seat), scene.stage.livery(seat));
    let style: Style = Style::bold(Size::Body).centred();
    if let Some(award) = scene.awards[seat.index()]
        && let (title, _) = scene.view.words.award(award)
        && area.height >= Size::Small.line_height()
        && lettering::fits(&title, style, area.inset(4.0, 0.0))
    {
        let strip: Area = area.at_most(style.width_of(&title) + 16.0, area.height);
        sheet.plate(strip, Plate::flat(CREAM).round());
        sheet.text(area.inset(4.0, 0.0), title, style);
    }
}

pub(super) fn rosette(sheet: &mut Sheet, area: Area, scene: &Scene, seat: Seat) {
    if let Some(award) = scene.awards[seat.index()] {
        sheet.figure(area, Art::rosette(award.kind));
    }
}

fn garden(sheet: &mut Sheet, mut cell: Area, scene: &Scene, seat: Seat) {
    let words: Area = cell.cut_bottom(if cell.height > 170.0 { 52.0 } else { 22.0 }, 1.0);
    let frame: Area = cell.square();
    sheet.garden(
        frame,
        Thumbnail::plain(scene.stage.garden(seat).clone()),
        scene.stage.livery(seat).colour,
    );
    label(sheet, words, scene, seat);
    let height: f32 = (frame.height * 0.36).max(24.0);
    let foot: Vec2 = frame.at(0.0, 1.0) + vec2(height * 0.3, 0.0);
    rosette(sheet, Area::standing_on(foot, height, height), scene, seat);
}
