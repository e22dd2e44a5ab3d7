//! A set of squares: one bit a square, one word a row.

use std::{iter, num::NonZero};

use super::{GardenSize, Square};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Squares([u64; GardenSize::MAX_SIDE as usize]);

impl Default for Squares {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Squares {
    pub(super) fn row(&self, row: u8) -> u64 {
        self.0[usize::from(row)]
    }

    pub(super) fn contains(&self, square: Square) -> bool {
        self.row(square.row) >> square.column & 1 == 1
    }

    pub(super) fn insert(&mut self, square: Square) {
        self.0[usize::from(square.row)] |= 1 << square.column;
    }

    pub(super) fn remove(&mut self, square: Square) {
        self.0[usize::from(square.row)] &= !(1 << square.column);
    }

    /// In reading order.
    pub(super) fn iter(&self, size: GardenSize) -> impl Iterator<Item = Square> {
        (0..size.side()).flat_map(|row| squares_in(row, self.row(row)))
    }

    pub(super) fn count(&self, size: GardenSize) -> usize {
        (0..size.side()).map(|row| self.row(row).count_ones() as usize).sum()
    }
}

pub(crate) fn squares_in(row: u8, mut columns: u64) -> impl Iterator<Item = Square> {
    iter::from_fn(move || {
        let column = NonZero::new(columns)?.trailing_zeros() as u8;
        columns &= columns - 1;
        Some(Square::new(row, column))
    })
}
