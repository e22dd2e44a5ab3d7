//! A garden of little soil in a few bits, whatever its size. Every mask here is taken from `rules`.

use super::packed::{Packed, bits};
use crate::rules::{Item, Position, Square};

/// Bit `n` of a [`Packed`] is the `n`th square of soil in reading order.
pub(crate) struct Soil {
    squares: Vec<Square>,
    /// The squares under a flower in each of its places, in reading order.
    flowers: Vec<u64>,
    trees: Vec<u64>,
    is_fenced: bool,
    pub(super) has_seedlings: bool,
}

impl Soil {
    pub(crate) fn new(position: &Position) -> Self {
        let bare = position.bare();
        let squares: Vec<Square> = bare.plot().soil().collect();
        let places = |item: Item| -> Vec<u64> {
            bare.places(item).map(|at| mask(&squares, item.covers(at))).collect()
        };
        let (flowers, trees) = (places(Item::Flower), places(Item::Tree));
        Self {
            squares,
            flowers,
            trees,
            is_fenced: bare.is_fenced(),
            has_seedlings: bare.has_seedlings(),
        }
    }

    pub(crate) fn pack(&self, position: &Position) -> Packed {
        Packed(mask(&self.squares, position.planted()))
    }

    /// Every other garden's bits are a smaller number.
    pub(crate) fn full(&self) -> Packed {
        Packed((1 << self.squares.len()) - 1)
    }

    /// The garden after `item` goes in each of its places, in reading order.
    pub(crate) fn plantings(&self, garden: Packed, item: Item) -> impl Iterator<Item = Packed> {
        let places = self.places(item).iter().filter(move |&&covers| covers & garden.0 == 0);
        places.map(move |covers| Packed(garden.0 | covers))
    }

    /// The squares under `item` in each of its places in a bare garden.
    pub(super) fn places(&self, item: Item) -> &[u64] {
        match item {
            Item::Flower => &self.flowers,
            Item::Tree => &self.trees,
        }
    }

    /// The squares that the rabbit chooses among.
    pub(super) fn edible(&self, garden: Packed) -> u64 {
        if self.is_fenced { 0 } else { garden.0 }
    }

    /// The mean of `values`, which go by a garden's bits, over the rabbit's bites. `None` if it can
    /// eat nothing.
    pub(super) fn after_the_rabbit(&self, garden: Packed, values: &[f64]) -> Option<f64> {
        let edible = self.edible(garden);
        let mut sum = 0.0;
        for square in bits(edible) {
            sum += values[(garden.0 ^ 1 << square) as usize];
        }
        (edible != 0).then(|| sum / f64::from(edible.count_ones()))
    }
}

fn mask(soil: &[Square], squares: impl Iterator<Item = Square>) -> u64 {
    let bit = |square: Square| 1 << soil.binary_search(&square).expect("plants stand on soil");
    squares.map(bit).sum()
}
