//! In a first game Nancy shows the goal, the roll and the planting. Play never waits for her.

use bevy::{prelude::*, window::RequestRedraw};

use super::hand::{Hand, find_place};
use crate::{
    game::Fact,
    record::Prompt,
    window::{
        playback::{Beat, Cue, Stage},
        session::{Awaited, Controller, Controllers},
        state::{Announcer, AnyMode, Mode, Remembered, Settings, WindowSystems},
    },
};

const GOAL_SECONDS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let finish = finish.run_if(in_state(Mode::Playing).or_else(in_state(Mode::Online)));
    app.init_resource::<Lesson>()
        .init_resource::<Hand>()
        .add_systems(Update, (finish, teach, find_place).chain().in_set(WindowSystems::Arrange));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Lesson {
    #[default]
    None,
    /// How far it has got, from 0 to 1.
    Goal(f32),
    Roll,
    Plant,
}

fn teach(
    time: Res<Time>,
    settings: Res<Settings>,
    mode: AnyMode,
    awaited: Res<Awaited>,
    stage: Option<Res<Stage>>,
    mut lesson: ResMut<Lesson>,
    mut announcer: Announcer,
    mut redraws: MessageWriter<RequestRedraw>,
    mut goal_shown: Local<f32>,
) {
    let is_wanted =
        matches!(mode.get(), Some(Mode::Playing | Mode::Online)) && !settings.preferences.taught;
    let bare: Option<&Stage> =
        stage.as_deref().filter(|stage: &&Stage| stage.garden(stage.seat).plants.is_empty());
    let now = match awaited.by(Controller::Here).filter(|_| is_wanted) {
        None => Lesson::None,
        Some(Prompt::Place(_)) => Lesson::Plant,
        Some(_) if bare.is_some() && *goal_shown < 1.0 => {
            if *lesson == Lesson::None {
                announcer.say(|words| bare.map(|stage: &Stage| words.goal(&stage.setup)));
            }
            *goal_shown += time.delta_secs() / GOAL_SECONDS;
            redraws.write(RequestRedraw);
            Lesson::Goal(if settings.preferences.reduced_motion { 1.0 } else { *goal_shown })
        }
        Some(_) => Lesson::Roll,
    };
    // Whoever rolls before it ends has seen enough.
    if matches!((*lesson, now), (Lesson::Goal(_), Lesson::None)) {
        *goal_shown = 1.0;
    }
    lesson.set_if_neq(now);
}

fn finish(
    mut cues: MessageReader<Cue>,
    stage: If<Res<Stage>>,
    controllers: Res<Controllers>,
    mut remembered: Remembered,
) {
    for cue in cues.read() {
        if let Beat::Fact(Fact::Planted { seat, .. }) = cue.beat
            && !remembered.get().preferences.taught
            && controllers.of(if stage.receiver().is_some() { stage.seat } else { seat })
                == Controller::Here
        {
            remembered.change(|settings| settings.preferences.taught = true);
        }
    }
}
