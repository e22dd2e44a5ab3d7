//! Moves that nobody at the screen makes: the bots', and automatic rolls. Thinking takes a slice
//! of each frame, so that it never holds up the picture or the sound.

use bevy::{prelude::*, window::RequestRedraw};

use super::turns::Prompted;
use crate::{
    bots::Thinking,
    game::Action,
    record::Prompt,
    rules::Square,
    window::{
        playback::Stage,
        session::{Aim, Awaited, Controller, Move, Party, solving::for_a_while},
        state::{AnyMode, CaughtUp, Mode, Settings, WindowSystems},
    },
};

/// At normal speed: long enough to see whose turn it is, and where a bot means to plant.
const PAUSE_BEFORE_ROLLING: f32 = 0.35;
const PAUSE_BEFORE_PLANTING: f32 = 0.7;

/// In a room that plays in turn, at any speed: the roll ends someone else's time to undo.
const PAUSE_FOR_AN_UNDO: f32 = 1.2;

/// Longer than any turn, so that the window in which people are playing makes the moves.
const PAUSE_FOR_ANOTHER_WINDOW: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BotMove>()
        .add_systems(
            Update,
            start_afresh.in_set(WindowSystems::Arrange).run_if(on_message::<Prompted>),
        )
        .add_systems(Update, move_unasked.in_set(WindowSystems::Act));
}

#[derive(Resource, Default)]
struct BotMove {
    seconds_waited: f32,
    thinking: Option<Thinking>,
    choice: Option<Square>,
}

fn start_afresh(
    mut bot: ResMut<BotMove>,
    mode: AnyMode,
    party: Option<Res<Party>>,
    mut caught_up: MessageReader<CaughtUp>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let is_following = caught_up.read().count() > 0;
    let pause = match mode.get() {
        Some(Mode::Online) if party.is_none() => PAUSE_FOR_AN_UNDO,
        _ if is_following => PAUSE_FOR_ANOTHER_WINDOW,
        _ => 0.0,
    };
    *bot = BotMove { seconds_waited: -pause, ..default() };
    redraws.write(RequestRedraw);
}

fn move_unasked(
    time: Res<Time>,
    frames: Res<Time<Real>>,
    settings: Res<Settings>,
    awaited: Res<Awaited>,
    stage: If<Res<Stage>>,
    mut bot: ResMut<BotMove>,
    mut aim: ResMut<Aim>,
    mut moves: MessageWriter<Move>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let Some((by, prompt)) = &awaited.0 else { return };
    let (action, pause) = match (*by, prompt) {
        (Controller::Here, Prompt::Roll(roll))
            if settings.preferences.auto_roll && stage.beat.is_none() =>
        {
            (Some(roll.clone()), PAUSE_BEFORE_ROLLING)
        }
        (Controller::Bot(_), Prompt::Roll(roll)) => (Some(roll.clone()), PAUSE_BEFORE_ROLLING),
        (Controller::Bot(level), Prompt::Place(offer)) => {
            if bot.choice.is_none() {
                let thinking: &mut Thinking =
                    bot.thinking.get_or_insert_with(|| Thinking::new(level, offer));
                bot.choice = for_a_while(&frames, || thinking.step());
                if let Some(at) = bot.choice.filter(|_| stage.aside().is_none()) {
                    aim.point_at(at);
                }
            }
            (bot.choice.map(Action::Plant), PAUSE_BEFORE_PLANTING)
        }
        _ => return,
    };
    redraws.write(RequestRedraw);
    bot.seconds_waited += time.delta_secs();
    if bot.seconds_waited >= settings.preferences.speed.shorten(stage.hurried(pause)) {
        moves.write_batch(action.map(|action| Move { by: *by, action }));
    }
}
