//! The match as far as it has been told. Screens and sprites draw this, never the live match, so an
//! eaten plant stays until the rabbit gets there and no roll shows before its dice land.

use bevy::prelude::*;

use super::Beat;
use crate::{
    game::{Meal, Plant, Told},
    rules::{Outcome, Seat},
    window::{
        art::{Mood, Thumbnail},
        ui::theme::Livery,
    },
};

#[derive(Resource, Clone, Deref)]
pub(crate) struct Stage {
    #[deref]
    told: Told,
    /// The one that is being acted out.
    pub(crate) beat: Option<Beat>,
    /// It is a challenge, and not a replay of one.
    pub(super) sets_rival_aside: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mishap {
    Bitten,
    NoRoom,
}

impl Stage {
    pub(crate) fn new(told: Told) -> Self {
        Self { sets_rival_aside: told.setup.kind.challenge().is_some(), told, beat: None }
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

    pub(crate) fn livery(&self, seat: Seat) -> Livery {
        Livery::of(self.face(seat))
    }

    /// What befell this seat in its last turn, until its next begins.
    pub(crate) fn mishap(&self, seat: Seat) -> Option<Mishap> {
        let turn = if seat == self.seat { self.this_turn() } else { self.last_turn_of(seat) }?;
        match turn.meal {
            Some(Meal::Ate { .. }) => Some(Mishap::Bitten),
            _ => turn.turn_lost.then_some(Mishap::NoRoom),
        }
    }

    pub(crate) fn mood(&self, seat: Seat) -> Mood {
        let is_good = |outcome: Outcome| !matches!(outcome, Outcome::Flower | Outcome::Rabbit);
        let turn = self.this_turn().filter(|turn| turn.seat == seat);
        match turn {
            _ if self.ending.is_some() => Mood::Delighted,
            _ if self.mishap(seat).is_some() => Mood::Dismayed,
            Some(turn)
                if !turn.planted.is_empty()
                    || matches!(turn.meal, Some(Meal::Nothing | Meal::FencedOut)) =>
            {
                Mood::Delighted
            }
            Some(turn) if is_good(turn.outcome) && self.offered.is_some() => Mood::Delighted,
            _ => Mood::Calm,
        }
    }

    /// With its gardener's last move marked.
    pub(crate) fn thumbnail(&self, seat: Seat) -> Thumbnail {
        Thumbnail { garden: self.garden(seat).clone(), marked: self.last_move(seat).to_vec() }
    }
}
