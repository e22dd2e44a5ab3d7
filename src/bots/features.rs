//! What the estimator notices about a garden. Each thing noticed selects one of its weights.

use super::packed::{Layout, Packed, bits};
use crate::rules::{GardenSize, Item, Square};

const COUNTS: usize = 4;
const PATCH_SIDE: u8 = 3;
const PATTERNS: usize = 1 << (PATCH_SIDE * PATCH_SIDE);

/// With room for more trees than this, the game's end is so far off that patches only add noise.
const MOST_TREES_FOR_PATCHES: usize = 9;

pub(crate) struct Features {
    layout: Layout,
    /// The top-left bit of each patch, leaving out those that a symmetry makes from another.
    patches: Vec<usize>,
    /// For each place of a tree, the places that it spoils.
    spoilt_by: [u64; u64::BITS as usize],
}

impl Features {
    pub(crate) fn new(size: GardenSize) -> Self {
        let layout = Layout::new(size);
        let middle = (size.side() - PATCH_SIDE) / 2;
        let is_distinct = |corner: &Square| corner.row <= corner.column && corner.column <= middle;
        let patches = size.squares().filter(is_distinct).map(|at| size.index_of(at)).collect();

        let places = layout.places(Packed::EMPTY, Item::Tree);
        let mut spoilt_by = [0; _];
        for (place, planted) in bits(places).zip(layout.plantings(Packed::EMPTY, Item::Tree)) {
            spoilt_by[place as usize] = places & !layout.places(planted, Item::Tree);
        }
        Self { layout, patches, spoilt_by }
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn most_trees(&self) -> usize {
        usize::from(self.layout.size().side() / Item::Tree.side()).pow(2)
    }

    /// How many weights there are: those of the counts, then those of the patches.
    pub(crate) fn weights(&self) -> usize {
        self.first_patch_weight() + self.patches.len() * PATTERNS
    }

    pub(crate) fn first_patch_weight(&self) -> usize {
        self.count_weight(COUNTS, 0, 0)
    }

    /// The weight for the `kind`th count being `count` where `trees` fit. Kind 0 is squares left.
    pub(crate) fn count_weight(&self, kind: usize, count: usize, trees: usize) -> usize {
        (kind * (self.layout.size().area() + 1) + count) * (self.most_trees() + 1) + trees
    }

    /// Visits the index of each weight that `garden` selects. Its images select the same ones.
    pub(crate) fn select(&self, garden: Packed, mut visit: impl FnMut(usize)) {
        let images = self.layout.images(garden);
        let trees: usize = self.trees_in(images);
        for (kind, count) in self.counts(garden).into_iter().enumerate() {
            visit(self.count_weight(kind, count as usize, trees));
        }
        if trees <= MOST_TREES_FOR_PATCHES {
            for (patch, &corner) in self.patches.iter().enumerate() {
                let first = self.first_patch_weight() + patch * PATTERNS;
                for image in images {
                    visit(first + self.pattern(image, corner));
                }
            }
        }
    }

    /// How many trees fit together in the garden that has these images.
    pub(super) fn trees_in(&self, images: [Packed; 8]) -> usize {
        images
            .into_iter()
            .fold(0, |most: usize, image: Packed| self.trees_that_fit(image).max(most))
    }

    /// Squares left, squares that only a flower can fill, places for a tree, and places where
    /// one bite would make room for a tree.
    fn counts(&self, garden: Packed) -> [u32; COUNTS] {
        let parts = || self.layout.parts(Item::Tree);
        let anywhere = self.layout.places(Packed::EMPTY, Item::Tree);
        let (places, one_bite_away) = parts().fold((anywhere, 0), |(clear, one_taken), part| {
            let taken = garden.0 >> part;
            (clear & !taken, one_taken & !taken | clear & taken)
        });
        let under_trees = parts().fold(0, |squares, part| squares | places << part);
        let left = self.layout.squares_left(garden);
        [left, left - under_trees.count_ones(), places.count_ones(), one_bite_away.count_ones()]
    }

    /// Each takes the first free place. The best of the eight images is nearly always the most.
    fn trees_that_fit(&self, garden: Packed) -> usize {
        let mut places = self.layout.places(garden, Item::Tree);
        let mut trees = 0;
        while let Some(first) = bits(places).next() {
            places &= !self.spoilt_by[first as usize];
            trees += 1;
        }
        trees
    }

    fn pattern(&self, garden: Packed, corner: usize) -> usize {
        let side = self.layout.size().side();
        let squares_in = |row: u8| garden.0 >> corner >> (row * side) & ((1 << PATCH_SIDE) - 1);
        (0..PATCH_SIDE).fold(0, |pattern, row| pattern << PATCH_SIDE | squares_in(row)) as usize
    }
}
