//! What a record keeps beside its moves. None of it bears on whether the game is legal.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::rules::{Dice, Seat, Setup};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct Notes {
    /// Whether a challenge took a hint or an undo. `None` in any other game, or where nobody knows.
    pub(super) helped: Option<bool>,
    /// Real dice that were entered and then taken back. Each seat's are in their order.
    pub(super) undone: Vec<UndoneRoll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct UndoneRoll {
    pub(super) seat: Seat,
    pub(super) dice: Dice,
    /// It is to be entered afresh.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) withdrawn: bool,
}

impl Notes {
    pub(super) fn at_start(setup: &Setup) -> Self {
        Self { helped: setup.kind.challenge().map(|_| false), undone: Vec::new() }
    }
}

impl Record {
    /// `None` unless it is a challenge whose record says.
    pub(crate) fn was_helped(&self) -> Option<bool> {
        self.notes.helped
    }

    /// Only a challenge keeps this.
    pub(crate) fn set_helped(&mut self, was_helped: bool) {
        self.notes.helped = self.setup.kind.challenge().map(|_| was_helped);
    }
}
