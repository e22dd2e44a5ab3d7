//! Watching a finished game again. Each position is the record cut short and loaded.

use bevy::{prelude::*, window::RequestRedraw};

use super::OpensAt;
use crate::{
    bots::CostlyMove,
    record::Record,
    rules::Seat,
    window::{
        playback::Stage,
        session::{Awaited, Controller, Controllers, Move, ShowPosition},
        state::{Mode, Settings, WindowSystems, intent::Seek},
    },
};

/// At normal speed.
const PAUSE_BETWEEN_STEPS: f32 = 0.5;
/// At any speed, since it is there to be watched.
const SHORTEST_PAUSE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (answer.in_set(Seeking).in_set(WindowSystems::Decide), play_on.in_set(WindowSystems::Act)),
    );
}

/// The part of [`WindowSystems::Decide`] that answers [`Seek`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seeking;

/// Present in [`Mode::Replaying`].
#[derive(Resource, Clone)]
pub(crate) struct Replaying {
    pub(crate) whole: Record,
    pub(crate) step: usize,
    pub(crate) pace: Pace,
    pub(crate) mode_after: Mode,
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

    fn seek(&mut self, seek: Seek) {
        self.step = match seek {
            Seek::Begin | Seek::First => 0,
            Seek::PlayOrPause => self.step,
            Seek::Back => self.step.saturating_sub(1),
            Seek::Forward => (self.step + 1).min(self.steps()),
            Seek::Last | Seek::Leave => self.steps(),
        };
        let plays: bool =
            seek == Seek::Begin || (seek == Seek::PlayOrPause && self.pace == Pace::Paused);
        self.pace = if plays { Pace::Playing } else { Pace::Paused };
    }

    pub(super) fn position(&self) -> ShowPosition {
        ShowPosition::Of(self.whole.cut(self.step).into(), Mode::Replaying)
    }

    /// The way back is then to the results, whichever garden is being looked at.
    pub(crate) fn is_over(&self) -> bool {
        self.step == self.steps()
    }

    pub(crate) fn steps(&self) -> usize {
        self.whole.step_count()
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
    let is_due = replay.pace == Pace::Playing && awaited.by(Controller::Replay).is_some();
    let Some(action) = replay.whole.action(replay.step).filter(|_| is_due) else {
        *waited = 0.0;
        return;
    };
    redraws.write(RequestRedraw);
    *waited += time.delta_secs();
    if *waited >= settings.preferences.speed.shorten(PAUSE_BETWEEN_STEPS).max(SHORTEST_PAUSE) {
        replay.step += 1;
        *waited = 0.0;
        moves.write(Move { by: Controller::Replay, action });
    }
}

/// A long record is slow to load, so all of a frame's presses share one load.
fn answer(
    mut commands: Commands,
    mut intents: MessageReader<Seek>,
    mode: If<Res<State<Mode>>>,
    record: If<Res<Record>>,
    replaying: Option<Res<Replaying>>,
    awaited: Res<Awaited>,
) {
    let seeks: Vec<Seek> = intents.read().copied().collect();
    let mut replay: Replaying = match replaying {
        Some(replaying) if !seeks.is_empty() => replaying.clone(),
        None if seeks.contains(&Seek::Begin) => {
            commands.insert_resource(Controllers::replaying(&record.setup().roster));
            Replaying::new(record.clone(), *mode.get())
        }
        _ => return,
    };
    if seeks.contains(&Seek::Leave) {
        return leave(&mut commands, replay);
    }
    if matches!(replay.pace, Pace::Trying(_)) {
        return;
    }
    let from: usize = replay.step;
    for &seek in &seeks {
        replay.seek(seek);
    }
    let is_one_step: bool = seeks == [Seek::Forward] && awaited.by(Controller::Replay).is_some();
    if let Some(action) = replay.whole.action(from).filter(|_| is_one_step) {
        commands.write_message(Move { by: Controller::Replay, action });
    } else if replay.step != from || seeks.contains(&Seek::Begin) {
        commands.write_message(replay.position());
    }
    commands.insert_resource(replay);
}

fn leave(commands: &mut Commands, Replaying { whole, mode_after, review_of, .. }: Replaying) {
    commands.insert_resource(Controllers::at_this_screen(&whole.setup().roster));
    match review_of {
        Some(seat) => {
            commands.insert_resource(OpensAt(seat));
            commands.write_message(ShowPosition::Review(whole.into(), mode_after));
        }
        None => {
            commands.write_message(ShowPosition::Of(whole.into(), mode_after));
        }
    }
}
