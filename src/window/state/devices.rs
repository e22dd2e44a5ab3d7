//! What is known of the player's equipment: what they hold, and the voices that the device has.

use bevy::prelude::*;
use serde::Deserialize;

use crate::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hands>().init_resource::<Voices>();
}

/// By the latest press.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hands {
    #[default]
    OnKeysOrPointer,
    OnAPad,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Voice {
    /// As the platform knows it.
    pub(crate) id: String,
    /// Its language, as in `pt-BR`.
    pub(crate) tag: String,
}

/// Those that run on the device. `None` until Nancy first needs one, since asking may start a service.
#[derive(Resource, Default)]
pub(crate) struct Voices(pub(crate) Option<Vec<Voice>>);

impl Voices {
    pub(crate) fn best_for(&self, words: &Words) -> Option<&Voice> {
        let voices: &[Voice] = self.0.as_deref()?;
        let tags: Vec<&str> = voices.iter().map(|voice: &Voice| voice.tag.as_str()).collect();
        Some(&voices[words.best_voice(&tags)?])
    }

    pub(crate) fn are_known_to_lack(&self, words: &Words) -> bool {
        self.0.is_some() && self.best_for(words).is_none()
    }
}
