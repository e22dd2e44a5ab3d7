//! The game with no window: what the terminal, replay, simulations and tests sit down at.

use bevy::{
    ecs::{message::message_update_system, system::SystemState},
    prelude::*,
    state::app::StatesPlugin,
};

use super::{Action, Fact, Game, Refusal, act};

const STARTED: &str = "a match has been started";

/// One table serves any number of matches, one after another.
pub(crate) struct Table {
    app: App,
    game: SystemState<Game<'static, 'static>>,
}

impl Default for Table {
    fn default() -> Self {
        Self::with(|_: &mut App| {})
    }
}

impl Table {
    /// A table with one more plugin, such as the one that keeps the record.
    pub(crate) fn with(plugin: impl Plugin) -> Self {
        let mut app = App::new();
        app.add_plugins((StatesPlugin, super::plugin, plugin));
        app.update();
        let game = SystemState::new(app.world_mut());
        Self { app, game }
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<Vec<Fact>, Refusal> {
        let world = self.app.world_mut();
        // No frames run here, so nothing else would drop old messages and removal notices.
        world.run_system_cached(message_update_system).expect("it needs only the world");
        world.clear_trackers();
        act(world, action)
    }

    /// # Panics
    /// If no match has been started.
    pub(crate) fn game(&mut self) -> Game<'_, '_> {
        self.game.get(self.app.world()).expect(STARTED)
    }

    /// [`Self::game`], with a resource that the table's extra plugin keeps.
    pub(crate) fn game_and<R: Resource>(&mut self) -> (Game<'_, '_>, &R) {
        let world = self.app.world();
        (self.game.get(world).expect(STARTED), world.resource())
    }

    pub(crate) fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }
}
