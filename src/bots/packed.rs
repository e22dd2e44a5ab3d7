//! A garden of up to 8 x 8 in one word, for searching. Every mask here is taken from `rules`.

use std::{array, iter, num::NonZero};

use crate::rules::{GardenSize, Item, Position, Square};

/// A bit for each planted square, in reading order from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Packed(pub(crate) u64);

impl Packed {
    pub(crate) const EMPTY: Self = Self(0);
}

/// What the bits of a [`Packed`] mean at one size.
pub(crate) struct Layout {
    size: GardenSize,
    flower: Shape,
    tree: Shape,
    /// For each byte of a garden and each value of it: those squares under the eight symmetries.
    images: Vec<[[u64; 8]; 256]>,
}

struct Shape {
    /// The squares under the item when it is at the first square.
    covers: u64,
    /// Where it fits in an empty garden.
    places: u64,
}

impl Layout {
    pub(crate) const LARGEST_SIDE: u8 = u64::BITS.isqrt() as u8;

    pub(crate) fn new(size: GardenSize) -> Self {
        assert!(size.side() <= Self::LARGEST_SIDE, "{size} does not fit in a word");
        let shape = |item: Item| Shape {
            covers: mask(size, item.covers(Square::new(0, 0))),
            places: mask(size, Position::empty(size).places(item)),
        };
        let squares: Vec<Square> = size.squares().collect();
        let images = squares.chunks(8).map(|byte| images_of_byte(size, byte)).collect();
        Self { size, flower: shape(Item::Flower), tree: shape(Item::Tree), images }
    }

    pub(crate) fn size(&self) -> GardenSize {
        self.size
    }

    /// A pond counts as planted: it has no room, and needs nothing.
    pub(crate) fn pack(&self, position: &Position) -> Packed {
        Packed(mask(self.size, position.planted().chain(position.plot().ponds())))
    }

    pub(crate) fn full(&self) -> Packed {
        Packed(self.flower.places)
    }

    pub(crate) fn squares_left(&self, garden: Packed) -> u32 {
        (self.full().0 & !garden.0).count_ones()
    }

    /// A bit for each place where `item` fits.
    pub(crate) fn places(&self, garden: Packed, item: Item) -> u64 {
        self.parts(item).fold(self.shape(item).places, |places, part| places & !garden.0 >> part)
    }

    /// For each square under `item`, how many bits it lies past the item's place.
    pub(crate) fn parts(&self, item: Item) -> impl Iterator<Item = u32> + use<> {
        bits(self.shape(item).covers)
    }

    /// The garden after `item` goes in each of its places, in reading order.
    pub(crate) fn plantings(&self, garden: Packed, item: Item) -> impl Iterator<Item = Packed> {
        let covers = self.shape(item).covers;
        bits(self.places(garden, item)).map(move |place| Packed(garden.0 | covers << place))
    }

    /// The garden after each bite that the rabbit could take.
    #[cfg(feature = "bench")]
    pub(crate) fn bites(&self, garden: Packed) -> impl Iterator<Item = Packed> {
        bits(garden.0).map(move |square| Packed(garden.0 ^ 1 << square))
    }

    /// The garden turned and mirrored in all eight ways. They are all equally good.
    pub(crate) fn images(&self, garden: Packed) -> [Packed; 8] {
        let bytes = iter::zip(&self.images, garden.0.to_le_bytes());
        let parts = bytes.map(|(images, byte)| &images[usize::from(byte)]);
        parts.fold([0; 8], |all, part| array::from_fn(|way| all[way] | part[way])).map(Packed)
    }

    fn shape(&self, item: Item) -> &Shape {
        match item {
            Item::Flower => &self.flower,
            Item::Tree => &self.tree,
        }
    }
}

fn mask(size: GardenSize, squares: impl Iterator<Item = Square>) -> u64 {
    squares.fold(0, |mask, square| mask | 1 << size.index_of(square))
}

pub(super) fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(lowest)
    })
}

fn images_of_byte(size: GardenSize, squares: &[Square]) -> [[u64; 8]; 256] {
    let mut table = [[0; 8]; 256];
    for (bit, &square) in squares.iter().enumerate() {
        let images = images_of_square(size, square).map(|image| 1 << size.index_of(image));
        for lower in 0..1 << bit {
            table[1 << bit | lower] = array::from_fn(|way| table[lower][way] | images[way]);
        }
    }
    table
}

fn images_of_square(size: GardenSize, Square { row, column }: Square) -> [Square; 8] {
    let mirrored = |line: u8, is_mirrored| if is_mirrored { size.side() - 1 - line } else { line };
    array::from_fn(|way| {
        let (row, column) = (mirrored(row, way & 1 != 0), mirrored(column, way & 2 != 0));
        if way & 4 == 0 { Square::new(row, column) } else { Square::new(column, row) }
    })
}
