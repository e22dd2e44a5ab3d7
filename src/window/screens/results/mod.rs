//! The end of a game: the winner on the podium, an award for everyone else, and ways to go on.

mod earned;
mod next_steps;
mod note;
pub(super) mod picture;
mod podium;

use bevy::prelude::*;

use self::{
    next_steps::NextSteps,
    podium::{ASPECT, Podium},
};
use super::View;
use crate::{
    album::Score,
    bots,
    bots::Award,
    rules::{Ending, Seat},
    window::{
        art::Art,
        playback::Stage,
        session::{Attempt, Standings},
        state::{
            Announcer, Dialog, Screen, WindowSystems,
            intent::{Look, Nav},
        },
        ui::{Area, Shape, Sheet, Toy, theme::*},
    },
    words::say,
};

/// A narrower podium has no room for its award.
const NARROWEST_PODIUM: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    let read_out = read_out.run_if(in_state(Screen::Results).and_then(resource_exists::<Attempt>));
    app.add_systems(
        Update,
        (read_out, note::read_out.run_if(in_state(Screen::Results))).in_set(WindowSystems::Draw),
    );
}

fn read_out(screen: Res<State<Screen>>, attempt: Res<Attempt>, mut announcer: Announcer) {
    if screen.is_changed() {
        announcer.say(|words| {
            let (stars, caption) = (u8::from(attempt.stars), earned::caption(words, &attempt));
            say!(words, "stars-spoken", stars = stars, caption = caption)
        });
    }
}

pub(super) fn draw(
    view: View,
    stage: Res<Stage>,
    standings: Res<Standings>,
    notes: note::Notes,
    next_steps: NextSteps,
) -> Sheet {
    let (mut drawn, words, stage) = (Sheet::default(), &*view.words, &*stage);
    let sheet = &mut drawn;
    let Some(Ending::Won(winner)) = stage.ending else { return drawn };
    let (shape, window) = (view.viewport.shape, view.viewport.area);
    let (margin, gap) = if shape == Shape::Wide { (16.0, 12.0) } else { (6.0, 5.0) };
    let widest = if shape == Shape::Upright { 620.0 } else { 1500.0 };
    let mut area = window.at_most(widest, 1000.0).inset(margin, margin);
    bunting(sheet, window);
    next_steps.draw(sheet, &mut area, &view, stage, gap);
    if let Some(attempt) = &next_steps.attempt {
        let height = if shape == Shape::Wide { 76.0 } else { 62.0 };
        earned::draw(sheet, area.cut_bottom(height, gap + 2.0), words, attempt);
    }

    let note: Option<String> = notes.text(stage, words);
    if let Some(text) = note.as_ref().filter(|_| shape != Shape::Sideways) {
        note::draw(sheet, &mut area, text);
    }

    let others: Vec<Seat> = stage.seats().filter(|&seat| seat != winner).collect();
    let (mut centre, cells) = match shape {
        Shape::Wide => round_the_winner(sheet, area, others.len(), &view),
        Shape::Upright => {
            let rows = if others.len() > 4 { others.len().div_ceil(2) } else { others.len() };
            let list = area.cut_bottom(
                (rows as f32 * 92.0).min(area.height - 204.0).min(area.height * 0.6),
                gap,
            );
            (area, list.rows_of(others.len(), rows, gap).collect())
        }
        Shape::Sideways => {
            let mut list =
                area.cut_right(area.width * if others.len() > 4 { 0.66 } else { 0.55 }, gap);
            let rows = if others.len() > 4 { others.len().div_ceil(2) } else { others.len() };
            list = list.at_most(list.width, rows as f32 * 96.0);
            (area, list.rows_of(others.len(), rows, gap).collect())
        }
    };

    if let Some(text) = note.filter(|_| shape == Shape::Sideways) {
        note::draw(sheet, &mut centre, &text);
    }
    let awards: Vec<Option<Award>> = bots::awards(stage);
    for (seat, cell) in [(winner, centre)].into_iter().chain(others.into_iter().zip(cells)) {
        let wins = match &next_steps.visit {
            Some(visit) => visit.seats().get(seat.index()).map_or(0, |it| it.wins),
            None => standings.score.as_ref().map_or(0, |score: &Score| score.wins[seat.index()]),
        };
        let podium = Podium { words, stage, seat, award: awards[seat.index()], wins };
        // The corners belong to Home and Menu.
        let pressed = if seat == winner {
            cell.inset((FINGER + 12.0).min(cell.width * 0.25), 0.0)
        } else {
            cell
        };
        sheet.control(pressed, Look::At(seat), podium.spoken(), |face| match podium.award {
            Some(award) if cell.height < 150.0 => podium.draw_low(face, cell, award),
            _ => podium.draw_tall(face, cell),
        });
    }

    let side = if shape == Shape::Wide { 56.0 } else { FINGER };
    let mut corners = Area {
        height: side,
        ..if shape == Shape::Sideways { centre } else { window.inset(margin, margin) }
    };
    sheet.round_button(
        corners.cut_left(side, 0.0),
        (Art::IconHome, &say!(words, "home"), Nav::GoTo(Screen::Home)),
    );
    sheet.round_button(
        corners.cut_right(side, 0.0),
        (Art::IconMenu, &say!(words, "menu"), Nav::Open(Dialog::Menu)),
    );
    drawn
}

pub(super) fn bunting(sheet: &mut Sheet, window: Area) {
    let strings = (window.width / 520.0).ceil();
    let row = Area { height: window.width / strings / Art::Bunting.aspect(), ..window };
    for string in row.grid(strings as usize, 1, 0.0) {
        sheet.picture(string, Art::Bunting);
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
