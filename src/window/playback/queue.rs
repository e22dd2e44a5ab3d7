//! The beats that wait, and the clock that tells them.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Beat, Stage};
use crate::{
    game::{Fact, Told},
    window::{
        state::{Announcer, Mode, Pause, Settings, WindowSystems},
        ui::MotionClock,
    },
    words::Manner,
};

pub(crate) fn plugin(app: &mut App) {
    let play = (play_beats, keep_time).chain().run_if(in_state(Pause::Running));
    app.init_resource::<Playback>()
        .add_message::<Cue>()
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

/// Shows a match that was just loaded, with no animation. `facts` are all of its facts.
pub(crate) fn restage(world: &mut World, mut facts: Vec<Fact>, mode: Mode) {
    let held = facts.pop_if(|last| is_held(last, mode));
    world.insert_resource(Stage::new(Told::of(&facts)));
    world.insert_resource(Playback {
        queue: held.map(Beat::Fact).into_iter().collect(),
        ..default()
    });
    world.run_system_cached_with(recap, facts).expect("the stage is set");
}

/// Says whose turn it is, and what has happened in it.
fn recap(In(facts): In<Vec<Fact>>, stage: Res<Stage>, mut announcer: Announcer) {
    let begins = |fact: &Fact| matches!(fact, Fact::TurnBegan { .. } | Fact::Won { .. });
    for fact in &facts[facts.iter().rposition(begins).unwrap_or(0)..] {
        announcer.say(|words| words.narrate(fact, &stage, Manner::Spoken));
    }
}

pub(crate) fn clear_stage(mut commands: Commands) {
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
    mode: Res<State<Mode>>,
    mut playback: ResMut<Playback>,
    mut stage: If<ResMut<Stage>>,
    mut cues: MessageWriter<Cue>,
    mut announcer: Announcer,
) {
    let skipped = std::mem::take(&mut playback.skipping);
    playback.elapsed += time.delta_secs();
    while skipped || !playback.is_playing() {
        let has_a_beat = playback.has_a_beat(**mode);
        let Some(beat) = playback.queue.pop_front_if(|_| has_a_beat) else {
            playback.length = 0.0;
            if stage.beat.is_some() {
                stage.beat = None;
            }
            return;
        };
        (playback.elapsed, playback.length) = (0.0, beat.seconds(settings.preferences.speed));
        stage.begin(&beat);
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
