//! What is remembered between games. docs/record-format.md describes the file.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Intent, Step, storage::Storing};
use crate::rules::{Entrant, GardenSize, Roster, Seat};

pub(super) const FILE: &str = "settings.json";
const FORMAT: u64 = 1;
pub(super) const LOUDEST: u8 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .add_systems(PreStartup, read_settings)
        .add_systems(Update, adjust.in_set(Step::Decide))
        .add_systems(
            Update,
            write_settings.in_set(Step::Draw).run_if(resource_changed::<Settings>),
        );
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    format: u64,
    pub(super) size: GardenSize,
    pub(super) gardeners: Roster,
    pub(super) real_dice: bool,
    pub(super) speed: Speed,
    pub(super) auto_roll: bool,
    pub(super) reduced_motion: bool,
    pub(super) muted: bool,
    /// Each from 0 to [`LOUDEST`].
    pub(super) effects: u8,
    pub(super) music: u8,
    pub(super) score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Speed {
    Normal,
    Fast,
    Instant,
}

/// The running score of the gardeners who last finished a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    gardeners: Vec<Entrant>,
    wins: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjustment {
    Speed(Speed),
    Effects(i8),
    Music(i8),
    Mute,
    AutoRoll,
    ReducedMotion,
    RealDice,
}

impl Default for Settings {
    fn default() -> Self {
        let person = |index: usize| Entrant { name: Roster::spare_name(index, &[]), bot: None };
        let pair: Vec<Entrant> = (0..Roster::FEWEST).map(person).collect();
        Self {
            format: FORMAT,
            size: GardenSize::default(),
            gardeners: pair.try_into().expect("the ready-made names differ"),
            real_dice: false,
            speed: Speed::Normal,
            auto_roll: false,
            reduced_motion: false,
            muted: false,
            effects: LOUDEST,
            music: 3,
            score: Score::default(),
        }
    }
}

impl Settings {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        let text = text.trim_start_matches('\u{FEFF}');
        let plainly = |error: serde_json::Error| error.to_string();
        match serde_json::from_str(text).map_err(plainly)? {
            Header { format: ..=FORMAT } => serde_json::from_str(text).map_err(plainly),
            Header { format } => {
                Err(format!("format {format} is from a later version of the game"))
            }
        }
    }

    pub(super) fn effects_volume(&self) -> f32 {
        self.volume(self.effects)
    }

    pub(super) fn music_volume(&self) -> f32 {
        self.volume(self.music)
    }

    /// Curved, so that the steps sound about equal.
    fn volume(&self, steps: u8) -> f32 {
        let share = f32::from(steps.min(LOUDEST)) / f32::from(LOUDEST);
        if self.muted { 0.0 } else { share * share.sqrt() }
    }
}

impl Speed {
    pub(super) fn shorten(self, seconds: f32) -> f32 {
        match self {
            Self::Normal => seconds,
            Self::Fast => seconds / 2.0,
            Self::Instant => 0.0,
        }
    }
}

impl Score {
    /// Other gardeners start a new score.
    pub(super) fn add_win(&mut self, roster: &Roster, winner: Seat) {
        if self.gardeners != **roster {
            *self = Self { gardeners: roster.to_vec(), wins: Vec::new() };
        }
        self.wins.resize(roster.len(), 0);
        self.wins[winner.index()] = self.wins[winner.index()].saturating_add(1);
    }

    pub(super) fn wins(&self, roster: &Roster, seat: Seat) -> Option<u32> {
        self.wins.get(seat.index()).copied().filter(|_| self.gardeners == **roster)
    }
}

/// The settings as they were last read or written. A first visit leaves nothing behind.
#[derive(Resource)]
struct Stored(Settings);

fn read_settings(mut commands: Commands, mut settings: ResMut<Settings>, mut storing: Storing) {
    if let Some(stored) = storing.read_or_set_aside(FILE, "Your settings", Settings::parse) {
        *settings = stored;
    }
    commands.insert_resource(Stored(settings.clone()));
}

fn write_settings(settings: Res<Settings>, mut stored: ResMut<Stored>, mut storing: Storing) {
    if stored.0 != *settings {
        stored.0 = settings.clone();
        let text = serde_json::to_string_pretty(&stored.0).expect("settings are plain data");
        let outcome = storing.writer(FILE)(&text);
        storing.report(outcome.err());
    }
}

fn adjust(mut intents: MessageReader<Intent>, mut settings: ResMut<Settings>) {
    let turned = |steps: u8, by: i8| steps.min(LOUDEST).saturating_add_signed(by).min(LOUDEST);
    for intent in intents.read() {
        let Intent::Adjust(adjustment) = *intent else { continue };
        match adjustment {
            Adjustment::Speed(speed) => settings.speed = speed,
            Adjustment::Effects(by) => settings.effects = turned(settings.effects, by),
            Adjustment::Music(by) => settings.music = turned(settings.music, by),
            Adjustment::Mute => settings.muted ^= true,
            Adjustment::AutoRoll => settings.auto_roll ^= true,
            Adjustment::ReducedMotion => settings.reduced_motion ^= true,
            Adjustment::RealDice => settings.real_dice ^= true,
        }
    }
}
