//! The desktop's sound device, which is open only while something sounds. Bevy's own is open for
//! ever, which keeps a computer from sleeping and the sound from following a pair of headphones.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, Player, Source, queue::SourcesQueueOutput};

use crate::window::audio::Sound;

/// The device is closed once nothing has sounded for this long.
const SILENCE: Duration = Duration::from_secs(5);
const SIGN_OF_LIFE_EVERY: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let (voices, arriving) = mpsc::channel();
    let has_sounded = Arc::<AtomicBool>::default();
    app.insert_resource(Speaker { voices, has_sounded: has_sounded.clone() })
        .add_systems(PostUpdate, start_sounds);
    // Opening a device is slow, and the silence falls while the game sleeps.
    thread::spawn(move || hold_device_while_needed(&arriving, &has_sounded));
}

#[derive(Resource)]
struct Speaker {
    voices: Sender<SourcesQueueOutput>,
    has_sounded: Arc<AtomicBool>,
}

fn start_sounds(
    mut commands: Commands,
    speaker: Res<Speaker>,
    sounds: Res<Assets<Sound>>,
    waiting: Query<(Entity, &AudioPlayer<Sound>, &PlaybackSettings), Without<AudioSink>>,
) {
    for (entity, AudioPlayer(sound), settings) in &waiting {
        let Some(sound) = sounds.get(sound) else { continue };
        let ((player, voice), has_sounded) = (Player::new(), speaker.has_sounded.clone());
        player.set_volume(settings.volume.to_linear());
        player.append(sound.decoder().periodic_access(SIGN_OF_LIFE_EVERY, move |_| {
            has_sounded.store(true, Ordering::Relaxed);
        }));
        // Without its thread the game is silent, as it is without a device.
        let _ = speaker.voices.send(voice);
        commands.entity(entity).insert(AudioSink::new(player));
    }
}

fn hold_device_while_needed(arriving: &Receiver<SourcesQueueOutput>, has_sounded: &AtomicBool) {
    for first in arriving {
        let device = DeviceSinkBuilder::open_default_sink();
        let play = |voice: SourcesQueueOutput| {
            if let Ok(device) = &device {
                device.mixer().add(voice);
            }
        };
        play(first);
        loop {
            match arriving.recv_timeout(SILENCE) {
                Ok(voice) => play(voice),
                Err(RecvTimeoutError::Timeout) if has_sounded.swap(false, Ordering::Relaxed) => {}
                Err(_) => break,
            }
        }
    }
}
