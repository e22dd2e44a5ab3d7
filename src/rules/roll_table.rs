//! What each total gives.

use serde::{Deserialize, Serialize};

use super::{Dice, Square, Total};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Item {
    Flower,
    Tree,
}

impl Item {
    /// The side of the block that it takes, in squares.
    pub(crate) const fn side(self) -> u8 {
        match self {
            Self::Flower => 1,
            Self::Tree => 2,
        }
    }

    pub(crate) fn area(self) -> u8 {
        self.side().pow(2)
    }

    /// The squares under it, in reading order, with its top left `at` a square of the grid.
    pub(crate) fn covers(self, at: Square) -> impl Iterator<Item = Square> {
        let side = self.side();
        (0..self.area()).map(move |part| Square::new(at.row + part / side, at.column + part % side))
    }
}

/// A row of the roll table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outcome {
    Tree,
    Flower,
    TreeAndFlower,
    TwoFlowers,
    TwoTrees,
    Rabbit,
}

impl Outcome {
    pub(crate) const ALL: [Self; 6] = [
        Self::Tree,
        Self::Flower,
        Self::TreeAndFlower,
        Self::TwoFlowers,
        Self::TwoTrees,
        Self::Rabbit,
    ];

    pub(crate) fn of(total: Total) -> Self {
        match total.get() {
            3 => Self::TreeAndFlower,
            6 => Self::TwoFlowers,
            12 => Self::TwoTrees,
            5 | 10 => Self::Rabbit,
            2 | 4 | 8 => Self::Tree,
            _ => Self::Flower,
        }
    }

    /// What to plant, in order.
    pub(crate) fn items(self) -> &'static [Item] {
        match self {
            Self::Tree => &[Item::Tree],
            Self::Flower => &[Item::Flower],
            Self::TreeAndFlower => &[Item::Tree, Item::Flower],
            Self::TwoFlowers => &[Item::Flower, Item::Flower],
            Self::TwoTrees => &[Item::Tree, Item::Tree],
            Self::Rabbit => &[],
        }
    }

    pub(crate) fn totals(self) -> impl Iterator<Item = Total> {
        Total::all().filter(move |&total| Self::of(total) == self)
    }

    /// How many of the 36 rolls give it.
    pub(crate) fn ways(self) -> usize {
        Dice::all().filter(|dice| Self::of(dice.total()) == self).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_has_the_ways_of_the_rules() {
        assert_eq!(Outcome::ALL.map(Outcome::ways), [9, 12, 2, 5, 1, 7]);
    }
}
