//! What is remembered between games. docs/formats.md describes the file.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{
    album::OldScores, record, record::RecordError, rules::Name, storage::Stored,
    window::state::UsualGame,
};

const FORMAT: u64 = 1;
pub(crate) const LOUDEST: u8 = 5;

/// Change it through [`Remembered`](super::Remembered), which keeps it in step with the store.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    #[serde(flatten)]
    pub(crate) usual: UsualGame,
    #[serde(flatten)]
    pub(crate) preferences: Preferences,
    /// Only until the album has them.
    #[serde(flatten)]
    pub(crate) old_scores: OldScores,
    /// Who last chose to play the tour or the garden of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) challenger: Option<Name>,
    /// A tag, perhaps of a language that only a later release has. Without one, the device's is used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<String>,
    /// The format, and whatever a later release has added.
    #[serde(flatten, deserialize_with = "UsualGame::other_fields")]
    rest: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub(crate) speed: Speed,
    pub(crate) auto_roll: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) muted: bool,
    /// All gardens side by side, where the window is wide enough.
    pub(crate) wide_view: bool,
    /// The same, in a window of a TV's size.
    pub(crate) wide_view_on_tv: bool,
    pub(crate) speech: Talk,
    /// Nancy has shown how to play, or been asked not to.
    pub(crate) taught: bool,
    /// Each from 0 to [`LOUDEST`].
    pub(crate) effects: u8,
    pub(crate) music: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Speed {
    Normal,
    Fast,
    Instant,
}

/// How much Nancy says aloud.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Talk {
    Off,
    /// To little gardeners, and to anyone who presses her.
    Little,
    Everything,
}

impl Talk {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Little => "little",
            Self::Everything => "everything",
        }
    }

    pub(crate) fn next(self) -> Self {
        match self {
            Self::Off => Self::Little,
            Self::Little => Self::Everything,
            Self::Everything => Self::Off,
        }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::Normal,
            auto_roll: false,
            reduced_motion: false,
            muted: false,
            wide_view: false,
            wide_view_on_tv: true,
            speech: Talk::Little,
            taught: false,
            effects: LOUDEST,
            music: 3,
        }
    }
}

impl Stored for Settings {
    const FILE: &str = "settings.json";

    /// A value that makes no sense falls back alone, and the rest are kept.
    fn read(text: &str) -> Result<Self, RecordError> {
        record::check_format(text, FORMAT)?;
        let read = |fields: Map<String, Value>| serde_json::from_value(Value::Object(fields)).ok();
        let mut fields: Map<String, Value> =
            serde_json::from_str(record::without_byte_order_mark(text)).unwrap_or_default();
        fields
            .retain(|name, value| read(Map::from_iter([(name.clone(), value.clone())])).is_some());
        fields.entry("size").or_insert(json!(UsualGame::default().plan().settings.size));
        Ok(read(fields).unwrap_or_default())
    }

    /// A field at a time.
    fn combined(before: &Self, ours: &Self, theirs: Self) -> Self {
        let [before, ours, mut fields]: [Map<String, Value>; 3] = [before, ours, &theirs]
            .map(|it: &Self| serde_json::from_str(&it.written()).unwrap_or_default());
        fields.retain(|name: &String, _| ours.contains_key(name) || !before.contains_key(name));
        fields.extend(ours.into_iter().filter(|(name, value)| before.get(name) != Some(value)));
        serde_json::from_value(Value::Object(fields)).unwrap_or(theirs)
    }

    fn written(&self) -> String {
        let mut stamped = self.clone();
        stamped.rest.insert("format".to_owned(), FORMAT.into());
        serde_json::to_string_pretty(&stamped).expect("settings are plain data")
    }
}

impl Preferences {
    pub(crate) fn talk(&self) -> Talk {
        if self.muted { Talk::Off } else { self.speech }
    }

    pub(crate) fn is_wide(&self, is_a_tv: bool) -> bool {
        if is_a_tv { self.wide_view_on_tv } else { self.wide_view }
    }

    pub(crate) fn effects_volume(&self) -> f32 {
        self.volume(self.effects)
    }

    pub(crate) fn music_volume(&self) -> f32 {
        self.volume(self.music)
    }

    /// Curved, so that the steps sound about equal.
    fn volume(&self, steps: u8) -> f32 {
        let share = f32::from(steps.min(LOUDEST)) / f32::from(LOUDEST);
        if self.muted { 0.0 } else { share * share.sqrt() }
    }
}

impl Speed {
    pub(crate) fn shorten(self, seconds: f32) -> f32 {
        match self {
            Self::Normal => seconds,
            Self::Fast => seconds / 2.0,
            Self::Instant => 0.0,
        }
    }
}
