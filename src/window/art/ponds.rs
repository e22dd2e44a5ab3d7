//! A pond of any shape, put together from quarters of squares.

use bevy::math::{UVec2, uvec2};

use super::Art;
use crate::rules::{Plot, Square};

const KINDS_OF_QUARTER: u8 = 5;

impl Art {
    /// The four quarters of a pond's square, each with how many halves across and down it lies.
    pub(crate) fn pond(plot: &Plot, at: Square) -> [(Self, UVec2); 4] {
        [0, 1, 2, 3].map(|quarter: u8| {
            let (across, down) = (quarter % 2, quarter / 2);
            // Off the top or the left, it wraps round to a line that no garden has.
            let beyond = |line: u8, half: u8| (line + 2 * half).wrapping_sub(1);
            let (row, column) = (beyond(at.row, down), beyond(at.column, across));
            let is_water = |row: u8, column: u8| plot.is_pond(Square::new(row, column));
            let kind = match (is_water(at.row, column), is_water(row, at.column)) {
                (true, true) => 3 + u8::from(is_water(row, column)),
                (beside, over) => u8::from(beside) + 2 * u8::from(over),
            };
            (Self::Pond(quarter * KINDS_OF_QUARTER + kind), uvec2(across.into(), down.into()))
        })
    }

    /// Most squares of water have some.
    pub(crate) fn pond_life(at: Square) -> Option<Self> {
        let kind = (u16::from(at.row) * 2 + u16::from(at.column)) % 5;
        [Some(0), Some(1), None, Some(2), None][usize::from(kind)].map(Self::PondLife)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bank_runs_only_where_water_meets_something_else() {
        let plot: Plot = "ooo-/oo--/----/----".parse().unwrap();
        let kinds = |row: u8, column: u8| {
            Art::pond(&plot, Square::new(row, column)).map(|(art, _)| match art {
                Art::Pond(index) => {
                    ["outer", "across", "down", "inner", "full"][usize::from(index % 5)]
                }
                _ => "",
            })
        };
        assert_eq!(kinds(0, 0), ["outer", "across", "down", "full"]);
        assert_eq!(kinds(0, 1), ["across", "across", "full", "inner"]);
    }
}
