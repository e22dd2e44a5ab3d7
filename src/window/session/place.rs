//! Where a browser's tab is, so that a reload comes back to the same game and screen.

#![cfg(any(test, target_arch = "wasm32"))]

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{GameInPlay, Replaying, start};
use crate::{
    record::Record,
    storage::GameId,
    window::{
        playback::Stage,
        state::{Mode, Screen},
    },
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Place {
    in_review: bool,
    game: Game,
}

#[derive(Serialize, Deserialize)]
enum Game {
    None,
    Kept(GameId),
    /// A finished record that is only looked at, and so is kept nowhere else.
    Shown(String),
}

impl Place {
    pub(crate) fn of(world: &World) -> Self {
        let replaying = world.get_resource::<Replaying>();
        let mode = replaying.map_or(**world.resource::<State<Mode>>(), |replay| replay.mode_after);
        let game = match mode {
            // A room is in the address.
            Mode::NoGame | Mode::Replaying | Mode::Online => Game::None,
            Mode::Playing => {
                world.resource::<GameInPlay>().saving.id().map_or(Game::None, Game::Kept)
            }
            Mode::Looking => {
                let whole = replaying.map(|replay| &replay.whole);
                Game::Shown(whole.unwrap_or_else(|| world.resource()).to_json())
            }
        };
        Self { in_review: *world.resource::<State<Screen>>() == Screen::Review, game }
    }

    pub(crate) fn go_back(self, world: &mut World) {
        match self.game {
            Game::None => {}
            Game::Kept(id) => start::resume(world, Some(id)),
            Game::Shown(record) => start::open_record(world, Record::parse(&record)),
        }
        if self.in_review
            && world.get_resource::<Stage>().is_some_and(|stage| stage.ending.is_some())
        {
            world.commands().set_state(Screen::Review);
            world.flush();
        }
    }
}
