//! The game in a window, on a desktop or in a browser.

mod art;
mod audio;
mod autoplay;
mod beginning;
mod board;
#[cfg(feature = "bench")]
pub(crate) mod cost;
mod input;
mod intent;
mod link;
mod platform;
mod playback;
mod props;
mod replay;
mod saves;
mod scenery;
mod screens;
mod setting_up;
mod settings;
mod sleep;
mod storage;
mod synth;
#[cfg(test)]
mod tests;
mod theme;
mod turn;
mod ui;
mod words;

use std::sync::Arc;

use bevy::prelude::*;

use intent::Intent;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use platform::run;
#[cfg(target_arch = "wasm32")]
pub(crate) use platform::run_in_browser;

use crate::{
    game::{self, Refereeing},
    options::GameOptions,
    record::{self, Shelf},
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    RollOff,
    Play,
    Results,
    Review,
}

/// A frame, in order. The game's own [`Refereeing`] comes between `Act` and `Play`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Raw input becomes intents.
    Listen,
    /// Intents change settings, dialogs and the aim, or load another position.
    Decide,
    /// At most one action goes to the game.
    Act,
    /// Facts become beats on the stage.
    Play,
    /// The board is fitted to the window and to the stage.
    Arrange,
    /// The stage becomes sheets of pieces, props and sounds.
    Draw,
    Spawn,
    Animate,
}

/// Everything but the platform: it needs Bevy's default plugins, but no real window.
struct GardenPlugin {
    options: GameOptions,
    shelf: Arc<dyn Shelf>,
}

impl Plugin for GardenPlugin {
    fn build(&self, app: &mut App) {
        use Step::*;
        app.init_state::<Screen>()
            .add_message::<Intent>()
            .insert_resource(storage::Storage::new(self.shelf.clone()))
            .insert_resource(beginning::Launch(self.options.clone()))
            .configure_sets(
                Update,
                (Listen, Decide, Act, Refereeing, Play, Arrange, Draw, Spawn, Animate).chain(),
            )
            .add_plugins((game::plugin, record::plugin))
            .add_plugins((art::plugin, ui::plugin, props::plugin, scenery::plugin, board::plugin))
            .add_plugins((screens::plugin, playback::plugin, audio::plugin, sleep::plugin))
            .add_plugins((settings::plugin, saves::plugin, setting_up::plugin, beginning::plugin))
            .add_plugins((input::plugin, turn::plugin, autoplay::plugin, replay::plugin));
    }
}
