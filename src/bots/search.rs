//! Looking one roll ahead. The hard bot and the coach both search with this.

use super::packed::Packed;
use crate::rules::{Item, Position};

/// Anything that can say how good a garden is. Each packs a garden in its own way.
pub(crate) trait Values {
    fn pack(&self, position: &Position) -> Packed;

    /// The garden after `item` goes in each of its places, in reading order.
    fn plantings(&self, garden: Packed, item: Item) -> impl Iterator<Item = Packed>;

    fn has_seedlings(&self) -> bool;

    /// The expected turns to fill `garden`, before rolling. 0 when it is full.
    fn turns_left(&self, garden: Packed) -> f64;

    /// What `item` is planted as, if it is planted at all.
    fn planted_as(&self, garden: Packed, item: Item) -> Item {
        let is_seedling: bool =
            self.has_seedlings() && self.plantings(garden, item).next().is_none();
        if is_seedling { Item::Flower } else { item }
    }

    /// The turns left once `items` are in their best places, or lost.
    fn after_best(&self, garden: Packed, items: &[Item]) -> f64 {
        match *items {
            [] => self.turns_left(garden),
            // Nearly all of a search is spent here, where no recursion stops the loop inlining.
            [last] => self.fewest(garden, last, |planted| self.turns_left(planted)),
            [next, ref rest @ ..] => {
                self.fewest(garden, next, |planted| self.after_best(planted, rest))
            }
        }
    }

    fn fewest(&self, garden: Packed, item: Item, turns: impl Fn(Packed) -> f64) -> f64 {
        let item: Item = self.planted_as(garden, item);
        self.plantings(garden, item).map(&turns).reduce(f64::min).unwrap_or_else(|| turns(garden))
    }
}
