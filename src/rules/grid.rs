//! The size of a garden and the names of its squares.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::typed_number;

/// A row and a column, from 0, ordered as they are read. Whether it lies in a garden is for
/// [`Position::check`](super::Position::check) to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[i64; 2]", into = "[u8; 2]")]
pub(crate) struct Square {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

/// Numbers that name no square of any garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadSquare(pub(crate) i64, pub(crate) i64);

impl Square {
    pub(crate) const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

impl From<[u8; 2]> for Square {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl TryFrom<[i64; 2]> for Square {
    type Error = BadSquare;

    fn try_from([row, column]: [i64; 2]) -> Result<Self, BadSquare> {
        let narrow = |number: i64| u8::try_from(number).map_err(|_| BadSquare(row, column));
        Ok(Self { row: narrow(row)?, column: narrow(column)? })
    }
}

impl From<Square> for [u8; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.column]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.row, self.column)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct GardenSize(u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadSize;

impl GardenSize {
    pub(crate) const MIN: Self = Self(3);
    pub(crate) const MAX: Self = Self(Self::MAX_SIDE);
    /// For array lengths. A call to `side` in one is a cycle for rustc, in optimised builds only.
    pub(super) const MAX_SIDE: u8 = 64;

    pub(crate) const fn side(self) -> u8 {
        self.0
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        square.row < self.0 && square.column < self.0
    }

    /// Every square, in reading order.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Square { row, column }))
    }

    /// Where `square` comes in [`Self::squares`].
    pub(crate) fn index_of(self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.0) + usize::from(square.column)
    }
}

impl Default for GardenSize {
    fn default() -> Self {
        Self::MIN
    }
}

impl TryFrom<i64> for GardenSize {
    type Error = BadSize;

    fn try_from(side: i64) -> Result<Self, BadSize> {
        let size = Self(side.try_into().map_err(|_| BadSize)?);
        (Self::MIN..=Self::MAX).contains(&size).then_some(size).ok_or(BadSize)
    }
}

impl FromStr for GardenSize {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        typed_number::<i64>(text).map_err(|_| BadSize)?.try_into()
    }
}

impl fmt::Display for GardenSize {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{0} × {0}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_run_from_3_to_64() {
        assert_eq!(" 3 ".parse(), Ok(GardenSize::MIN));
        assert_eq!("64".parse(), Ok(GardenSize::MAX));
        assert_eq!("６４".parse(), Ok(GardenSize::MAX));
        for refused in ["2", "65", "259", "-4", "", "4.5", "123456789012345678901234567890"] {
            assert_eq!(refused.parse::<GardenSize>(), Err(BadSize), "{refused}");
        }
    }
}
