//! The values that ship with the game, for gardens of up to 8 x 8.

use std::sync::OnceLock;

use super::{
    packed::{Layout, Packed},
    search::{Values, first_best},
};
use crate::rules::{GardenSize, Item, Position, Square};

const SIZES: usize = (Layout::LARGEST_SIDE - GardenSize::MIN.side()) as usize + 1;

pub(crate) struct Judge(Layout);

impl Judge {
    pub(crate) fn of(size: GardenSize) -> Option<&'static Self> {
        static JUDGES: [OnceLock<Judge>; SIZES] = [const { OnceLock::new() }; _];
        let judge = JUDGES.get(usize::from(size.side() - GardenSize::MIN.side()))?;
        Some(judge.get_or_init(|| Self(Layout::new(size))))
    }

    pub(crate) fn is_exact(&self) -> bool {
        false
    }

    /// The turns left from `position`, once `items` are in their best places.
    pub(crate) fn value(&self, position: &Position, items: &[Item]) -> f64 {
        self.after_best(self.layout().pack(position), items)
    }

    /// Where `item` goes best when `rest` are still to come.
    pub(crate) fn best_place(
        &self,
        position: &Position,
        item: Item,
        rest: &[Item],
    ) -> Option<Square> {
        let weigh = |at: Square| (at, self.value(&position.with(item, at), rest));
        first_best(&position.places(item).map(weigh).collect::<Vec<(Square, f64)>>())
    }
}

impl Values for Judge {
    fn layout(&self) -> &Layout {
        &self.0
    }

    fn turns_left(&self, garden: Packed) -> f64 {
        let tree_places = self.0.places(garden, Item::Tree).count_ones();
        2.0 * f64::from(self.0.squares_left(garden)) - 2.0 * f64::from(tree_places)
    }
}
