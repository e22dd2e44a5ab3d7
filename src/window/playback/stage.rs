//! The match as far as it has been told. Screens and sprites draw this, never the live match, so an
//! eaten plant stays until the rabbit gets there and no roll shows before its dice land.

use bevy::prelude::*;

use super::Beat;
use crate::{
    game::{Fact, Meal, Plant, Told, TurnLog},
    rules::{Challenge, Outcome, Seat},
    window::{
        art::{Mood, Thumbnail},
        ui::theme::Livery,
    },
};

#[derive(Resource, Clone, Deref)]
pub(crate) struct Stage {
    #[deref]
    pub(super) told: Told,
    /// The one that is being acted out.
    pub(crate) beat: Option<Beat>,
    /// Whose garden stays on the board through the others' turns.
    pub(crate) stays_on_board: Option<Seat>,
    /// That beat brings another garden into play in mid-turn.
    pub(crate) changes_garden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mishap {
    Bitten,
    NoRoom,
}

impl Stage {
    pub(crate) fn new(told: Told) -> Self {
        let stays_on_board: Option<Seat> = told.setup.kind.challenge().map(|_| Challenge::seat());
        Self { told, beat: None, stays_on_board, changes_garden: false }
    }

    pub(crate) fn begin(&mut self, beat: &Beat) {
        let host: Seat = self.host;
        self.beat = Some(beat.clone());
        if let Beat::Fact(fact) = beat {
            self.told.apply(fact);
        }
        self.changes_garden = self.host != host && self.dice.is_some();
    }

    /// Who gets the item in play, if it is a gift.
    pub(crate) fn receiver(&self) -> Option<Seat> {
        let is_planting: bool = self.this_turn()?.outcome != Outcome::Rabbit;
        (is_planting && self.host != self.seat && self.ending.is_none()).then_some(self.host)
    }

    /// A team's full garden is safe for good.
    pub(crate) fn is_gated(&self, seat: Seat) -> bool {
        self.setup.is_team() && self.garden(seat).position.is_full()
    }

    /// Whether it has left its place for a garden.
    pub(crate) fn rabbit_is_out(&self) -> bool {
        matches!(
            self.beat,
            Some(
                Beat::HopOut(_)
                    | Beat::HopHome(_)
                    | Beat::Fact(
                        Fact::Eaten { .. } | Fact::NothingToEat { .. } | Fact::FencedOut { .. }
                    )
            )
        )
    }

    /// What this seat planted at home in its last turn, unless that has been eaten since.
    pub(crate) fn last_move(&self, seat: Seat) -> Vec<Plant> {
        let planted: &[Plant] = self.last_turn_of(seat).map_or(&[], |turn: &TurnLog| &turn.planted);
        let is_there = |plant: &Plant| self.garden(seat).position.is_planted(plant.at);
        planted.iter().copied().filter(is_there).collect()
    }

    pub(crate) fn livery(&self, seat: Seat) -> Livery {
        Livery::of(self.face(seat))
    }

    /// What has befallen this seat since its last turn began, until its next begins.
    pub(crate) fn mishap(&self, seat: Seat) -> Option<Mishap> {
        let is_forgotten: bool = (seat == self.seat && self.dice.is_none())
            || (self.ending.is_some() && self.setup.is_team());
        if is_forgotten {
            return None;
        }
        let latest: usize =
            self.turns.iter().rposition(|turn: &TurnLog| turn.seat == seat).unwrap_or(0);
        self.turns[latest..].iter().find_map(|turn: &TurnLog| match turn.meal {
            Some(Meal::Ate { .. }) if turn.raided == seat => Some(Mishap::Bitten),
            _ => (turn.turn_lost && turn.seat == seat).then_some(Mishap::NoRoom),
        })
    }

    pub(crate) fn mood(&self, seat: Seat) -> Mood {
        let is_good = |outcome: Outcome| !matches!(outcome, Outcome::Flower | Outcome::Rabbit);
        let turn = self.this_turn().filter(|turn| turn.seat == seat);
        match turn {
            _ if self.ending.is_some() || self.receiver() == Some(seat) => Mood::Delighted,
            _ if self.mishap(seat).is_some() => Mood::Dismayed,
            Some(turn)
                if !turn.planted.is_empty()
                    || matches!(turn.meal, Some(Meal::Nothing | Meal::FencedOut)) =>
            {
                Mood::Delighted
            }
            Some(_) if self.receiver().is_some() => Mood::Delighted,
            Some(turn) if is_good(turn.outcome) && self.offered.is_some() => Mood::Delighted,
            _ => Mood::Calm,
        }
    }

    /// With its gardener's last move marked.
    pub(crate) fn thumbnail(&self, seat: Seat) -> Thumbnail {
        Thumbnail { garden: self.garden(seat).clone(), marked: self.last_move(seat) }
    }
}
