//! What may be asked of the game, and what it answers.

use bevy::prelude::*;
use bevy_rand::prelude::WyRand;

use super::GardenView;
use crate::rules::{
    BadHeadStart, Dice, Ending, Item, Misfit, Outcome, Seat, Setup, Square, TurnOrder, roll_off,
};

/// Always on behalf of whoever's turn it is.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Clears the table and begins a match, at any time.
    Start(Box<Opening>),
    /// Clears the table and begins one turn, at any time. After it the game is idle.
    TakeUp(Box<LoneTurn>),
    /// Rolls the seed's dice.
    Roll,
    /// Takes dice that were rolled elsewhere: on a real table, in a record or in a test.
    /// The seed chooses the rabbit's square unless `bite` names it.
    RollAs {
        dice: Dice,
        bite: Option<Square>,
    },
    /// Rolls with chance that nobody can foresee, in place of the seed's. It chooses the rabbit's
    /// square, and the dice unless they are given.
    RollWith {
        dice: Option<Dice>,
        chance: WyRand,
    },
    Plant(Square),
}

impl Action {
    pub(crate) fn start(setup: Setup) -> Self {
        Self::Start(Box::new(Opening { setup, restarts: 0, roll_off_dice: Vec::new() }))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    pub(crate) setup: Setup,
    /// How many attempts at the roll-off have failed already.
    pub(crate) restarts: u32,
    /// Rolled in the roll-off, in order, before any of the seed's.
    pub(crate) roll_off_dice: Vec<Dice>,
}

/// A turn of a match that is kept elsewhere, with none of the turns that led to it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LoneTurn {
    pub(crate) setup: Setup,
    pub(crate) order: TurnOrder,
    /// From 1, counting everyone's.
    pub(crate) number: usize,
    /// By seat, as the turn finds them. In a race it needs only the roller's.
    pub(crate) gardens: Vec<Option<GardenView>>,
}

/// Where a fact is about a garden, `seat` is that garden's, which in a team may not be the roller's.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Fact {
    Began(Box<Setup>),
    RolledOff(Box<RollOff>),
    TurnBegan {
        seat: Seat,
        round: u32,
    },
    Rolled {
        seat: Seat,
        dice: Dice,
        outcome: Outcome,
    },
    /// The roller's tree fits nowhere, so it is offered as a flower.
    BecameFlower {
        seat: Seat,
    },
    /// The roller's item has no room at home, so it is offered in the garden of `to`.
    Gift {
        seat: Seat,
        to: Seat,
        item: Item,
    },
    /// The game waits for this item to be planted.
    Offered {
        seat: Seat,
        item: Item,
        places: usize,
    },
    NoRoom {
        seat: Seat,
        item: Item,
    },
    /// Nothing of the roll fitted.
    TurnLost {
        seat: Seat,
    },
    Planted {
        seat: Seat,
        item: Item,
        at: Square,
        /// See [`Plant::looks`](super::Plant::looks).
        looks: u8,
    },
    Eaten {
        seat: Seat,
        item: Item,
        at: Square,
    },
    NothingToEat {
        seat: Seat,
    },
    /// The rabbit came to a fenced garden.
    FencedOut {
        seat: Seat,
    },
    Won {
        seat: Seat,
        rounds: u32,
    },
    TeamWon {
        rounds: u32,
    },
    RabbitWon {
        rounds: u32,
    },
}

impl Fact {
    /// `Some` for the last fact of a match.
    pub(crate) fn ending(&self) -> Option<Ending> {
        match *self {
            Self::Won { seat, .. } => Some(Ending::Won(seat)),
            Self::TeamWon { .. } => Some(Ending::TeamWon),
            Self::RabbitWon { .. } => Some(Ending::RabbitWon),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RollOff {
    /// The first few attempts that failed. Each ends on the roll that repeated a total.
    pub(crate) first_failures: Vec<Vec<Dice>>,
    pub(crate) restarts: u32,
    /// The attempt that stood, by seat.
    pub(crate) dice: Vec<Dice>,
}

impl RollOff {
    pub(crate) fn starter(&self) -> Seat {
        roll_off::starter(&self.dice)
    }
}

/// A refused action changes nothing.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Misfit(Misfit),
    NoMatch,
    RollFirst,
    PlantFirst,
    AlreadyWon,
    NoRabbit,
    NothingThere(Square),
    Fenced,
    HeadStart(Seat, BadHeadStart),
}

impl From<Misfit> for Refusal {
    fn from(misfit: Misfit) -> Self {
        Self::Misfit(misfit)
    }
}
