//! The rules finish at once, and the pictures catch up: facts queue here and are told one beat at
//! a time. Nobody is asked for the next action until the queue is empty.

mod beats;
mod diary;
mod narration;
mod stage;

use std::collections::VecDeque;

use bevy::prelude::*;

pub(super) use beats::Beat;
pub(super) use diary::Entry;
pub(super) use narration::Announcement;
pub(super) use stage::{Prompt, Stage};

use super::{Intent, Screen, Step, replay::Replaying, screens::Dialogs, settings::Settings};
use crate::{
    game::{Action, Fact, Game},
    record::{self, Record, UndoneRolls},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_message::<Cue>()
        .add_plugins(narration::plugin)
        .add_systems(Update, leave_for_title.in_set(Step::Decide))
        .add_systems(Update, (queue_facts, play_beats, prompt).chain().in_set(Step::Play));
}

/// A beat has begun, for sounds and particles.
#[derive(Message)]
pub(super) struct Cue {
    pub(super) beat: Beat,
    /// It is over already, because someone is in a hurry.
    pub(super) skipped: bool,
}

#[derive(Resource, Default)]
pub(crate) struct Playback {
    queue: VecDeque<Beat>,
    elapsed: f32,
    length: f32,
    skipping: bool,
    reduced_motion: bool,
    /// Every fact of the match so far, for the review.
    pub(super) history: Vec<Fact>,
}

impl Playback {
    /// How far the beat in play has got, from 0 to 1. With reduced motion everything has arrived.
    pub(super) fn progress(&self) -> f32 {
        if self.reduced_motion || !self.is_playing() { 1.0 } else { self.elapsed / self.length }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.elapsed < self.length
    }

    pub(super) fn skip(&mut self) {
        self.skipping = true;
    }
}

/// Shows a match that was just loaded, with no animation. `facts` are all of its facts.
pub(super) fn restage(world: &mut World, facts: Vec<Fact>) {
    world.resource_mut::<Messages<Fact>>().clear();
    world.resource_mut::<Messages<Action>>().clear();
    world.run_system_cached_with(fast_forward, facts).expect("a match has been loaded");
}

fn fast_forward(
    In(facts): In<Vec<Fact>>,
    mut commands: Commands,
    game: Game,
    replaying: Option<Res<Replaying>>,
) {
    let Some(Fact::Began(setup)) = facts.first() else {
        return;
    };
    let mut stage = Stage::new((**setup).clone());
    let held = facts.last().filter(|last| is_held(last, replaying.is_some()));
    for fact in &facts[..facts.len() - usize::from(held.is_some())] {
        stage.show(fact);
    }
    game.seats().for_each(|seat| stage.refresh_garden(&game, seat));
    let over = stage.winner.is_some() && replaying.is_none();
    // Re-entering the same state would despawn the board.
    commands.set_state_if_neq(if over { Screen::Results } else { Screen::Play });
    let queue = held.cloned().map(Beat::Fact).into_iter().collect();
    commands.insert_resource(stage);
    commands.insert_resource(Playback { queue, history: facts, ..default() });
}

/// When stepping through a game, each move stays in view until the next step.
fn is_held(last: &Fact, replaying: bool) -> bool {
    replaying && matches!(last, Fact::TurnBegan { .. })
}

/// At once, or a beat still in the queue could change the screen back.
fn leave_for_title(mut commands: Commands, mut intents: MessageReader<Intent>) {
    for _ in intents.read().filter(|&&intent| intent == Intent::GoTo(Screen::Title)) {
        commands.remove_resource::<Stage>();
        commands.insert_resource(Playback::default());
    }
}

fn queue_facts(
    mut commands: Commands,
    mut facts: MessageReader<Fact>,
    mut playback: ResMut<Playback>,
) {
    for fact in facts.read() {
        if let Fact::Began(setup) = fact {
            *playback = Playback::default();
            commands.insert_resource(Stage::new((**setup).clone()));
        }
        playback.history.push(fact.clone());
        playback.queue.extend(Beat::telling(fact.clone()));
    }
}

fn play_beats(
    (time, settings, dialogs): (Res<Time>, Res<Settings>, Res<Dialogs>),
    (game, replaying): (Game, Option<Res<Replaying>>),
    mut playback: ResMut<Playback>,
    mut stage: If<ResMut<Stage>>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    if dialogs.any_open() {
        return;
    }
    let skipped = std::mem::take(&mut playback.skipping);
    playback.reduced_motion = settings.reduced_motion;
    playback.elapsed += time.delta_secs();
    while skipped || !playback.is_playing() {
        let held = matches!(playback.queue.make_contiguous(), [Beat::Fact(last)] if is_held(last, replaying.is_some()));
        let Some(beat) = playback.queue.pop_front_if(|_| !held) else {
            playback.length = 0.0;
            if stage.beat.is_some() {
                stage.beat = None;
            }
            return;
        };
        (playback.elapsed, playback.length) = (0.0, beat.seconds(settings.speed));
        match &beat {
            Beat::Fact(Fact::Began(_)) => commands.set_state(Screen::RollOff),
            Beat::Fact(Fact::TurnBegan { .. }) => commands.set_state_if_neq(Screen::Play),
            Beat::Curtain if replaying.is_none() => commands.set_state(Screen::Results),
            _ => {}
        }
        stage.begin(&beat, &game);
        cues.write(Cue { beat, skipped });
    }
}

/// Once the pictures have caught up, says what the game is waiting for.
fn prompt(
    game: Game,
    (record, undone): (Res<Record>, Res<UndoneRolls>),
    replaying: Option<Res<Replaying>>,
    mut stage: If<ResMut<Stage>>,
) {
    if !stage.0.is_changed() || stage.beat.is_some() || replaying.is_some() {
        return;
    }
    stage.prompt = match game.offer() {
        Some(offer) => Prompt::Place(Box::new(offer)),
        None if game.winner().is_some() => Prompt::Nothing,
        None => record::next_roll(&undone, &game).map_or(Prompt::RealDice, Prompt::Roll),
    };
    stage.take_back = if record::can_correct_roll(&record, &game) {
        Some(Intent::CorrectRoll)
    } else {
        record::can_undo(&record, &game).then_some(Intent::Undo)
    };
}
