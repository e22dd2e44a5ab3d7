//! The record as a value: how a match began, and each step since.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::notes::Notes;
use crate::{
    game::{Action, Fact, Opening},
    rules::{Dice, Entrant, Roster, Seat, Setup, Square, TurnOrder, roll_off},
};

/// Well formed, but not known to be legal until it has been loaded or judged.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub(super) setup: Setup,
    pub(super) roll_off: RollOffResult,
    pub(super) steps: Vec<Step>,
    pub(super) notes: Notes,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct RollOffResult {
    pub(super) restarts: u32,
    /// The attempt that stood, by seat.
    pub(super) dice: Vec<Dice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    /// From 1, counting everyone's turns.
    pub(super) turn: usize,
    pub(super) deed: Deed,
}

/// In a room's messages and log, it has the names that a record's turn has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Deed {
    Roll {
        dice: Dice,
        #[serde(rename = "eaten", skip_serializing_if = "Option::is_none")]
        bite: Option<Square>,
    },
    Plant {
        #[serde(rename = "planted")]
        at: Square,
    },
}

impl Deed {
    /// What was done, given the facts that answered one action.
    pub(crate) fn told_by<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> Option<Self> {
        facts.into_iter().fold(None, |so_far, fact| match (fact, so_far) {
            (&Fact::Planted { at, .. }, _) => Some(Self::Plant { at }),
            (&Fact::Rolled { dice, .. }, _) => Some(Self::Roll { dice, bite: None }),
            (&Fact::Eaten { at, .. }, Some(Self::Roll { dice, .. })) => {
                Some(Self::Roll { dice, bite: Some(at) })
            }
            _ => so_far,
        })
    }

    pub(crate) fn is_roll(self) -> bool {
        matches!(self, Self::Roll { .. })
    }
}

/// A step, with who made it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatsDeed {
    pub(crate) seat: Seat,
    #[serde(flatten)]
    pub(crate) deed: Deed,
}

impl From<Deed> for Action {
    fn from(deed: Deed) -> Self {
        match deed {
            Deed::Roll { dice, bite } => Self::RollAs { dice, bite },
            Deed::Plant { at } => Self::Plant(at),
        }
    }
}

impl Record {
    pub(crate) fn setup(&self) -> Setup {
        self.setup.clone()
    }

    pub(crate) fn is_team(&self) -> bool {
        self.setup.is_team()
    }

    /// The same seats, under other names.
    pub(crate) fn rename(&mut self, roster: Roster) {
        assert_eq!(roster.len(), self.setup.roster.len());
        self.setup.roster = roster;
    }

    /// The turns whose dice have been rolled.
    pub(crate) fn turn_count(&self) -> usize {
        self.steps.last().map_or(0, |step| step.turn)
    }

    /// The round of the last step, and 1 before any.
    pub(crate) fn round(&self) -> u32 {
        self.turn_order().round_of(self.turn_count().max(1))
    }

    /// How many steps come before a turn, which is counted from 0.
    pub(crate) fn first_step_of(&self, turn_index: usize) -> usize {
        self.steps.partition_point(|step| step.turn <= turn_index)
    }

    /// A step is a roll, with its bite, or a planting.
    pub(crate) fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The game after its first `steps` steps. With none, it is just after the roll-off.
    pub(crate) fn cut(&self, steps: usize) -> Self {
        let steps = self.steps.iter().take(steps).copied().collect();
        let notes: Notes = Notes { undone: Vec::new(), ..self.notes };
        Self { setup: self.setup(), roll_off: self.roll_off.clone(), steps, notes }
    }

    /// The game just after the roll of a turn, which is counted from 0.
    pub(crate) fn before_placing(&self, turn_index: usize) -> Self {
        self.cut(self.first_step_of(turn_index) + 1)
    }

    /// The action that makes step `index`, counted from 0.
    pub(crate) fn action(&self, index: usize) -> Option<Action> {
        Some(self.steps.get(index)?.deed.into())
    }

    pub(crate) fn deeds(&self) -> impl Iterator<Item = SeatsDeed> {
        let order: TurnOrder = self.turn_order();
        let by_seat = move |it: &Step| SeatsDeed { seat: order.seat_of(it.turn), deed: it.deed };
        self.steps.iter().map(by_seat)
    }

    pub(crate) fn pop(&mut self) -> Option<SeatsDeed> {
        let Step { turn, deed } = self.steps.pop()?;
        Some(SeatsDeed { seat: self.seat_of(turn), deed })
    }

    /// The action that begins it, with its roll-off.
    pub(crate) fn opening(&self) -> Action {
        let (restarts, roll_off_dice) = (self.roll_off.restarts, self.roll_off.dice.clone());
        Action::Start(Box::new(Opening { setup: self.setup(), restarts, roll_off_dice }))
    }

    pub(crate) fn push(&mut self, deed: Deed) {
        self.steps.push(Step { turn: self.turn_count() + usize::from(deed.is_roll()), deed });
    }

    pub(crate) fn turn_order(&self) -> TurnOrder {
        TurnOrder::new(roll_off::starter(&self.roll_off.dice), self.setup.roster.len())
    }

    pub(super) fn seat_of(&self, turn: usize) -> Seat {
        self.turn_order().seat_of(turn)
    }

    pub(super) fn gardener_of(&self, turn: usize) -> &Entrant {
        &self.setup.roster[self.seat_of(turn).index()]
    }
}
