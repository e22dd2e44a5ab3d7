//! The solver's values for one size, as they are stored.

use super::{
    packed::{Layout, Packed},
    search::Values,
};
use crate::rules::GardenSize;

/// A canonical garden in the top two bytes, and its value in the other five.
type Entry = [u8; 7];

const VALUE_BITS: u32 = 40;

/// Up to 64 turns, in steps well below the margin of a tie.
const STEPS_A_TURN: f64 = (1_u64 << 34) as f64;

pub(crate) struct ExactTable {
    layout: Layout,
    /// For every garden, by its bits.
    turns: Vec<f64>,
}

impl ExactTable {
    /// The largest whose gardens fit in an entry.
    pub(crate) const LARGEST_SIDE: u8 = 4;

    /// `bytes` has no entry for the full garden.
    pub(crate) fn from_bytes(size: GardenSize, bytes: &[u8]) -> Self {
        let (layout, mut turns) = (Layout::new(size), vec![0.0; 1 << size.area()]);
        for (garden, value) in bytes.as_chunks().0.iter().map(decode) {
            for image in layout.images(garden) {
                turns[image.0 as usize] = value;
            }
        }
        Self { layout, turns }
    }

    #[cfg(any(test, feature = "bench"))]
    pub(crate) fn bytes_for(size: GardenSize) -> Vec<u8> {
        let solution = super::solver::Solution::blank(size).solved(1e-13);
        let encode = |garden: Packed| -> Entry {
            let steps = (solution.turns_left(garden) * STEPS_A_TURN).round() as u64;
            let [_, entry @ ..] = (garden.0 << VALUE_BITS | steps).to_be_bytes();
            entry
        };
        solution.distinct_gardens().flat_map(encode).collect()
    }
}

fn decode(entry: &Entry) -> (Packed, f64) {
    let word = entry.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    (Packed(word >> VALUE_BITS), (word % (1 << VALUE_BITS)) as f64 / STEPS_A_TURN)
}

impl Values for ExactTable {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn turns_left(&self, garden: Packed) -> f64 {
        self.turns[garden.0 as usize]
    }
}
