//! What a garden is worth: exactly if it has little soil, and by an estimate up to 8 x 8.

use std::sync::{Arc, OnceLock};

use super::{
    counted::Counted, estimator::Estimator, exact_table, recent, search::Values, solver::Solution,
};
use crate::rules::{GardenSize, Item, Position};

/// From the first size that is not solved. examples/rebuild_tables.rs writes them.
const WEIGHTS: [&[u8]; 4] = [
    include_bytes!("../../assets/solver/5.bin"),
    include_bytes!("../../assets/solver/6.bin"),
    include_bytes!("../../assets/solver/7.bin"),
    include_bytes!("../../assets/solver/8.bin"),
];

/// The weights know no fence. This is the share of the turns that one leaves on 4 x 4.
const SHARE_WITH_A_FENCE: f64 = 0.84;

#[derive(Clone)]
pub(super) enum Evaluator {
    Exact(Arc<Solution>),
    Estimated(&'static Estimator),
    Counted(&'static Counted),
}

impl Evaluator {
    pub(super) fn exists_for(garden: &Position) -> bool {
        recent::is_solvable(garden) || weights_for(garden).is_some()
    }

    /// Waits for a solve, unless the garden has been [prepared](recent::prepare).
    pub(super) fn of(garden: &Position) -> Option<Self> {
        let exact = recent::solution_for(garden).map(Self::Exact);
        exact.or_else(|| Self::estimated(garden))
    }

    pub(super) fn estimated(garden: &Position) -> Option<Self> {
        static ESTIMATORS: [OnceLock<Estimator>; WEIGHTS.len()] = [const { OnceLock::new() }; _];
        /// Without a fence, and with one.
        static COUNTED: [[OnceLock<Counted>; 2]; WEIGHTS.len()] =
            [const { [const { OnceLock::new() }; 2] }; _];
        let (index, size, is_fenced): (usize, GardenSize, bool) =
            (weights_for(garden)?, garden.size(), garden.is_fenced());
        Some(if garden.has_seedlings() {
            Self::Counted(
                COUNTED[index][usize::from(is_fenced)]
                    .get_or_init(|| Counted::new(size, is_fenced)),
            )
        } else {
            Self::Estimated(
                ESTIMATORS[index].get_or_init(|| Estimator::from_bytes(size, WEIGHTS[index])),
            )
        })
    }

    /// The turns left from `position`, once `items` are in their best places.
    pub(super) fn value(&self, position: &Position, items: &[Item]) -> f64 {
        match self {
            Self::Exact(solution) => solution.after_best(solution.pack(position), items),
            Self::Estimated(estimator) => {
                let share = if position.is_fenced() { SHARE_WITH_A_FENCE } else { 1.0 };
                share * estimator.after_best(estimator.pack(position), items)
            }
            Self::Counted(counted) => counted.after_best(counted.pack(position), items),
        }
    }
}

/// Its index in [`WEIGHTS`], if its size has any.
fn weights_for(garden: &Position) -> Option<usize> {
    let index: usize = garden.size().side().checked_sub(exact_table::LARGEST_SIDE + 1)?.into();
    (index < WEIGHTS.len()).then_some(index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::{features::Features, packed::Layout};

    #[test]
    fn the_shipped_weights_fit_the_features() {
        let sides = exact_table::LARGEST_SIDE + 1..=Layout::LARGEST_SIDE;
        assert_eq!(sides.len(), WEIGHTS.len());
        for (side, bytes) in sides.zip(WEIGHTS) {
            let features = Features::new(i64::from(side).try_into().unwrap());
            assert_eq!(bytes.len(), features.weights() * size_of::<i16>());
        }
    }
}
