//! The solver's values for the handout's 3 x 3 and 4 x 4, which ship so that the usual game never
//! waits for a solve. examples/rebuild_tables.rs writes them.

use super::{
    packed::{Layout, Packed},
    solver::Solution,
};
use crate::rules::{GardenSize, Position};

/// From the smallest size up.
const TABLES: [&[u8]; 2] =
    [include_bytes!("../../assets/solver/3.bin"), include_bytes!("../../assets/solver/4.bin")];
pub(crate) const LARGEST_SIDE: u8 = GardenSize::MIN.side() + TABLES.len() as u8 - 1;

/// One of a garden's eight images in the top two bytes, and their value in the other five. The full
/// garden has no entry.
type Entry = [u8; 7];

const VALUE_BITS: u32 = 40;

/// Up to 64 turns, in steps well below the margin of a tie.
const STEPS_A_TURN: f64 = (1_u64 << 34) as f64;

pub(super) fn shipped(bare: &Position) -> Option<Solution> {
    let size = bare.size();
    let table = TABLES.get(usize::from(size.side() - GardenSize::MIN.side()));
    let table = table.filter(|_| *bare == Position::empty(size))?;
    let (layout, mut solution) = (Layout::new(size), Solution::blank(bare));
    for (garden, value) in table.as_chunks().0.iter().map(decode) {
        for image in layout.images(garden) {
            solution.turns[image.0 as usize] = value;
        }
    }
    Some(solution)
}

#[cfg(feature = "bench")]
pub(crate) fn bytes_for(size: GardenSize) -> Vec<u8> {
    let solution = super::solver::Solver::of(&Position::empty(size)).finish();
    let encode = |garden: Packed| -> Entry {
        let steps = (solution.turns[garden.0 as usize] * STEPS_A_TURN).round() as u64;
        let [_, entry @ ..] = (garden.0 << VALUE_BITS | steps).to_be_bytes();
        entry
    };
    let layout = Layout::new(size);
    let is_least_image = |garden: &Packed| layout.images(*garden).iter().all(|it| it >= garden);
    (0..layout.full().0).map(Packed).filter(is_least_image).flat_map(encode).collect()
}

fn decode(entry: &Entry) -> (Packed, f64) {
    let word = entry.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    (Packed(word >> VALUE_BITS), (word % (1 << VALUE_BITS)) as f64 / STEPS_A_TURN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::solver::Solver;

    #[test]
    fn the_shipped_tables_are_the_solvers() {
        for side in GardenSize::MIN.side()..=LARGEST_SIDE {
            let bare = Position::empty(GardenSize::try_from(i64::from(side)).unwrap());
            let solved = Solver::of(&bare).finish().turns;
            let mut pairs = solved.into_iter().zip(shipped(&bare).unwrap().turns);
            assert!(pairs.all(|(solved, shipped)| (solved - shipped).abs() < 2e-10), "{side}");
        }
    }
}
