//! Keeps hurried presses from playing anyone's turn. A press during an animation only cuts it short,
//! and one that comes hard on the heels of another does nothing.

use std::time::Duration;

use bevy::{
    input::keyboard::KeyboardInput,
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    window::RequestRedraw,
};

use crate::window::{Intent, playback::Playback, screens::Dialogs, ui::ButtonPressed};

/// Longer than the gap in a double-click, and shorter than it takes to choose a square.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Resource, Default)]
pub(crate) struct Gate {
    shut_for: Duration,
    /// Since the game last took an action from a press.
    since_admitting: Duration,
    latest_press_counts: bool,
    latest_press_met_an_animation: bool,
}

impl Gate {
    pub(crate) fn is_open(&self) -> bool {
        self.shut_for.is_zero()
    }

    pub(crate) fn would_admit(&self) -> bool {
        self.latest_press_counts
    }

    /// Whether the latest press may act. It can do so once.
    pub(crate) fn admit(&mut self) -> bool {
        let admitted = std::mem::take(&mut self.latest_press_counts);
        if admitted {
            (self.shut_for, self.since_admitting) = (PAUSE, Duration::ZERO);
        }
        admitted
    }
}

pub(super) fn judge_presses(
    (mut pointers, mut keys): (MessageReader<PointerInput>, MessageReader<KeyboardInput>),
    (time, dialogs): (Res<Time<Real>>, Res<Dialogs>),
    mut gate: ResMut<Gate>,
    mut playback: ResMut<Playback>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let was_open = gate.is_open();
    let ticking = gate.bypass_change_detection();
    ticking.shut_for = ticking.shut_for.saturating_sub(time.delta());
    ticking.since_admitting += time.delta();

    let keys: Vec<KeyCode> = keys
        .read()
        .filter(|key| key.state.is_pressed() && !key.repeat)
        .map(|key| key.key_code)
        .collect();
    let clicks = pointers.read().filter(|input| matches!(input.action, PointerAction::Press(_)));
    let could_act = clicks.count() > 0
        || keys
            .iter()
            .any(|key| matches!(key, KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space));
    let animating = playback.is_playing() && !dialogs.any_open();
    if animating && (could_act || !keys.is_empty()) && gate.since_admitting >= PAUSE {
        playback.skip();
    }
    if could_act {
        gate.latest_press_met_an_animation = animating;
        gate.latest_press_counts = gate.is_open() && !animating && !dialogs.any_open();
        if !gate.latest_press_counts {
            gate.shut_for = PAUSE;
        }
    }
    if !gate.is_open() {
        redraws.write(RequestRedraw);
    } else if !was_open {
        gate.set_changed();
    }
}

pub(super) fn pass_buttons(
    mut presses: MessageReader<ButtonPressed>,
    gate: Res<Gate>,
    mut intents: MessageWriter<Intent>,
) {
    let is_meant = |intent: &Intent| match intent {
        // Among bots something is nearly always moving, and these must still work.
        Intent::Open(_) | Intent::Adjust(_) | Intent::Step(_) => true,
        // It appears under the very presses that hurried the win.
        Intent::Rematch => gate.latest_press_counts,
        _ => !gate.latest_press_met_an_animation,
    };
    intents.write_batch(presses.read().map(|press| press.0).filter(is_meant));
}
