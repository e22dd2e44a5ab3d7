//! The beats that wait, and the clock that tells them.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Beat, Stage};
use crate::{
    game::{Fact, Told},
    window::{
        state::{Announcer, InMatch, Mode, Settings, WindowSystems, no_dialog},
        ui::MotionClock,
    },
    words::Manner,
};

/// At normal speed, the least time for another garden to slide in.
const SLIDE_SECONDS: f32 = 0.3;

pub(crate) fn plugin(app: &mut App) {
    let play = (play_beats, keep_time).chain().run_if(no_dialog);
    app.init_resource::<Playback>()
        .add_message::<Cue>()
        .add_message::<Restage>()
        .add_systems(OnExit(InMatch), clear_stage)
        .add_systems(Update, restage.in_set(RestageSystems).in_set(WindowSystems::Load))
        .add_systems(Update, (queue_facts, play).chain().in_set(WindowSystems::Play));
}

/// A beat has begun, for sounds and particles.
#[derive(Message)]
pub(crate) struct Cue {
    pub(crate) beat: Beat,
    /// It is over already, because someone is in a hurry.
    pub(crate) skipped: bool,
}

#[derive(Resource, Default)]
pub(crate) struct Playback {
    queue: VecDeque<Beat>,
    elapsed: f32,
    length: f32,
    skipping: bool,
}

impl Playback {
    pub(crate) fn is_playing(&self) -> bool {
        self.elapsed < self.length
    }

    /// Whether the stage shows all that there is to show.
    pub(crate) fn has_caught_up(&self, mode: Mode) -> bool {
        !self.is_playing() && !self.has_a_beat(mode)
    }

    pub(crate) fn skip(&mut self) {
        self.skipping = true;
    }

    fn has_a_beat(&self, mode: Mode) -> bool {
        match (self.queue.len(), self.queue.front()) {
            (1, Some(Beat::Fact(last))) => !is_held(last, mode),
            (beats, _) => beats > 0,
        }
    }
}

/// In a replay, each move stays in view until the next.
fn is_held(last: &Fact, mode: Mode) -> bool {
    mode == Mode::Replaying && matches!(last, Fact::TurnBegan { .. })
}

/// Shows a match that was just loaded, with no animation.
#[derive(Message)]
pub(crate) struct Restage {
    /// From its start.
    pub(crate) facts: Vec<Fact>,
    pub(crate) mode: Mode,
}

/// The part of [`WindowSystems::Load`] that answers [`Restage`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RestageSystems;

fn restage(mut commands: Commands, mut loads: ResMut<Messages<Restage>>, mut announcer: Announcer) {
    let Some(Restage { mut facts, mode }) = loads.drain().last() else { return };
    let held: Option<Fact> = facts.pop_if(|last: &mut Fact| is_held(last, mode));
    let mut stage: Stage = Stage::new(Told::of(&facts));
    stage.sets_rival_aside &= mode == Mode::Playing;
    // Whose turn it is, and what has happened in it.
    let begins = |fact: &Fact| matches!(fact, Fact::TurnBegan { .. }) || fact.ending().is_some();
    for fact in &facts[facts.iter().rposition(begins).unwrap_or(0)..] {
        announcer.say(|words| words.narrate(fact, &stage, Manner::Spoken));
    }
    commands.insert_resource(stage);
    commands.insert_resource(Playback {
        queue: held.map(Beat::Fact).into_iter().collect(),
        ..default()
    });
}

fn clear_stage(mut commands: Commands) {
    commands.remove_resource::<Stage>();
    commands.insert_resource(Playback::default());
}

fn queue_facts(
    mut commands: Commands,
    mut facts: MessageReader<Fact>,
    mut playback: ResMut<Playback>,
) {
    for fact in facts.read() {
        if let Fact::Began(setup) = fact {
            *playback = Playback::default();
            commands.insert_resource(Stage::new(Told::new((**setup).clone())));
        }
        // Two trees with no room are told as one.
        let is_repeat = matches!(playback.queue.back(), Some(Beat::Fact(last)) if last == fact);
        if !is_repeat {
            playback.queue.extend(Beat::telling(fact.clone()));
        }
    }
}

fn play_beats(
    time: Res<Time>,
    settings: Res<Settings>,
    mode: If<Res<State<Mode>>>,
    mut playback: ResMut<Playback>,
    mut stage: If<ResMut<Stage>>,
    mut cues: MessageWriter<Cue>,
    mut announcer: Announcer,
) {
    let skipped = std::mem::take(&mut playback.skipping);
    playback.elapsed += time.delta_secs();
    while skipped || !playback.is_playing() {
        let has_a_beat = playback.has_a_beat(*mode.get());
        let Some(beat) = playback.queue.pop_front_if(|_| has_a_beat) else {
            playback.length = 0.0;
            if stage.beat.is_some() {
                stage.beat = None;
            }
            return;
        };
        playback.elapsed = 0.0;
        stage.begin(&beat);
        playback.length = stage.hurried(beat.seconds(settings.preferences.speed));
        if stage.changes_garden {
            playback.length =
                playback.length.max(settings.preferences.speed.shorten(SLIDE_SECONDS));
        }
        if let Beat::Fact(fact) = &beat {
            announcer.say(|words| words.narrate(fact, &stage, Manner::Spoken));
        }
        cues.write(Cue { beat, skipped });
    }
}

/// With reduced motion, everything has always arrived.
fn keep_time(
    playback: Res<Playback>,
    settings: Res<Settings>,
    mut clock: ResMut<MotionClock>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let moves = playback.is_playing() && !settings.preferences.reduced_motion;
    clock.set_if_neq(MotionClock(if moves { playback.elapsed / playback.length } else { 1.0 }));
    if playback.is_playing() {
        redraws.write(RequestRedraw);
    }
}
