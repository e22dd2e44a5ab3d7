//! The end of a game: who won, what everyone has earned, and ways to go on.

mod earned;
mod feast;
mod next_steps;
mod note;
pub(super) mod picture;
mod podium;
mod race;
mod team;

use bevy::prelude::*;

pub(super) use self::next_steps::NextSteps;
use self::podium::Podium;
use super::View;
use crate::{
    album::{Score, TeamScore},
    bots,
    bots::Award,
    net::SeatState,
    rules::{Ending, Seat},
    window::{
        art::Art,
        playback::Stage,
        session::{Attempt, Standings},
        state::{Announcer, Screen, WindowSystems},
        ui::{Area, Shape, Sheet},
    },
    words::say,
};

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

/// What the picture of any ending is drawn from.
struct Scene<'a> {
    view: &'a View<'a>,
    stage: &'a Stage,
    /// This and `wins` are by seat.
    awards: Vec<Option<Award>>,
    wins: Vec<u32>,
    team_score: Option<TeamScore>,
}

impl Scene<'_> {
    fn podium(&self, seat: Seat) -> Podium<'_> {
        let (award, wins): (Option<Award>, u32) =
            (self.awards[seat.index()], self.wins.get(seat.index()).copied().unwrap_or(0));
        Podium { words: &self.view.words, stage: self.stage, seat, award, wins }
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
    let Some(ending) = stage.ending else { return drawn };
    let (shape, window) = (view.viewport.shape, view.viewport.area);
    let (margin, gap) = if shape == Shape::Wide { (16.0, 12.0) } else { (6.0, 5.0) };
    let widest = if shape == Shape::Upright { 620.0 } else { 1500.0 };
    let mut area = window.at_most(widest, 1000.0).inset(margin, margin);
    if ending != Ending::RabbitWon {
        bunting(sheet, window);
    }
    next_steps.draw(sheet, &mut area, &view, stage, gap);
    if let Some(attempt) = &next_steps.attempt {
        let height = if shape == Shape::Wide { 76.0 } else { 62.0 };
        earned::draw(sheet, area.cut_bottom(height, gap + 2.0), words, attempt);
    }
    let mut note: Option<String> = notes.text(stage, words);
    if let Some(text) = note.take_if(|_| shape != Shape::Sideways || stage.setup.is_team()) {
        note::draw(sheet, &mut area, &text);
    }

    let wins: Vec<u32> = match (&next_steps.visit, &standings.score) {
        _ if stage.setup.is_team() => Vec::new(),
        (Some(visit), _) => visit.seats().iter().map(|seat: &SeatState| seat.wins).collect(),
        (None, Some(Score { wins, .. })) => wins.clone(),
        (None, None) => Vec::new(),
    };
    let scene: Scene = Scene {
        view: &view,
        stage,
        awards: bots::awards(stage),
        wins,
        team_score: standings.team_score,
    };
    match ending {
        Ending::Won(winner) => race::draw(sheet, area, &scene, winner, note.as_deref(), gap),
        Ending::TeamWon => team::draw(sheet, area, &scene),
        Ending::RabbitWon => feast::draw(sheet, area, &scene),
    }
    drawn
}

pub(super) fn bunting(sheet: &mut Sheet, window: Area) {
    let strings = (window.width / 520.0).ceil();
    let row = Area { height: window.width / strings / Art::Bunting.aspect(), ..window };
    for string in row.grid(strings as usize, 1, 0.0) {
        sheet.picture(string, Art::Bunting);
    }
}
