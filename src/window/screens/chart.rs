//! The race, round by round: how full each garden was.

use bevy::math::Vec2;

use crate::{
    rules::Seat,
    window::{
        art::Art,
        playback::Stage,
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

/// A longer game is drawn through this many of its rounds.
const MOST_POINTS: usize = 40;

/// `race` has each seat's planted squares at the start and after each of its turns.
pub(super) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    stage: &Stage,
    race: &[Vec<usize>],
    chosen: Seat,
) {
    let (full, rounds) = (stage.setup.size.area(), stage.round as usize);
    let label = Style::quiet(Size::Small);
    sheet.text(area.cut_top(33.0, 8.0), say!(words, "chart-title"), Style::bold(Size::Body));
    let mut axis = area.cut_left(label.width_of(&full.to_string()) + 2.0, 8.0);
    area.cut_right(14.0, 0.0);
    let mut below = area.cut_bottom(17.0, 6.0);
    axis.cut_bottom(17.0, 0.0);
    sheet.text(axis.cut_top(17.0, 0.0).shifted(0.0, -8.0), full, label.right());
    sheet.text(axis.cut_bottom(17.0, 0.0), 0, label.right());
    sheet.text(below.cut_left(below.width / 2.0, 0.0), say!(words, "chart-start"), label);
    sheet.text(below, say!(words, "round", round = rounds), label.right());

    sheet.plate(area.inset(-4.0, -4.0), Plate::WELL.rounded(8.0));
    for height in [0.0, 1.0] {
        sheet.line(area.at(0.0, height), area.at(1.0, height), 2.0, CREAM_LIP);
    }
    let mut seats: Vec<Seat> = stage.seats().collect();
    seats.sort_by_key(|&seat| seat == chosen);
    let mut lines: Vec<(Seat, Vec<Vec2>)> = Vec::new();
    for seat in seats {
        let planted = &race[seat.index()];
        let last = planted.len() - 1;
        let points: Vec<Vec2> = (0..last)
            .step_by(rounds.div_ceil(MOST_POINTS))
            .chain([last])
            .map(|round| {
                area.at(round as f32 / rounds as f32, 1.0 - planted[round] as f32 / full as f32)
            })
            .collect();
        // The chosen line is edged in ink, and each ends in its emblem, so none is told by colour alone.
        let colour = stage.livery(seat).colour;
        let strokes: &[_] =
            if seat == chosen { &[(8.0, INK), (4.0, colour)] } else { &[(3.0, colour)] };
        for &(width, colour) in strokes {
            points.windows(2).for_each(|pair| sheet.line(pair[0], pair[1], width, colour));
        }
        lines.push((seat, points));
    }
    emblems(sheet, stage, &lines, chosen);
}

/// Each is at the end of its line or, where gardeners finish level, as near to it as there is room.
fn emblems(sheet: &mut Sheet, stage: &Stage, lines: &[(Seat, Vec<Vec2>)], chosen: Seat) {
    let mut taken: Vec<Area> = Vec::new();
    for (seat, points) in lines.iter().rev() {
        let side = if *seat == chosen { 30.0 } else { 22.0 };
        let backwards = points
            .windows(2)
            .rev()
            .flat_map(|pair| [0.0, 0.25, 0.5, 0.75].map(|part| pair[1].lerp(pair[0], part)));
        let spot = |point: Vec2| Area::around(point, side, side);
        let is_free = |spot: &Area| taken.iter().all(|other| other.overlap(*spot).is_none());
        let area = backwards.map(spot).find(is_free).unwrap_or(spot(points[points.len() - 1]));
        sheet.icon(area, Art::emblem(stage.face(*seat)));
        taken.push(area);
    }
}
