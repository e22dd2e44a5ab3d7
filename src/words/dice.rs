//! What the dice give.

use super::{Words, outcome_key, say};
use crate::rules::{Dice, Outcome, Total};

impl Words {
    /// "3 + 4 = 7: a flower"
    pub(crate) fn dice_reading(&self, dice: Dice) -> String {
        let outcome = outcome_key(Outcome::of(dice.total()));
        say!(self, "dice-reading", dice = dice.to_string(), outcome = outcome)
    }

    /// "5 or 10 would win!"
    pub(crate) fn would_win(&self, totals: &[Total]) -> String {
        say!(self, "would-win", totals = self.any_of(totals.iter().copied()))
    }

    /// "2, 4 or 8: a tree."
    pub(crate) fn roll_table_line(&self, outcome: Outcome) -> String {
        let totals = self.any_of(outcome.totals());
        say!(self, "roll-table-line", totals = totals, outcome = outcome_key(outcome))
    }

    /// "3", "5 or 10", "2, 4 or 8"
    pub(crate) fn any_of(&self, totals: impl IntoIterator<Item = Total>) -> String {
        let mut totals: Vec<Total> = totals.into_iter().collect();
        match totals.pop() {
            Some(last) if !totals.is_empty() => {
                say!(self, "list-or", earlier = self.all_of(totals), last = last.get())
            }
            only => self.all_of(only),
        }
    }

    /// "2, 4, 8"
    pub(crate) fn all_of(&self, totals: impl IntoIterator<Item = Total>) -> String {
        self.list(totals.into_iter().map(|total| total.to_string()))
    }
}
