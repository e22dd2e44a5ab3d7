//! In a round played at once, each seat's turns are told on a stage of its own, at their own pace.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Cue, Playback, Stage};
use crate::{
    game::{Fact, Told},
    rules::Seat,
    window::state::{Announcer, Mode, Screen, Settings, Speed, WindowSystems},
};

pub(super) fn plugin(app: &mut App) {
    let play = play.in_set(WindowSystems::Play).run_if(in_state(Screen::Play));
    app.add_systems(Update, (play, share_gardens.in_set(WindowSystems::Follow)));
}

#[derive(Resource)]
pub(crate) struct Sideshows {
    /// By seat.
    shows: Vec<(Stage, Playback)>,
    /// The seat whose turns the [`Stage`] resource tells. A device that only watches has none.
    pub(crate) on_board: Option<Seat>,
}

impl Sideshows {
    /// `opening` ends with the roll-off.
    pub(crate) fn new(opening: &[Fact]) -> Self {
        let told: Told = Told::of(opening);
        let show = |_: Seat| (Stage::new(told.clone()), Playback::default());
        Self { shows: told.seats().map(show).collect(), on_board: None }
    }

    /// It knows only that seat's turns and garden.
    pub(crate) fn stage(&self, seat: Seat) -> &Stage {
        &self.shows[seat.index()].0
    }

    /// From 0 to 1, through that seat's beat.
    pub(crate) fn progress(&self, seat: Seat) -> f32 {
        self.shows[seat.index()].1.progress()
    }

    pub(crate) fn has_caught_up(&self, seat: Seat) -> bool {
        self.shows[seat.index()].1.has_caught_up(Mode::Online)
    }

    pub(crate) fn tell(&mut self, seat: Seat, facts: &[Fact]) {
        for fact in facts {
            self.shows[seat.index()].1.tell(fact);
        }
    }

    /// `facts` are the opening's and that seat's own.
    pub(crate) fn restage(&mut self, seat: Seat, facts: &[Fact]) {
        self.shows[seat.index()] = (Stage::new(Told::of(facts)), Playback::default());
    }
}

/// Only a device that watches hears them, since a player has their own turn to follow.
fn play(
    time: Res<Time>,
    settings: Res<Settings>,
    mut sideshows: If<ResMut<Sideshows>>,
    mut cues: MessageWriter<Cue>,
    mut announcer: Announcer,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Sideshows { shows, on_board } = &mut **sideshows;
    let pace: (Speed, Mode) = (settings.preferences.speed, Mode::Online);
    for (stage, playback) in shows {
        if playback.has_caught_up(Mode::Online) && stage.beat.is_none() {
            continue;
        }
        playback.advance(time.delta_secs(), pace, &mut &mut *stage, |cue: Cue, stage: &Stage| {
            if on_board.is_none() {
                cue.give(stage, &mut cues, &mut announcer);
            }
        });
        redraws.write(RequestRedraw);
    }
}

/// So that the race track, and a closer look at a garden, are as in any game.
fn share_gardens(sideshows: If<Res<Sideshows>>, mut stage: If<ResMut<Stage>>) {
    for seat in stage.seats().filter(|&seat: &Seat| sideshows.on_board != Some(seat)) {
        if stage.garden(seat) != sideshows.stage(seat).garden(seat) {
            stage.told.take_garden_from(sideshows.stage(seat), seat);
        }
    }
}
