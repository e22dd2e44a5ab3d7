//! The game with no window: what the terminal, replay, simulations and tests sit down at.

use std::mem;

use bevy::{
    ecs::{message::message_update_system, schedule::SingleThreadedExecutor, system::SystemState},
    prelude::*,
};
use bevy_rand::prelude::{GlobalRng, WyRand};

use super::{Action, Fact, Game, Refusal, act};
use crate::rules::Seed;

const STARTED: &str = "a match has been started";
/// Sweeping messages at every action would slow a simulation.
const ACTIONS_A_SWEEP: u64 = 32;

/// One table serves any number of matches, one after another. It may move between threads.
pub(crate) struct Table {
    world: World,
    game: SystemState<Game<'static, 'static>>,
    actions: u64,
}

impl Default for Table {
    fn default() -> Self {
        Self::with(|_: &mut App| {})
    }
}

impl Table {
    /// A table with one more plugin, such as the one that keeps the record.
    pub(crate) fn with(plugin: impl Plugin) -> Self {
        // `App::new` would add frames and a registry of every reflected type, to each of a server's rooms.
        let mut app = App::empty();
        app.add_plugins((super::plugin, plugin));
        // The rules run one after another, so threads would only wait for each other.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }

        let mut world = mem::take(app.world_mut());
        let game = SystemState::new(&mut world);
        Self { world, game, actions: 0 }
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<Vec<Fact>, Refusal> {
        // No frames run here, so nothing else would drop old messages and removal notices.
        self.actions += 1;
        if self.actions.is_multiple_of(ACTIONS_A_SWEEP) {
            self.world.run_system_cached(message_update_system).expect("it needs only the world");
        }
        self.world.clear_trackers();
        act(&mut self.world, action)
    }

    pub(crate) fn fresh_seed(&mut self) -> Seed {
        let mut global = self.world.query_filtered::<&mut WyRand, With<GlobalRng>>();
        Seed::draw(&mut *global.single_mut(&mut self.world).expect("the game's plugin spawns it"))
    }

    /// # Panics
    /// If no match has been started.
    pub(crate) fn game(&mut self) -> Game<'_, '_> {
        self.game.get(&self.world).expect(STARTED)
    }

    /// [`Self::game`], with a resource that the table's extra plugin keeps.
    pub(crate) fn game_and<R: Resource>(&mut self) -> (Game<'_, '_>, &R) {
        (self.game.get(&self.world).expect(STARTED), self.world.resource())
    }

    pub(crate) fn world(&mut self) -> &mut World {
        &mut self.world
    }
}
