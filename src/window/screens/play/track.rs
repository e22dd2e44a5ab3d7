//! The race: a stone for each square, and everyone as far along as they have planted.

use bevy::math::vec2;

use crate::{
    rules::Seat,
    window::{
        art::Art,
        playback::Stage,
        ui::{Area, Plate, Sheet, theme::*},
    },
};

/// In a large garden, one stone stands for several squares.
const CLOSEST_STONES: f32 = 11.0;
/// The share of its sprite's width that a head takes, ears and all.
const FACE: f32 = 0.84;

pub(super) fn draw(sheet: &mut Sheet, mut area: Area, stage: &Stage) {
    let (side, squares) = (area.height, stage.setup.plot.soil_area());
    area.cut_right(side * 0.42, 0.0);
    let path = Area { y: area.y + side * 0.5, height: side * 0.46, ..area };
    sheet.plate(path, Plate::flat(SAND).outlined().round());
    let course = path.inset(side * 0.42, 0.0).shifted(side * 0.08, 0.0);
    let along = |planted: usize| course.at(planted as f32 / squares as f32, 0.5);

    let every = (CLOSEST_STONES.max(side * 0.25) * squares as f32 / course.width).ceil() as usize;
    for stone in (0..squares).step_by(every) {
        sheet.picture(Area::around(along(stone), side * 0.24, side * 0.16), Art::TrackStone);
    }
    sheet.figure(
        Area::standing_on(along(squares) + vec2(side * 0.3, side * 0.12), side, side * 0.82),
        Art::FinishFlag,
    );

    let planted = |seat: Seat| squares - stage.squares_left(seat);
    let mut seats: Vec<Seat> = stage.seats().collect();
    seats.sort_by_key(|&seat| planted(seat));
    let places = seats.iter().map(|&seat| along(planted(seat)).x).collect();
    let mut leaders = stage.seats().filter(|&seat| stage.leads(seat));
    let sole_leader = leaders.next().filter(|_| leaders.next().is_none());
    let (width, lanes): (f32, usize) = size_of_heads(side, course.width, seats.len());
    let gap: f32 = width * FACE / lanes as f32;
    for (index, (seat, across)) in seats.into_iter().zip(spread(places, gap, course.x)).enumerate()
    {
        let is_behind: bool = lanes == 2 && index.is_multiple_of(2);
        let down: f32 = match lanes {
            1 => path.centre().y + side * 0.04,
            _ => area.y + side * if is_behind { 0.5 } else { 0.9 },
        };
        let foot = vec2(across, down);
        sheet.plate(
            Area::around(foot, width * 0.64, width * 0.33),
            Plate::flat(stage.livery(seat).colour).outlined().round(),
        );
        let head = Area::standing_on(foot + vec2(0.0, width * 0.14), width, width);
        sheet.icon(head, Art::head(stage.face(seat), stage.mood(seat)));
        if sole_leader == Some(seat) {
            sheet
                .icon(Area::around(head.at(0.22, 0.2), width * 0.44, width * 0.44), Art::IconCrown)
                .tilted(-24.0);
        }
    }
}

/// Their width, and in how many lanes they run, so that all together take half the course at most.
fn size_of_heads(height: f32, course: f32, seats: usize) -> (f32, usize) {
    let in_a_row: f32 = course * 0.5 / (FACE * (seats - 1).max(1) as f32);
    if in_a_row >= height * 0.56 {
        (in_a_row.min(height * 0.9), 1)
    } else {
        ((2.0 * in_a_row).min(height * 0.56), 2)
    }
}

/// Moves rising `places` at least `gap` apart: backwards from the leader, as far as `start` allows.
fn spread(mut places: Vec<f32>, gap: f32, start: f32) -> Vec<f32> {
    let mut most = f32::MAX;
    for place in places.iter_mut().rev() {
        *place = place.min(most);
        most = *place - gap;
    }
    let mut least = start;
    for place in &mut places {
        *place = place.max(least);
        least = *place + gap;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_that_share_a_stone_stand_apart_and_stay_on_the_track() {
        assert_eq!(
            spread(vec![0.0, 0.0, 50.0, 95.0, 100.0], 10.0, 0.0),
            [0.0, 10.0, 50.0, 90.0, 100.0]
        );
    }
}
