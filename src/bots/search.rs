//! Looking one roll ahead. The solver, the hard bot and the coach all search with this.

use super::packed::{Layout, Packed};
use crate::rules::Item;

/// Anything that can say how good a garden is.
pub(crate) trait Values {
    fn layout(&self) -> &Layout;

    /// The expected turns to fill `garden`, before rolling. 0 when it is full.
    fn turns_left(&self, garden: Packed) -> f64;

    /// The turns left once `items` are in their best places. One with no room is lost.
    fn after_best(&self, garden: Packed, items: &[Item]) -> f64 {
        let layout = self.layout();
        match *items {
            [] => self.turns_left(garden),
            // Nearly all of a search is spent here, where no recursion stops the loop inlining.
            [last] => fewest_turns(layout, garden, last, |planted| self.turns_left(planted)),
            [next, ref rest @ ..] => {
                fewest_turns(layout, garden, next, |planted| self.after_best(planted, rest))
            }
        }
    }
}

fn fewest_turns(layout: &Layout, garden: Packed, item: Item, turns: impl Fn(Packed) -> f64) -> f64 {
    layout.plantings(garden, item).map(&turns).reduce(f64::min).unwrap_or_else(|| turns(garden))
}
