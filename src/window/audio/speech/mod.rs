//! Nancy's voice. `remarks` and `advice` choose her lines, `queue` when each is said, and the
//! platform says it with one of the device's voices.

mod advice;
mod queue;
mod remarks;

use bevy::prelude::*;

pub(super) use queue::Speaking;

use crate::window::state::{Voice, WindowSystems};

pub(super) fn plugin(app: &mut App) {
    let choose = (
        remarks::on_play,
        remarks::on_the_tour,
        remarks::on_awards,
        advice::on_return,
        advice::when_asked,
    );
    app.init_resource::<Speaking>()
        .add_message::<Line>()
        .add_message::<VoiceOrder>()
        .add_message::<VoiceNews>()
        .add_systems(Update, choose.chain().in_set(WindowSystems::Draw))
        .add_systems(Update, queue::speak.after(WindowSystems::Animate).before(super::play_music));
}

/// One of her own, as against an announcement.
#[derive(Message)]
struct Line(String);

/// For the platform.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum VoiceOrder {
    List,
    /// It cuts off any line before it.
    Say {
        line: u32,
        voice: Voice,
        text: String,
    },
    Hush,
}

#[derive(Message)]
pub(crate) enum VoiceNews {
    /// Empty where there is no speech service.
    Listed(Vec<Voice>),
    /// That line is over, however it ended.
    Said(u32),
}
