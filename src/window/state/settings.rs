//! What is remembered between games. docs/record-format.md describes the file.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{UsualGame, remembering::Kept, scores::Scores};
use crate::{
    record::{self, RecordError},
    rules::Name,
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
    #[serde(flatten)]
    pub(crate) scores: Scores,
    /// Who last chose to play the tour or the garden of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) challenger: Option<Name>,
    /// A tag, perhaps of a language that only a later release has. Without one, the device's is used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<String>,
    /// The running score has wins that the album lists too, so a new album must not take it over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) scores_in_album: bool,
    /// The format, and whatever a later release has added.
    #[serde(flatten)]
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

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::Normal,
            auto_roll: false,
            reduced_motion: false,
            muted: false,
            wide_view: false,
            taught: false,
            effects: LOUDEST,
            music: 3,
        }
    }
}

impl Kept for Settings {
    const NAME: &str = "settings";

    /// A value that makes no sense falls back alone, and the rest are kept.
    fn read(text: &str) -> Result<Self, RecordError> {
        let format = record::format_of(text)?;
        if format > FORMAT {
            return Err(RecordError::LaterFormat { found: format, known: FORMAT });
        }
        let read = |fields: Map<String, Value>| serde_json::from_value(Value::Object(fields)).ok();
        let mut fields: Map<String, Value> =
            serde_json::from_str(record::without_byte_order_mark(text)).unwrap_or_default();
        fields
            .retain(|name, value| read(Map::from_iter([(name.clone(), value.clone())])).is_some());
        Ok(read(fields).unwrap_or_default())
    }

    fn written(&self) -> String {
        let mut stamped = self.clone();
        stamped.rest.insert("format".to_owned(), FORMAT.into());
        serde_json::to_string_pretty(&stamped).expect("settings are plain data")
    }
}

impl Preferences {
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
