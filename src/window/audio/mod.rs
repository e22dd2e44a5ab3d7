//! Which sound goes with what, at the volumes in the settings.

use std::{num::NonZero, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};

use super::{
    Intent, Step,
    playback::{Beat, Cue},
    settings::Settings,
    synth::{self, Effect, Samples},
};
use crate::{
    game::{Fact, Refusal},
    rules::Item,
};

/// The synthesiser leaves headroom for this many effects over the music.
const EFFECTS_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Sound>().add_systems(
        Update,
        (play_effects, play_music.run_if(resource_changed::<Settings>)).in_set(Step::Draw),
    );
}

#[derive(Asset, TypePath)]
pub(super) enum Sound {
    Effect(Effect, u32),
    Music,
}

pub(super) struct Stream(Samples);

impl Decodable for Sound {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream(match *self {
            Self::Effect(effect, variation) => synth::effect(effect, variation),
            Self::Music => synth::music(),
        })
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(synth::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// With no sound device Bevy never despawns a finished sound, so each has its own lifetime.
#[derive(Component)]
struct EndsAt(Duration);

#[derive(Component)]
struct Music;

fn effect_of_cue(cue: &Cue) -> Option<Effect> {
    Some(match cue.beat {
        Beat::Fact(Fact::Won { .. }) => Effect::Win,
        _ if cue.skipped => return None,
        Beat::Tumble(_) | Beat::Attempt { landed: false, .. } | Beat::MoreAttempts => Effect::Dice,
        Beat::Attempt { failure: Some(_), .. } => Effect::Puzzled,
        Beat::Attempt { failure: None, .. } => Effect::Hint,
        Beat::HopOut(_) | Beat::HopHome(_) => Effect::Hop,
        Beat::Fact(Fact::TurnBegan { .. }) => Effect::NextTurn,
        Beat::Fact(Fact::Planted { item: Item::Flower, .. }) => Effect::Flower,
        Beat::Fact(Fact::Planted { item: Item::Tree, .. }) => Effect::Tree,
        Beat::Fact(Fact::TurnLost { .. }) => Effect::LostTurn,
        Beat::Fact(Fact::Eaten { .. }) => Effect::Munch,
        Beat::Fact(Fact::NothingToEat { .. }) => Effect::Puzzled,
        _ => return None,
    })
}

fn effect_of_intent(intent: &Intent) -> Option<Effect> {
    match intent {
        // These have the sounds of what follows from them.
        Intent::Roll | Intent::PlantAtCursor | Intent::EnterDice => None,
        Intent::Undo | Intent::CorrectRoll => Some(Effect::Undo),
        Intent::Hint => Some(Effect::Hint),
        _ => Some(Effect::Click),
    }
}

fn play_effects(
    mut commands: Commands,
    (mut cues, mut intents): (MessageReader<Cue>, MessageReader<Intent>),
    mut refusals: MessageReader<Refusal>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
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
    effects.dedup();
    let volume = settings.effects_volume();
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
    mut music: Query<(Entity, Option<&mut AudioSink>), With<Music>>,
    mut sounds: ResMut<Assets<Sound>>,
) {
    let volume = Volume::Linear(settings.music_volume());
    match (music.single_mut(), volume != Volume::SILENT) {
        (Ok((_, Some(mut sink))), true) => sink.set_volume(volume),
        (Ok((music, _)), false) => commands.entity(music).despawn(),
        (Err(_), true) => {
            let player = AudioPlayer(sounds.add(Sound::Music));
            commands.spawn((Music, player, PlaybackSettings::ONCE.with_volume(volume)));
        }
        _ => {}
    }
}
