//! The beats that wait, and the clock that tells them.

use std::{collections::VecDeque, ops::DerefMut};

use bevy::{prelude::*, window::RequestRedraw};

use super::{Beat, Stage};
use crate::{
    game::{Fact, Told},
    window::{
        state::{Announcer, InMatch, Mode, Settings, Speed, WindowSystems, no_dialog},
        ui::MotionClock,
    },
    words::Manner,
};

/// At normal speed, the least time for another garden to slide in.
const SLIDE_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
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

impl Cue {
    /// To the sounds and particles, and to a screen reader.
    pub(super) fn give(
        self,
        stage: &Stage,
        cues: &mut MessageWriter<Self>,
        announcer: &mut Announcer,
    ) {
        if let Beat::Fact(fact) = &self.beat {
            announcer.say(|words| words.narrate(fact, stage, Manner::Spoken));
        }
        cues.write(self);
    }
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

    pub(crate) fn tell(&mut self, fact: &Fact) {
        // Two trees with no room are told as one.
        if !matches!(self.queue.back(), Some(Beat::Fact(last)) if last == fact) {
            self.queue.extend(Beat::telling(fact.clone()));
        }
    }

    /// From 0 to 1, through the beat that is being acted out.
    pub(super) fn progress(&self) -> f32 {
        if self.is_playing() { self.elapsed / self.length } else { 1.0 }
    }

    /// Begins each beat whose time has come, and gives it to `cue`.
    pub(super) fn advance(
        &mut self,
        seconds: f32,
        (speed, mode): (Speed, Mode),
        stage: &mut impl DerefMut<Target = Stage>,
        mut cue: impl FnMut(Cue, &Stage),
    ) {
        let skipped: bool = std::mem::take(&mut self.skipping);
        self.elapsed += seconds;
        while skipped || !self.is_playing() {
            let has_a_beat: bool = self.has_a_beat(mode);
            let Some(beat) = self.queue.pop_front_if(|_| has_a_beat) else {
                self.length = 0.0;
                if stage.beat.is_some() {
                    stage.beat = None;
                }
                return;
            };
            self.elapsed = 0.0;
            stage.begin(&beat);
            self.length = stage.hurried(beat.seconds(speed));
            if stage.changes_garden {
                self.length = self.length.max(speed.shorten(SLIDE_SECONDS));
            }
            cue(Cue { beat, skipped }, stage);
        }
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
    /// What follows those, and is acted out.
    pub(crate) to_act: Vec<Fact>,
    pub(crate) mode: Mode,
}

/// The part of [`WindowSystems::Load`] that answers [`Restage`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RestageSystems;

fn restage(mut commands: Commands, mut loads: ResMut<Messages<Restage>>, mut announcer: Announcer) {
    let Some(Restage { mut facts, to_act, mode }) = loads.drain().last() else { return };
    let held: Option<Fact> = facts.pop_if(|last: &mut Fact| is_held(last, mode));
    let mut stage: Stage = Stage::new(Told::of(&facts));
    stage.stays_on_board.take_if(|_| mode != Mode::Playing);
    // Whose turn it is, and what has happened in it.
    let begins = |fact: &Fact| matches!(fact, Fact::TurnBegan { .. }) || fact.ending().is_some();
    let latest: usize = facts.iter().rposition(begins).unwrap_or(0);
    for fact in facts[latest..].iter().filter(|_| to_act.is_empty()) {
        announcer.say(|words| words.narrate(fact, &stage, Manner::Spoken));
    }
    commands.insert_resource(stage);
    let mut playback: Playback = Playback::default();
    for fact in held.iter().chain(&to_act) {
        playback.tell(fact);
    }
    commands.insert_resource(playback);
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
        playback.tell(fact);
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
    let pace: (Speed, Mode) = (settings.preferences.speed, *mode.get());
    playback.advance(time.delta_secs(), pace, &mut *stage, |cue: Cue, stage: &Stage| {
        cue.give(stage, &mut cues, &mut announcer);
    });
}

/// With reduced motion, everything has always arrived.
fn keep_time(
    playback: Res<Playback>,
    settings: Res<Settings>,
    mut clock: ResMut<MotionClock>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let is_still: bool = settings.preferences.reduced_motion;
    clock.set_if_neq(MotionClock(if is_still { 1.0 } else { playback.progress() }));
    if playback.is_playing() {
        redraws.write(RequestRedraw);
    }
}
