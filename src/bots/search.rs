//! Looking one roll ahead. The solver, the hard bot and the coach all search with this.

use super::packed::{Layout, Packed};
use crate::rules::Item;

/// Values this close are equal, and the first place in reading order is taken.
pub(super) const TIE: f64 = 1e-9;

/// Anything that can say how good a garden is.
pub(crate) trait Values {
    fn layout(&self) -> &Layout;

    /// The expected turns to fill `garden`, before rolling. 0 when it is full.
    fn turns_left(&self, garden: Packed) -> f64;

    /// The turns left once `items` are in their best places. One with no room is lost.
    fn after_best(&self, garden: Packed, items: &[Item]) -> f64 {
        let Some((&item, rest)) = items.split_first() else {
            return self.turns_left(garden);
        };
        let plantings = self.layout().plantings(garden, item);
        let best = plantings.map(|planted| self.after_best(planted, rest)).reduce(f64::min);
        best.unwrap_or_else(|| self.after_best(garden, rest))
    }
}

/// The first of the choices that tie for the fewest turns.
pub(super) fn first_best<T: Copy>(choices: &[(T, f64)]) -> Option<T> {
    let fewest = choices.iter().map(|&(_, turns)| turns).reduce(f64::min)?;
    choices.iter().find(|&&(_, turns)| turns <= fewest + TIE).map(|&(choice, _)| choice)
}
