//! The ground that a garden is grown on: its size, and which of its squares are ponds.

use std::fmt;

use super::{GardenSize, Square, squares::Squares};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Plot {
    size: GardenSize,
    pub(super) ponds: Squares,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadPlot {
    OffGrid(Square),
    /// With the squares of soil that would be left.
    TooLittleSoil(usize),
}

impl Plot {
    pub(crate) const LEAST_SOIL: usize = 4;

    /// A pond that is named twice is one pond.
    pub(crate) fn new(
        size: GardenSize,
        ponds: impl IntoIterator<Item = Square>,
    ) -> Result<Self, BadPlot> {
        let mut plot = Self::from(size);
        for pond in ponds {
            if !size.contains(pond) {
                return Err(BadPlot::OffGrid(pond));
            }
            plot.ponds.insert(pond);
        }
        match plot.soil_area() {
            soil @ ..Self::LEAST_SOIL => Err(BadPlot::TooLittleSoil(soil)),
            _ => Ok(plot),
        }
    }

    /// With a pond dug there, or filled in.
    pub(crate) fn toggled(&self, square: Square) -> Result<Self, BadPlot> {
        let others = self.ponds().filter(|&pond| pond != square);
        Self::new(self.size, others.chain((!self.is_pond(square)).then_some(square)))
    }

    pub(crate) fn size(&self) -> GardenSize {
        self.size
    }

    pub(crate) fn is_pond(&self, square: Square) -> bool {
        self.size.contains(square) && self.ponds.contains(square)
    }

    /// In reading order.
    pub(crate) fn ponds(&self) -> impl Iterator<Item = Square> {
        self.ponds.iter(self.size)
    }

    pub(crate) fn has_ponds(&self) -> bool {
        self.ponds().next().is_some()
    }

    /// The squares that must be filled, in reading order.
    pub(crate) fn soil(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| !self.ponds.contains(square))
    }

    pub(crate) fn soil_area(&self) -> usize {
        self.size.area() - self.ponds.count(self.size)
    }
}

impl From<GardenSize> for Plot {
    fn from(size: GardenSize) -> Self {
        Self { size, ponds: Squares::default() }
    }
}

impl fmt::Debug for Plot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} ", self.size)?;
        out.debug_set().entries(self.ponds().map(<[u8; 2]>::from)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_squares_stay_soil_and_ponds_stay_on_the_grid() {
        let size = GardenSize::MIN;
        let least = Plot::new(size, size.squares().take(5)).unwrap();
        assert_eq!(least.toggled(Square::new(2, 2)), Err(BadPlot::TooLittleSoil(3)));
        assert_eq!(least.toggled(Square::new(0, 0)).unwrap().soil_area(), 5);
        let outside = Square::new(0, 200);
        assert_eq!(Plot::new(size, [outside]), Err(BadPlot::OffGrid(outside)));
    }
}
