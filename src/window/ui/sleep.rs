//! The game draws only while something moves, and otherwise sleeps until the next input.

use std::{f32::consts::TAU, time::Duration};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use super::{Step, playback::Playback, screens::Dialogs, settings::Settings, ui::Sheet};

/// How long Nancy sways and buttons bounce after the screen last changed.
const LIVELY_SECONDS: f32 = 5.0;
/// Layout, picking and new pipelines each take a frame or two to follow an input.
const SETTLING_FRAMES: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_resource::<Liveliness>()
        .add_systems(Update, stay_awake.in_set(Step::Spawn));
}

/// Drives the motion that is only there for charm, and lets it die away so that the game can sleep.
#[derive(Resource, Default)]
pub(super) struct Liveliness {
    clock: f32,
    seconds_left: f32,
    strength: f32,
    frames_left: u8,
}

impl Liveliness {
    /// Swings between -1 and 1, and rests at 0.
    pub(super) fn wave(&self, per_second: f32) -> f32 {
        (self.clock * per_second * TAU).sin() * self.strength
    }
}

fn stay_awake(
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    (playback, dialogs): (Res<Playback>, Res<Dialogs>),
    changed: Query<(), Changed<Sheet>>,
    mut inputs: MessageReader<WindowEvent>,
    mut lively: ResMut<Liveliness>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    lively.seconds_left -= seconds;
    lively.frames_left = lively.frames_left.saturating_sub(1);
    if inputs.read().count() > 0
        || !changed.is_empty()
        || (playback.is_playing() && !dialogs.any_open())
    {
        lively.frames_left = SETTLING_FRAMES;
    }
    if !changed.is_empty() {
        lively.seconds_left = if settings.reduced_motion { 0.0 } else { LIVELY_SECONDS };
    }
    let fade = seconds.min(0.1).copysign(lively.seconds_left - f32::EPSILON);
    lively.strength = (lively.strength + fade).clamp(0.0, 1.0);
    lively.clock = if lively.strength > 0.0 { lively.clock + seconds.min(0.1) } else { 0.0 };
    if lively.frames_left > 0 || lively.strength > 0.0 {
        redraws.write(RequestRedraw);
    }
}
