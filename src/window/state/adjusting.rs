//! Changing the preferences.

use bevy::prelude::*;

use super::{Announcer, LOUDEST, Remembered, Settings, WindowSystems, intent::Adjust};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, adjust.in_set(WindowSystems::Decide));
}

fn adjust(
    mut intents: MessageReader<Adjust>,
    mut remembered: Remembered,
    mut announcer: Announcer,
) {
    let turn = |steps: &mut u8, by: i8| {
        *steps = (*steps).min(LOUDEST).saturating_add_signed(by).min(LOUDEST);
    };
    for &intent in intents.read() {
        remembered.change(|Settings { preferences, .. }| match intent {
            Adjust::Speed(speed) => preferences.speed = speed,
            Adjust::Effects(by) => turn(&mut preferences.effects, by),
            Adjust::Music(by) => turn(&mut preferences.music, by),
            Adjust::Mute => preferences.muted ^= true,
            Adjust::AutoRoll => preferences.auto_roll ^= true,
            Adjust::ReducedMotion => preferences.reduced_motion ^= true,
            Adjust::WideView => preferences.wide_view ^= true,
            Adjust::WideViewOnTv => preferences.wide_view_on_tv ^= true,
            Adjust::Speech(talk) => preferences.speech = talk,
            Adjust::SkipLesson => preferences.taught = true,
        });
        let now = &remembered.get().preferences;
        // The other controls' own labels say how they stand.
        announcer.say(|words| match intent {
            Adjust::Effects(_) => {
                Some(say!(words, "ui-said-effects", level = now.effects, most = LOUDEST))
            }
            Adjust::Music(_) => {
                Some(say!(words, "ui-said-music", level = now.music, most = LOUDEST))
            }
            Adjust::Mute if now.muted => Some(say!(words, "ui-said-muted")),
            Adjust::Mute => Some(say!(words, "ui-said-unmuted")),
            Adjust::Speech(talk) => Some(say!(words, "speech-now", talk = talk.key())),
            Adjust::Speed(_)
            | Adjust::AutoRoll
            | Adjust::ReducedMotion
            | Adjust::WideView
            | Adjust::WideViewOnTv
            | Adjust::SkipLesson => None,
        });
    }
}
