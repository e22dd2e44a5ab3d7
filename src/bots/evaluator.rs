//! The values that ship with the game, for gardens of up to 8 x 8.

use std::sync::OnceLock;

use super::{estimator::Estimator, exact_table::ExactTable, search::Values};
use crate::rules::{GardenSize, Item, Position};

/// From the smallest size up. examples/rebuild_tables.rs writes them.
const TABLES: [&[u8]; 6] = [
    include_bytes!("../../assets/solver/3.bin"),
    include_bytes!("../../assets/solver/4.bin"),
    include_bytes!("../../assets/solver/5.bin"),
    include_bytes!("../../assets/solver/6.bin"),
    include_bytes!("../../assets/solver/7.bin"),
    include_bytes!("../../assets/solver/8.bin"),
];

pub(super) struct Evaluator {
    values: Box<dyn Values + Send + Sync>,
    pub(super) is_exact: bool,
}

impl Evaluator {
    pub(super) fn of(size: GardenSize) -> Option<&'static Self> {
        static EVALUATORS: [OnceLock<Evaluator>; TABLES.len()] = [const { OnceLock::new() }; _];
        let index = usize::from(size.side() - GardenSize::MIN.side());
        Some(EVALUATORS.get(index)?.get_or_init(|| Self::from_bytes(size, TABLES[index])))
    }

    /// The turns left from `position`, once `items` are in their best places.
    pub(super) fn value(&self, position: &Position, items: &[Item]) -> f64 {
        self.values.after_best(self.values.layout().pack(position), items)
    }

    fn from_bytes(size: GardenSize, bytes: &'static [u8]) -> Self {
        if size.side() <= ExactTable::LARGEST_SIDE {
            Self { values: Box::new(ExactTable::from_bytes(size, bytes)), is_exact: true }
        } else {
            Self { values: Box::new(Estimator::from_bytes(size, bytes)), is_exact: false }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::{features::Features, packed::Layout};

    #[test]
    fn the_shipped_tables_are_the_solvers_and_fit_the_features() {
        let sides = GardenSize::MIN.side()..=Layout::LARGEST_SIDE;
        assert_eq!(sides.len(), TABLES.len());
        for (side, bytes) in sides.zip(TABLES) {
            let size = GardenSize::try_from(i64::from(side)).unwrap();
            if Evaluator::of(size).unwrap().is_exact {
                assert!(bytes == ExactTable::bytes_for(size), "{size} is out of date");
            } else {
                assert_eq!(bytes.len(), Features::new(size).weights() * size_of::<i16>());
            }
        }
    }
}
