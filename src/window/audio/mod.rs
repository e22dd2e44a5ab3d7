//! Playing the sounds, at the volumes in the settings, and Nancy's voice.

mod cues;
mod sound;
mod speech;
mod synth;

use std::time::Duration;

use bevy::{audio::Volume, prelude::*};

use cues::{effect_of_cue, effect_of_intent, effect_of_poke};
pub(super) use sound::Sound;
use speech::Speaking;
pub(super) use speech::{VoiceNews, VoiceOrder};
use synth::Effect;

use super::{
    playback::Cue,
    session::{Nudge, Warned},
    state::{Intent, Settings, WindowSystems},
    ui::Poke,
};
use crate::game::Refusal;

/// The synthesiser leaves headroom for this many effects over the music.
const EFFECTS_AT_ONCE: usize = 3;
/// The share of its volume that the music keeps while Nancy speaks.
const UNDER_HER_VOICE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Sound>()
        .add_plugins(speech::plugin)
        .add_systems(Update, (play_effects.in_set(WindowSystems::Draw), play_music));
}

/// With no sound device Bevy never despawns a finished sound, so each has its own lifetime.
#[derive(Component)]
struct EndsAt(Duration);

#[derive(Component)]
struct Music;

fn play_effects(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut intents: MessageReader<Intent>,
    mut refusals: MessageReader<Refusal>,
    mut warnings: MessageReader<Warned>,
    mut pokes: MessageReader<Poke>,
    mut nudges: MessageReader<Nudge>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    playing: Query<(Entity, &EndsAt)>,
    mut sounds: ResMut<Assets<Sound>>,
    mut variation: Local<u32>,
) {
    for (sound, _) in playing.iter().filter(|(_, ends)| ends.0 < time.elapsed()) {
        commands.entity(sound).despawn();
    }
    let mut effects: Vec<Effect> = intents.read().filter_map(effect_of_intent).collect();
    effects.extend(refusals.read().map(|_| Effect::Refusal));
    effects.extend(cues.read().filter_map(effect_of_cue));
    effects.extend(warnings.read().map(|_| Effect::Warning));
    effects.extend(pokes.read().map(effect_of_poke));
    effects.extend(nudges.read().map(cues::effect_of_nudge));
    effects.dedup();
    let volume = settings.preferences.effects_volume();
    for effect in effects.into_iter().take(EFFECTS_AT_ONCE).filter(|_| volume > 0.0) {
        *variation = variation.wrapping_add(1);
        commands.spawn((
            AudioPlayer(sounds.add(Sound::Effect(effect, *variation))),
            PlaybackSettings::ONCE.with_volume(Volume::Linear(volume)),
            EndsAt(time.elapsed() + Duration::from_secs_f32(synth::LONGEST_EFFECT_SECONDS + 1.0)),
        ));
    }
}

/// Music that is turned off is not played silently: it stops, and costs nothing.
fn play_music(
    mut commands: Commands,
    settings: Res<Settings>,
    speaking: Res<Speaking>,
    mut music: Query<(Entity, &mut PlaybackSettings, Option<&mut AudioSink>), With<Music>>,
    mut sounds: ResMut<Assets<Sound>>,
) {
    let share: f32 = if speaking.is_heard() { UNDER_HER_VOICE } else { 1.0 };
    let volume = Volume::Linear(settings.preferences.music_volume() * share);
    match (music.single_mut(), volume != Volume::SILENT) {
        (Ok((_, mut playback, sink)), true) => {
            playback.volume = volume;
            if let Some(mut sink) = sink {
                sink.set_volume(volume);
            }
        }
        (Ok((music, ..)), false) => commands.entity(music).despawn(),
        (Err(_), true) => {
            let player = AudioPlayer(sounds.add(Sound::Music));
            commands.spawn((Music, player, PlaybackSettings::ONCE.with_volume(volume)));
        }
        (Err(_), false) => {}
    }
}
