//! Mouse, touch and keyboard, each able to do everything alone.

mod gate;
mod gestures;
mod keyboard;
mod keys;
mod moves;
mod pokes;

use bevy::prelude::*;

pub(super) use gate::Gate;

use super::state::WindowSystems;

pub(super) fn plugin(app: &mut App) {
    let listen = (
        gate::judge_presses,
        gestures::follow_pointers,
        pokes::notice_pokes,
        keys::answer,
        gate::pass_presses,
    );
    app.init_resource::<Gate>()
        .add_plugins((keyboard::plugin, moves::plugin))
        .add_systems(Update, listen.chain().in_set(WindowSystems::Listen));
}
