//! Watching a finished game again. Each position is the record cut short and loaded.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Awaited, Controller, Controllers, Move, review::OpensAt, table};
use crate::{
    bots::CostlyMove,
    record::Record,
    rules::Seat,
    window::{
        playback::Stage,
        state::{Mode, Screen, Settings, WindowSystems, intent::Seek},
    },
};

/// At normal speed.
const PAUSE_BETWEEN_STEPS: f32 = 0.5;
/// At any speed, since it is there to be watched.
const SHORTEST_PAUSE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (answer.in_set(WindowSystems::Decide), play_on.in_set(WindowSystems::Act)),
    );
}

/// Present in [`Mode::Replaying`].
#[derive(Resource, Clone)]
pub(crate) struct Replaying {
    pub(super) whole: Record,
    pub(crate) step: usize,
    pub(crate) pace: Pace,
    pub(super) mode_after: Mode,
    /// Whose review it was begun from, and goes back to.
    pub(super) review_of: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pace {
    Playing,
    Paused,
    /// It stays at this move, which a person is playing again.
    Trying(Box<CostlyMove>),
}

impl Replaying {
    pub(crate) fn new(whole: Record, mode_after: Mode) -> Self {
        Self { whole, step: 0, pace: Pace::Playing, mode_after, review_of: None }
    }

    /// The move that is being tried again, once the try is over.
    pub(crate) fn tried(&self, stage: &Stage) -> Option<&CostlyMove> {
        let Pace::Trying(costly) = &self.pace else { return None };
        (stage.offered.is_none() && stage.beat.is_none()).then_some(costly)
    }

    pub(crate) fn steps(&self) -> usize {
        self.whole.step_count()
    }
}

fn answer(mut commands: Commands, mut intents: MessageReader<Seek>) {
    let seeks: Vec<Seek> = intents.read().copied().collect();
    if !seeks.is_empty() {
        commands.queue(move |world: &mut World| seek(world, &seeks));
    }
}

fn play_on(
    time: Res<Time>,
    settings: Res<Settings>,
    awaited: Res<Awaited>,
    mut replay: If<ResMut<Replaying>>,
    mut moves: MessageWriter<Move>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut waited: Local<f32>,
) {
    let is_due = replay.pace == Pace::Playing && awaited.from(Controller::Replay).is_some();
    let Some(action) = replay.whole.action(replay.step).filter(|_| is_due) else {
        *waited = 0.0;
        return;
    };
    redraws.write(RequestRedraw);
    *waited += time.delta_secs();
    if *waited >= settings.preferences.speed.shorten(PAUSE_BETWEEN_STEPS).max(SHORTEST_PAUSE) {
        (replay.step, *waited) = (replay.step + 1, 0.0);
        moves.write(Move { by: Controller::Replay, action });
    }
}

/// A long record is slow to load, so all of a frame's presses share one load.
pub(super) fn seek(world: &mut World, seeks: &[Seek]) {
    if seeks.contains(&Seek::Begin) && !world.contains_resource::<Replaying>() {
        let whole = world.resource::<Record>().clone();
        world.insert_resource(Controllers::replaying(&whole.setup().roster));
        world.insert_resource(Replaying::new(whole, **world.resource::<State<Mode>>()));
    }
    let Some(mut replay) = world.get_resource_mut::<Replaying>() else { return };
    let Replaying { whole, step: from, pace, mode_after, review_of } = replay.clone();
    if seeks.contains(&Seek::Leave) {
        return leave(world, &whole, mode_after, review_of);
    }
    if matches!(pace, Pace::Trying(_)) {
        return;
    }
    for seek in seeks {
        (replay.step, replay.pace) = match seek {
            Seek::Begin => (0, Pace::Playing),
            Seek::PlayOrPause if replay.pace == Pace::Paused => (replay.step, Pace::Playing),
            Seek::PlayOrPause => (replay.step, Pace::Paused),
            Seek::First => (0, Pace::Paused),
            Seek::Back => (replay.step.saturating_sub(1), Pace::Paused),
            Seek::Forward => ((replay.step + 1).min(whole.step_count()), Pace::Paused),
            Seek::Last | Seek::Leave => (whole.step_count(), Pace::Paused),
        };
    }
    let to = replay.step;
    let is_awaited = world.resource::<Awaited>().from(Controller::Replay).is_some();
    match whole.action(from) {
        Some(action) if seeks == [Seek::Forward] && is_awaited => {
            world.write_message(Move { by: Controller::Replay, action });
        }
        _ if to == from && !seeks.contains(&Seek::Begin) => {}
        _ => table::show(world, &whole.cut(to), Mode::Replaying),
    }
}

fn leave(world: &mut World, whole: &Record, mode: Mode, review_of: Option<Seat>) {
    world.insert_resource(Controllers::at_this_screen(&whole.setup().roster));
    table::show(world, whole, mode);
    if let Some(seat) = review_of {
        world.insert_resource(OpensAt(seat));
        world.resource_mut::<NextState<Screen>>().set(Screen::Review);
    }
}
