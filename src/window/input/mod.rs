//! Mouse, touch, keyboard and gamepads, each able to do everything alone.

mod gate;
mod gestures;
mod keyboard;
mod keys;
mod moves;
mod pad_owners;
mod pads;
mod pokes;

use bevy::prelude::*;

pub(super) use gate::Gate;
pub(super) use pads::PadPrompts;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use pads::STILL_HELD;

use super::state::WindowSystems;

pub(super) fn plugin(app: &mut App) {
    let listen = (
        pads::read_pads,
        gate::judge_presses,
        gestures::follow_pointers,
        pokes::notice_pokes,
        keys::answer,
        gate::pass_presses,
    );
    app.init_resource::<Gate>()
        .add_plugins((keyboard::plugin, moves::plugin, pads::plugin))
        .add_systems(Update, listen.chain().in_set(WindowSystems::Listen));
}
