//! The match as far as it has been told. Screens and sprites draw this, never the live match, so an
//! eaten plant stays until the rabbit gets there and no roll shows before its dice land.

use bevy::prelude::*;

use super::Beat;
use crate::{
    game::{Plant, Told},
    rules::Seat,
    window::art::Thumbnail,
};

#[derive(Resource, Clone, Deref)]
pub(crate) struct Stage {
    #[deref]
    told: Told,
    /// The one that is being acted out.
    pub(crate) beat: Option<Beat>,
}

impl Stage {
    pub(crate) fn new(told: Told) -> Self {
        Self { told, beat: None }
    }

    pub(crate) fn begin(&mut self, beat: &Beat) {
        self.beat = Some(beat.clone());
        if let Beat::Fact(fact) = beat {
            self.told.apply(fact);
        }
    }

    pub(crate) fn last_move(&self, seat: Seat) -> &[Plant] {
        self.last_turn_of(seat).map_or(&[], |turn| &turn.planted)
    }

    /// With its gardener's last move marked.
    pub(crate) fn thumbnail(&self, seat: Seat) -> Thumbnail {
        Thumbnail { garden: self.garden(seat).clone(), marked: self.last_move(seat).to_vec() }
    }
}
