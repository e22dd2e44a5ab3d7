//! The game draws only while something moves, and otherwise sleeps until the next input.

use std::{f32::consts::TAU, time::Duration};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use super::Sheet;
use crate::window::state::{Settings, WindowSystems};

/// How long Nancy sways and buttons bounce after the screen last changed.
const IDLE_MOTION_SECONDS: f32 = 5.0;
/// Layout, picking and new pipelines each take a frame or two to follow an input.
const SETTLING_FRAMES: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_resource::<IdleMotion>()
        .add_message::<Stirred>()
        .add_systems(Update, stay_awake.in_set(WindowSystems::Spawn));
}

/// Input that Bevy's window knows nothing of: a gamepad's.
#[derive(Message)]
pub(crate) struct Stirred;

/// Drives the motion that is only there for charm, and lets it die away so that the game can sleep.
#[derive(Resource, Default)]
pub(super) struct IdleMotion {
    clock: f32,
    seconds_left: f32,
    strength: f32,
    frames_left: u8,
}

impl IdleMotion {
    /// Swings between -1 and 1, and rests at 0.
    pub(super) fn wave(&self, per_second: f32) -> f32 {
        (self.clock * per_second * TAU).sin() * self.strength
    }
}

fn stay_awake(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    changed: Query<(), Changed<Sheet>>,
    mut inputs: MessageReader<WindowEvent>,
    mut stirs: MessageReader<Stirred>,
    mut idle: ResMut<IdleMotion>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    idle.seconds_left -= seconds;
    idle.frames_left = idle.frames_left.saturating_sub(1);
    if inputs.read().count() + stirs.read().count() > 0 || !changed.is_empty() {
        idle.frames_left = SETTLING_FRAMES;
    }
    if !changed.is_empty() {
        idle.seconds_left =
            if settings.preferences.reduced_motion { 0.0 } else { IDLE_MOTION_SECONDS };
    }
    let fade = seconds.min(0.1).copysign(idle.seconds_left - f32::EPSILON);
    idle.strength = (idle.strength + fade).clamp(0.0, 1.0);
    idle.clock = if idle.strength > 0.0 { idle.clock + seconds.min(0.1) } else { 0.0 };
    if idle.frames_left > 0 || idle.strength > 0.0 {
        redraws.write(RequestRedraw);
    }
}
