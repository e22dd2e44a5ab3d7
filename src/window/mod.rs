//! The game in a window, on a desktop or in a browser. Each layer imports only those before it.

// The blank lines keep rustfmt from sorting them.
pub(crate) mod state;

mod art;

mod ui;

pub(crate) mod playback;

pub(crate) mod session;

mod board;

mod input;

mod screens;

mod audio;

pub(crate) mod platform;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game,
    options::GameOptions,
    record,
    storage::{Store, Writing},
    words::Words,
};

/// Everything but the platform: it needs the plugins of `platform::Engine`, but no real window.
struct GardenPlugin {
    options: GameOptions,
    store: Arc<dyn Store>,
    writing: Writing,
    words: Words,
}

impl Plugin for GardenPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.words.clone())
            .insert_resource(state::Files::new(self.store.clone(), self.writing))
            .insert_resource(session::LaunchOptions(self.options.clone()))
            .add_plugins((game::plugin, record::plugin))
            .add_plugins((state::plugin, ui::plugin, playback::plugin, session::plugin))
            .add_plugins((board::plugin, input::plugin, screens::plugin, audio::plugin));
    }
}
