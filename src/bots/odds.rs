//! The chance of each row of the roll table, and the average over them.

use std::sync::LazyLock;

use crate::rules::{Dice, Outcome};

pub(super) fn chances() -> &'static [(Outcome, f64); Outcome::ALL.len()] {
    static CHANCES: LazyLock<[(Outcome, f64); Outcome::ALL.len()]> = LazyLock::new(|| {
        let rolls = Dice::all().count() as f64;
        Outcome::ALL.map(|outcome| (outcome, outcome.ways() as f64 / rolls))
    });
    &CHANCES
}

/// The mean of `value` over one roll of the dice.
pub(crate) fn over_the_dice(mut value: impl FnMut(Outcome) -> f64) -> f64 {
    chances().iter().map(|&(outcome, chance)| chance * value(outcome)).sum()
}
