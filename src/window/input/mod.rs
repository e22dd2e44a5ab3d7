//! Mouse, touch and keyboard, each able to do everything alone.

mod aim;
mod gate;
mod gestures;
mod keys;

use bevy::prelude::*;

pub(super) use aim::Aim;
pub(super) use gate::Gate;
pub(super) use keys::KEYS;

use super::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gate>().add_plugins(aim::plugin).add_systems(
        Update,
        (gate::judge_presses, gate::pass_buttons, gestures::follow_pointers, keys::read_keys)
            .chain()
            .in_set(Step::Listen),
    );
}
