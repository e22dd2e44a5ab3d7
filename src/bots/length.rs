//! How long a game takes. docs/bots.md says how to measure it again.

use crate::rules::{GardenSize, Roster};

/// A side, and the turns for each number of seats from the fewest up.
const MEASURED: [(u8, [u32; Roster::MOST - Roster::FEWEST + 1]); 3] = [
    (3, [15, 19, 22, 26, 30, 33, 37, 40, 44]),
    (4, [17, 23, 28, 32, 37, 41, 45, 49, 53]),
    (6, [38, 53, 66, 80, 93, 106, 118, 130, 142]),
];

/// The mean number of turns, all seats together, in a game between medium bots. `None` for a size
/// that has not been measured.
pub(crate) fn typical_turns(size: GardenSize, seats: usize) -> Option<u32> {
    let (_, by_seats) = MEASURED.iter().find(|&&(side, _)| side == size.side())?;
    by_seats.get(seats.checked_sub(Roster::FEWEST)?).copied()
}
