//! How a game went: each gardener's chance of winning turn by turn, or else how full each garden was.

use bevy::math::{Vec2, vec2};

use crate::{
    bots::Chances,
    game::Meal,
    rules::Seat,
    window::{
        art::Art,
        playback::Stage,
        session::Chart,
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

/// A longer line is drawn through about this many of its points.
const MOST_POINTS: usize = 60;
const LABEL: Style = Style::quiet(Size::Small);

pub(crate) fn draw(
    sheet: &mut Sheet,
    area: Area,
    words: &Words,
    stage: &Stage,
    chart: &Chart,
    chosen: Seat,
) {
    match chart {
        Chart::Working(_) => {
            sheet.text(area, say!(words, "chart-working"), Style::quiet(Size::Large).centred());
        }
        Chart::Chances(all) => chances(sheet, area, words, stage, all, chosen),
        Chart::Race(race) => {
            let (full, rounds) = (stage.setup.plot.soil_area(), stage.round as usize);
            let area = axes(
                sheet,
                area,
                words,
                stage,
                say!(words, "chart-title"),
                [full.to_string(), 0.to_string()],
            );
            let point = |(round, &planted): (usize, &usize)| {
                area.at(round as f32 / rounds as f32, 1.0 - planted as f32 / full as f32)
            };
            let lines = lines(sheet, stage, chosen, |seat| {
                race[seat.index()].iter().enumerate().map(point).collect()
            });
            emblems(sheet, stage, &lines, chosen);
        }
    }
}

/// The turn that did most for the winner.
fn turning_point(words: &Words, stage: &Stage, chances: &Chances) -> Option<String> {
    let turn = &stage.turns[chances.turning_point(stage.seat)? - 1];
    Some(say!(words, "chart-turning-point", round = turn.round))
}

fn chances(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    stage: &Stage,
    chances: &Chances,
    chosen: Seat,
) {
    if let Some(caption) = turning_point(words, stage, chances) {
        let mut key = area.cut_bottom(20.0, 2.0);
        sheet.plate(key.cut_left(14.0, 6.0), Plate::flat(GOLD).rounded(3.0));
        sheet.text(key, caption, Style::bold(Size::Body));
    }
    let ends = [100, 0].map(|percent| say!(words, "percent", percent = percent));
    let area = axes(sheet, area, words, stage, say!(words, "chart-chances"), ends);
    let turns = chances.by_seat[0].len() - 1;
    let point = |seat: Seat, turn: usize| {
        area.at(turn as f32 / turns as f32, 1.0 - chances.by_seat[seat.index()][turn] as f32)
    };
    if let Some(turn) = chances.turning_point(stage.seat) {
        let [from, to] = [turn - 1, turn].map(|turn| point(chosen, turn).x);
        let band = Area::around(
            vec2(from.midpoint(to), area.centre().y),
            (to - from).max(6.0),
            area.height,
        );
        sheet.plate(band, Plate::flat(GOLD).rounded(3.0));
    }
    let lines =
        lines(sheet, stage, chosen, |seat| (0..=turns).map(|turn| point(seat, turn)).collect());
    let bites = (1..)
        .zip(stage.finished_turns())
        .filter(|(_, turn)| matches!(turn.meal, Some(Meal::Ate { .. })));
    for (number, turn) in bites {
        let side = if turn.seat == chosen { 26.0 } else { 17.0 };
        sheet.icon(Area::around(point(turn.seat, number), side, side), Art::IconRabbit);
    }
    emblems(sheet, stage, &lines, chosen);
}

/// Gives back the room that the lines have.
fn axes(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    stage: &Stage,
    title: String,
    [top, foot]: [String; 2],
) -> Area {
    sheet.text(area.cut_top(33.0, 8.0), title, Style::bold(Size::Body));
    let mut axis = area.cut_left(LABEL.width_of(&top) + 2.0, 8.0);
    area.cut_right(14.0, 0.0);
    let mut below = area.cut_bottom(17.0, 6.0);
    axis.cut_bottom(17.0, 0.0);
    sheet.text(axis.cut_top(17.0, 0.0).shifted(0.0, -8.0), top, LABEL.right());
    sheet.text(axis.cut_bottom(17.0, 0.0), foot, LABEL.right());
    sheet.text(below.cut_left(below.width / 2.0, 0.0), say!(words, "chart-start"), LABEL);
    sheet.text(below, say!(words, "round", round = stage.round), LABEL.right());

    sheet.plate(area.inset(-4.0, -4.0), Plate::WELL.rounded(8.0));
    for height in [0.0, 1.0] {
        sheet.line(area.at(0.0, height), area.at(1.0, height), 2.0, CREAM_LIP);
    }
    area
}

/// Gives back what it drew, the chosen line last.
fn lines(
    sheet: &mut Sheet,
    stage: &Stage,
    chosen: Seat,
    points_of: impl Fn(Seat) -> Vec<Vec2>,
) -> Vec<(Seat, Vec<Vec2>)> {
    let mut seats: Vec<Seat> = stage.seats().collect();
    seats.sort_by_key(|&seat| seat == chosen);
    let line = |seat: Seat| {
        let all = points_of(seat);
        let last = all.len() - 1;
        let points: Vec<Vec2> = (0..last)
            .step_by(all.len().div_ceil(MOST_POINTS))
            .chain([last])
            .map(|index| all[index])
            .collect();
        // The chosen line is edged in ink, and each ends in its emblem, so none is told by colour alone.
        let colour = stage.livery(seat).colour;
        let strokes: &[_] =
            if seat == chosen { &[(8.0, INK), (4.0, colour)] } else { &[(3.0, colour)] };
        for &(width, colour) in strokes {
            for pair in points.windows(2) {
                sheet.line(pair[0], pair[1], width, colour);
            }
        }
        (seat, points)
    };
    seats.into_iter().map(line).collect()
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
