//! Who gets the little gardener's screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    album::Album,
    rules::{Challenge, Seat},
    window::playback::Stage,
};

#[derive(SystemParam)]
pub(crate) struct Little<'w> {
    stage: Option<Res<'w, Stage>>,
    album: Res<'w, Album>,
}

impl Little<'_> {
    /// A challenge has the same rules for everyone, so there the album says who gets her screen.
    pub(crate) fn sits_at(&self, seat: Seat) -> bool {
        let Some(stage) = &self.stage else { return false };
        match stage.setup.kind.challenge() {
            Some(_) => seat == Challenge::seat() && self.album.is_little(stage.name(seat)),
            None => stage.setup.advantages[seat].little,
        }
    }

    pub(crate) fn has_the_turn(&self) -> bool {
        self.stage.as_deref().is_some_and(|stage: &Stage| self.sits_at(stage.seat))
    }
}
