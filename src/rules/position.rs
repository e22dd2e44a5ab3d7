//! Which squares are planted, and so what fits where. This is the one validator: the game, the
//! ghost, the bots and replay all ask it.

use std::{fmt, iter, num::NonZero};

use super::{GardenSize, Item, Square};

/// One bit a square, one word a row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    size: GardenSize,
    rows: [u64; GardenSize::MAX.side() as usize],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    OffGrid { item: Item, at: Square },
    Taken(Square),
}

impl Position {
    pub(crate) fn empty(size: GardenSize) -> Self {
        Self { size, rows: [0; _] }
    }

    pub(crate) fn size(&self) -> GardenSize {
        self.size
    }

    pub(crate) fn is_planted(&self, square: Square) -> bool {
        self.size.contains(square) && self.rows[usize::from(square.row)] >> square.column & 1 == 1
    }

    /// The planted squares, in reading order.
    pub(crate) fn planted(&self) -> impl Iterator<Item = Square> {
        (0..self.size.side()).flat_map(|row| squares_in(row, self.rows[usize::from(row)]))
    }

    pub(crate) fn squares_left(&self) -> usize {
        self.count_places(Item::Flower)
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.has_room(Item::Flower)
    }

    /// Everywhere that `item` fits, in reading order.
    pub(crate) fn places(&self, item: Item) -> impl Iterator<Item = Square> {
        (0..self.size.side()).flat_map(move |row| squares_in(row, self.places_in_row(item, row)))
    }

    pub(crate) fn count_places(&self, item: Item) -> usize {
        let in_row = |row: u8| self.places_in_row(item, row).count_ones() as usize;
        (0..self.size.side()).map(in_row).sum()
    }

    pub(crate) fn has_room(&self, item: Item) -> bool {
        (0..self.size.side()).any(|row| self.places_in_row(item, row) != 0)
    }

    pub(crate) fn check(&self, item: Item, at: Square) -> Result<(), Misfit> {
        if !self.size.contains(at) {
            return Err(Misfit::OffGrid { item, at });
        }
        if self.places_in_row(item, at.row) >> at.column & 1 == 1 {
            return Ok(());
        }
        let on_grid = item.covers(at).all(|square| self.size.contains(square));
        match item.covers(at).find(|&square| self.is_planted(square)) {
            Some(square) if on_grid => Err(Misfit::Taken(square)),
            _ => Err(Misfit::OffGrid { item, at }),
        }
    }

    /// This position after planting `item` in a place where it fits.
    pub(crate) fn with(mut self, item: Item, at: Square) -> Self {
        item.covers(at).for_each(|square| self.fill(square));
        self
    }

    pub(crate) fn fill(&mut self, square: Square) {
        self.rows[usize::from(square.row)] |= 1 << square.column;
    }

    pub(crate) fn clear(&mut self, square: Square) {
        self.rows[usize::from(square.row)] &= !(1 << square.column);
    }

    /// Bit `column` is set where `item` fits at `row column`.
    pub(crate) fn places_in_row(&self, item: Item, row: u8) -> u64 {
        let fits_over = |part: Square| self.free_in_row(row + part.row) >> part.column;
        item.covers(Square::new(0, 0)).fold(u64::MAX, |places, part| places & fits_over(part))
    }

    fn free_in_row(&self, row: u8) -> u64 {
        let side = self.size.side();
        if row < side { !self.rows[usize::from(row)] & (u64::MAX >> (64 - side)) } else { 0 }
    }
}

fn squares_in(row: u8, mut columns: u64) -> impl Iterator<Item = Square> {
    iter::from_fn(move || {
        let column = NonZero::new(columns)?.trailing_zeros() as u8;
        columns &= columns - 1;
        Some(Square::new(row, column))
    })
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.planted().map(<[u8; 2]>::from)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_row_and_column_of_the_largest_garden_work() {
        let empty = Position::empty(GardenSize::MAX);
        assert_eq!(empty.count_places(Item::Tree), 63 * 63);
        let position = empty.with(Item::Tree, Square::new(62, 62));
        assert_eq!(position.planted().last(), Some(Square::new(63, 63)));
        assert_eq!(position.squares_left(), 64 * 64 - 4);
        for at in [Square::new(63, 0), Square::new(0, 63), Square::new(255, 255)] {
            let item = Item::Tree;
            assert_eq!(position.check(item, at), Err(Misfit::OffGrid { item, at }));
        }
    }
}
