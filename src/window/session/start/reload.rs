//! Where a browser's tab is, so that a reload comes back to the same game and screen.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{OpenRecord, Resume};
use crate::{
    record::Record,
    storage::GameId,
    window::{
        session::{GameInPlay, Replaying},
        state::{AnyMode, Mode, Screen},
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

#[derive(SystemParam)]
pub(crate) struct PlaceNow<'w> {
    screen: Res<'w, State<Screen>>,
    mode: AnyMode<'w>,
    replaying: Option<Res<'w, Replaying>>,
    in_play: Option<Res<'w, GameInPlay>>,
    record: Option<Res<'w, Record>>,
}

impl PlaceNow<'_> {
    pub(crate) fn get(&self) -> Place {
        let replaying: Option<&Replaying> = self.replaying.as_deref();
        let game: Option<Game> =
            match replaying.map(|replay: &Replaying| replay.mode_after).or(self.mode.get()) {
                Some(Mode::Playing) => {
                    self.in_play.as_ref().and_then(|it| it.saving.id()).map(Game::Kept)
                }
                Some(Mode::Viewing) => {
                    let whole: Option<&Record> = replaying
                        .map(|replay: &Replaying| &replay.whole)
                        .or(self.record.as_deref());
                    whole.map(Record::to_json).map(Game::Shown)
                }
                // A room is in the address.
                Some(Mode::Replaying | Mode::Online) | None => None,
            };
        Place { in_review: *self.screen == Screen::Review, game: game.unwrap_or(Game::None) }
    }
}

impl Place {
    pub(crate) fn go_back(self, commands: &mut Commands) {
        let at_review: bool = self.in_review;
        match self.game {
            Game::None => {}
            Game::Kept(id) => {
                commands.write_message(Resume { game: Some(id), at_review });
            }
            Game::Shown(record) => {
                commands.write_message(OpenRecord {
                    at_review,
                    ..OpenRecord::of(Record::parse(&record))
                });
            }
        }
    }
}
