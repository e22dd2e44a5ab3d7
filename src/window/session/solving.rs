//! Solving the gardens that are about to matter, and working out their head starts, a part of each
//! frame at a time.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, window::RequestRedraw};

use super::{Planned, Standings};
use crate::{
    bots,
    bots::Steps,
    rules::{Position, Seat},
    window::{
        playback::Stage,
        state::{Screen, WindowSystems},
    },
};

const LADDERS_KEPT: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solving>().add_systems(Update, solve.in_set(WindowSystems::Arrange));
}

#[derive(Resource, Default)]
pub(crate) struct Solving {
    /// The set-up or the results still lack something that they need.
    pub(crate) is_busy: bool,
    /// By bare garden, the latest last.
    ladders: Vec<(Position, Steps)>,
}

impl Solving {
    pub(crate) fn steps(&self, bare: &Position) -> Option<&Steps> {
        self.ladders.iter().find(|(garden, _)| garden == bare).map(|(_, steps)| steps)
    }

    /// The same, worked out now if need be.
    pub(crate) fn steps_now(&mut self, bare: &Position) -> &Steps {
        if self.steps(bare).is_none() {
            self.ladders.drain(..(self.ladders.len() + 1).saturating_sub(LADDERS_KEPT));
            self.ladders.push((*bare, Steps::of(bare)));
        }
        self.steps(bare).expect("it has just been added")
    }
}

/// Repeats `slice` until it gives something, or has had its share of a frame. A slow device's frames
/// are long, and so are its shares.
pub(super) fn for_a_while<T>(time: &Time<Real>, mut slice: impl FnMut() -> Option<T>) -> Option<T> {
    let share = (time.delta() / 3).clamp(Duration::from_millis(3), Duration::from_millis(40));
    let began = Instant::now();
    loop {
        match slice() {
            None if began.elapsed() < share => {}
            outcome => return outcome,
        }
    }
}

pub(super) fn solve(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    standings: Res<Standings>,
    planned: Planned,
    stage: Option<Res<Stage>>,
    mut solving: ResMut<Solving>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    // Each with whether its head starts are wanted too.
    let wanted: Vec<(Position, bool)> = match (**screen, stage) {
        (Screen::SetUp | Screen::Lobby, _) => {
            planned.draft().gardens_with_head_starts().map(|bare: Position| (bare, true)).collect()
        }
        (_, Some(stage)) => {
            let has_steps = |seat: Seat| {
                *screen == Screen::Results
                    && super::results::needs_steps(seat, &stage.setup, &standings)
            };
            stage.seats().map(|seat| (stage.setup.bare_garden(seat), has_steps(seat))).collect()
        }
        _ => Vec::new(),
    };
    let is_solved = || wanted.iter().all(|(garden, _)| bots::prepare(garden)).then_some(());
    let is_busy = for_a_while(&time, is_solved).is_none();
    if is_busy {
        redraws.write(RequestRedraw);
    }
    // So that making room for one of these never drops another.
    solving
        .bypass_change_detection()
        .ladders
        .sort_by_key(|(bare, _)| wanted.contains(&(*bare, true)));
    for (garden, _) in wanted.iter().filter(|&&(_, has_steps)| has_steps && !is_busy) {
        if solving.steps(garden).is_none() {
            solving.steps_now(garden);
        }
    }
    solving.reborrow().map_unchanged(|solving| &mut solving.is_busy).set_if_neq(is_busy);
}
