//! Values for gardens with seedlings that are too large to solve. The learned weights price a square
//! that no tree can fill far too high for those, so [counting](super::counting) takes their place.

use super::{counting, features::Features, packed::Packed, search::Values};
use crate::rules::{GardenSize, Item, Position};

pub(super) struct Counted {
    features: Features,
    /// By the trees that fit together, then by the squares that they would leave.
    turns: Vec<Vec<f64>>,
}

impl Counted {
    pub(super) fn new(size: GardenSize, is_fenced: bool) -> Self {
        let features: Features = Features::new(size);
        let bare: Position = Position::empty(size).fenced_if(is_fenced).seedlings_if(true);
        Self { turns: counting::table(&bare, features.most_trees(), size.area()), features }
    }
}

impl Values for Counted {
    fn pack(&self, position: &Position) -> Packed {
        self.features.layout().pack(position)
    }

    fn plantings(&self, garden: Packed, item: Item) -> impl Iterator<Item = Packed> {
        self.features.layout().plantings(garden, item)
    }

    fn has_seedlings(&self) -> bool {
        true
    }

    fn turns_left(&self, garden: Packed) -> f64 {
        let trees: usize = self.features.trees_in(self.features.layout().images(garden));
        let left: usize = self.features.layout().squares_left(garden) as usize;
        self.turns[trees][left - trees * counting::tree_area()]
    }
}
