//! Which squares are planted, and so what fits where. This is the one validator: the game, the
//! ghost, the bots and replay all ask it.

use std::fmt;

use rand::{Rng, RngExt};

use super::{
    GardenSize, Item, Plot, Square,
    squares::{Squares, squares_in},
};

/// All that decides what a garden is worth.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    plot: Plot,
    planted: Squares,
    is_fenced: bool,
    has_seedlings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    OffGrid { item: Item, at: Square },
    Taken(Square),
    Pond(Square),
}

impl Position {
    pub(crate) fn empty(plot: impl Into<Plot>) -> Self {
        Self {
            plot: plot.into(),
            planted: Squares::default(),
            is_fenced: false,
            has_seedlings: false,
        }
    }

    pub(crate) fn fenced_if(self, is_fenced: bool) -> Self {
        Self { is_fenced, ..self }
    }

    pub(crate) fn seedlings_if(self, has_seedlings: bool) -> Self {
        Self { has_seedlings, ..self }
    }

    /// The same garden with nothing planted.
    pub(crate) fn bare(&self) -> Self {
        Self { planted: Squares::default(), ..*self }
    }

    pub(crate) fn plot(&self) -> &Plot {
        &self.plot
    }

    pub(crate) fn size(&self) -> GardenSize {
        self.plot.size()
    }

    pub(crate) fn is_fenced(&self) -> bool {
        self.is_fenced
    }

    pub(crate) fn has_seedlings(&self) -> bool {
        self.has_seedlings
    }

    pub(crate) fn is_planted(&self, square: Square) -> bool {
        self.size().contains(square) && self.planted.contains(square)
    }

    /// The planted squares, in reading order.
    pub(crate) fn planted(&self) -> impl Iterator<Item = Square> {
        self.planted.iter(self.size())
    }

    pub(crate) fn squares_planted(&self) -> usize {
        self.planted.count(self.size())
    }

    pub(crate) fn squares_left(&self) -> usize {
        self.count_places(Item::Flower)
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.has_room(Item::Flower)
    }

    /// Everywhere that `item` fits, in reading order.
    pub(crate) fn places(&self, item: Item) -> impl Iterator<Item = Square> {
        (0..self.size().side()).flat_map(move |row| squares_in(row, self.places_in_row(item, row)))
    }

    pub(crate) fn count_places(&self, item: Item) -> usize {
        let in_row = |row: u8| self.places_in_row(item, row).count_ones() as usize;
        (0..self.size().side()).map(in_row).sum()
    }

    pub(crate) fn has_room(&self, item: Item) -> bool {
        (0..self.size().side()).any(|row| self.places_in_row(item, row) != 0)
    }

    /// What an item is planted as in a race. `None` if it is lost.
    pub(crate) fn planted_as(&self, item: Item) -> Option<Item> {
        let seedling: Option<Item> = self.has_seedlings.then_some(Item::Flower);
        [item].into_iter().chain(seedling).find(|&item: &Item| self.has_room(item))
    }

    /// One of the places for `item`, each with equal chance.
    pub(crate) fn any_place(&self, item: Item, chance: &mut impl Rng) -> Option<Square> {
        let mut index: usize = any_below(self.count_places(item), chance)?;
        for row in 0..self.size().side() {
            let places: u64 = self.places_in_row(item, row);
            match index.checked_sub(places.count_ones() as usize) {
                Some(later) => index = later,
                None => return squares_in(row, places).nth(index),
            }
        }
        None
    }

    /// The square that the rabbit eats, if it gets one.
    pub(crate) fn any_bite(&self, chance: &mut impl Rng) -> Option<Square> {
        let edible: usize = if self.is_fenced { 0 } else { self.squares_planted() };
        self.planted().nth(any_below(edible, chance)?)
    }

    pub(crate) fn check(&self, item: Item, at: Square) -> Result<(), Misfit> {
        if !self.size().contains(at) {
            return Err(Misfit::OffGrid { item, at });
        }
        if self.places_in_row(item, at.row) >> at.column & 1 == 1 {
            return Ok(());
        }
        let on_grid = item.covers(at).all(|square| self.size().contains(square));
        let in_the_way = |square: Square| match self.plot.is_pond(square) {
            true => Some(Misfit::Pond(square)),
            false => self.is_planted(square).then_some(Misfit::Taken(square)),
        };
        let obstacle = item.covers(at).find_map(in_the_way).filter(|_| on_grid);
        Err(obstacle.unwrap_or(Misfit::OffGrid { item, at }))
    }

    /// This position after planting `item` in a place where it fits.
    pub(crate) fn with(mut self, item: Item, at: Square) -> Self {
        for square in item.covers(at) {
            self.fill(square);
        }
        self
    }

    pub(crate) fn fill(&mut self, square: Square) {
        self.planted.insert(square);
    }

    pub(crate) fn clear(&mut self, square: Square) {
        self.planted.remove(square);
    }

    /// For the index that the game keeps of its tiles. A [`Plot`] is the checked way to have ponds.
    pub(crate) fn flood(&mut self, square: Square) {
        self.plot.ponds.insert(square);
    }

    /// Bit `column` is set where `item` fits at `row column`.
    pub(crate) fn places_in_row(&self, item: Item, row: u8) -> u64 {
        let fits_over = |part: Square| self.free_in_row(row + part.row) >> part.column;
        item.covers(Square::new(0, 0)).fold(u64::MAX, |places, part| places & fits_over(part))
    }

    fn free_in_row(&self, row: u8) -> u64 {
        let side = self.size().side();
        let taken = || self.planted.row(row) | self.plot.ponds.row(row);
        if row < side { !taken() & (u64::MAX >> (64 - side)) } else { 0 }
    }
}

/// Drawn as a `u32`, so that a seed gives the same game whatever the width of `usize`.
fn any_below(count: usize, chance: &mut impl Rng) -> Option<usize> {
    Some(chance.random_range(0..=(count as u32).checked_sub(1)?) as usize)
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
