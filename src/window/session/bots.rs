//! Moves that nobody at the screen makes: the bots', and automatic rolls. Thinking, for a bot or
//! for a hint, takes a slice of each frame, so that it never holds up the picture or the sound.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Intent, Screen, Step,
    input::Aim,
    playback::{Announcement, Prompt, Stage},
    screens::Dialogs,
    settings::Settings,
};
use crate::{
    bots::{self, Hint, Thinking},
    game::Action,
    rules::{Level, Square},
};

/// At normal speed: long enough to see whose turn it is, and where a bot means to plant.
const PAUSE_BEFORE_ROLLING: f32 = 0.35;
const PAUSE_BEFORE_PLANTING: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pondering>()
        .add_systems(
            Update,
            forget.in_set(Step::Arrange).run_if(resource_exists_and_changed::<Stage>),
        )
        .add_systems(Update, (roll_unasked, think).in_set(Step::Act).run_if(play_goes_on));
}

#[derive(Resource, Default)]
struct Pondering {
    waited: f32,
    thinking: Option<Thinking>,
    choice: Option<Square>,
}

fn play_goes_on(
    screen: Res<State<Screen>>,
    dialogs: Res<Dialogs>,
    stage: Option<Res<Stage>>,
) -> bool {
    *screen == Screen::Play
        && !dialogs.any_open()
        && stage.is_some_and(|stage| stage.looking_at.is_none())
}

fn forget(mut pondering: ResMut<Pondering>) {
    *pondering = Pondering::default();
}

fn roll_unasked(
    (time, settings): (Res<Time>, Res<Settings>),
    (mut stage, mut pondering): (ResMut<Stage>, ResMut<Pondering>),
    mut actions: MessageWriter<Action>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if let Prompt::Roll(roll) = &stage.prompt
        && (settings.auto_roll || !stage.is_persons_turn())
    {
        redraws.write(RequestRedraw);
        pondering.waited += time.delta_secs();
        if pondering.waited >= settings.speed.shorten(PAUSE_BEFORE_ROLLING) {
            actions.write(roll.clone());
            stage.prompt = Prompt::Nothing;
        }
    }
}

fn think(
    mut intents: MessageReader<Intent>,
    (time, settings): (Res<Time>, Res<Settings>),
    (mut stage, mut pondering, mut aim): (ResMut<Stage>, ResMut<Pondering>, ResMut<Aim>),
    (mut actions, mut announcements): (MessageWriter<Action>, MessageWriter<Announcement>),
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let wants_hint = intents.read().filter(|&&intent| intent == Intent::Hint).count() > 0;
    let Prompt::Place(offer) = &stage.prompt else { return };
    let bot = stage.setup.roster[stage.seat.index()].bot;
    if let Some(level) = bot.or(wants_hint.then_some(Level::Hard))
        && pondering.thinking.is_none()
        && pondering.choice.is_none()
    {
        pondering.thinking = Some(Thinking::new(level, offer));
    }
    if let Some(at) = pondering.thinking.as_mut().and_then(Thinking::step) {
        pondering.thinking = None;
        aim.point_at(at);
        if bot.is_some() {
            pondering.choice = Some(at);
        } else {
            let reason = bots::reason(offer, at);
            let said = format!("Hint: row {}, column {}. It {reason}.", at.row, at.column);
            announcements.write(Announcement(said));
            aim.hint = Some(Hint { at, reason });
        }
    }
    if bot.is_some() || pondering.thinking.is_some() {
        redraws.write(RequestRedraw);
        pondering.waited += time.delta_secs();
    }
    if let Some(at) = pondering.choice
        && pondering.waited >= settings.speed.shorten(PAUSE_BEFORE_PLANTING)
    {
        stage.prompt = Prompt::Nothing;
        actions.write(Action::Plant(at));
    }
}
