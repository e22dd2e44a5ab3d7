//! The kinds of flower and tree, some of which the tour's stars open.

use bevy::prelude::*;

use super::Art;
use crate::{game::Plant, rules::Item};

/// Whole, and each of the 14 ways to be partly eaten.
const STATES_OF_A_TREE: u8 = 15;
const KINDS_OF_FLOWER: u8 = 8;

/// In the order that they open.
const TO_OPEN: [Variety; 6] = [
    Variety { key: "rose", stars: 4, item: Item::Flower, looks: 4 },
    Variety { key: "lavender", stars: 10, item: Item::Flower, looks: 5 },
    Variety { key: "maple", stars: 18, item: Item::Tree, looks: 2 },
    Variety { key: "marigold", stars: 28, item: Item::Flower, looks: 6 },
    Variety { key: "snowdrop", stars: 40, item: Item::Flower, looks: 7 },
    Variety { key: "fir", stars: 54, item: Item::Tree, looks: 3 },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Variety {
    pub(crate) key: &'static str,
    pub(crate) stars: usize,
    item: Item,
    looks: u8,
}

/// Those that so many stars have opened.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Varieties {
    pub(crate) stars: usize,
}

impl Variety {
    pub(crate) fn art(self) -> Art {
        Varieties { stars: self.stars }.plant(self.item, self.looks, 0)
    }
}

impl Varieties {
    pub(crate) const ALL: Self = Self { stars: usize::MAX };

    /// `looks` and `eaten` are those of [`Plant`] and [`Growing`](crate::game::Growing).
    pub(crate) fn plant(self, item: Item, looks: u8, eaten: u8) -> Art {
        let kind: u8 = self.kind(item, looks);
        match item {
            Item::Flower => Art::Flower(kind),
            Item::Tree => Art::Tree(kind * STATES_OF_A_TREE + eaten),
        }
    }

    /// A bite of the plant, on a plate.
    pub(crate) fn food(self, plant: Plant) -> Art {
        let kind: u8 = self.kind(plant.item, plant.looks);
        match plant.item {
            Item::Flower => Art::PlateFood(kind),
            Item::Tree => Art::PlateFood(KINDS_OF_FLOWER + kind),
        }
    }

    fn kind(self, item: Item, looks: u8) -> u8 {
        let opened =
            TO_OPEN.iter().filter(|it| it.item == item && it.stars <= self.stars).count() as u8;
        match item {
            Item::Flower => looks % (4 + opened),
            Item::Tree => looks % (2 + opened),
        }
    }

    pub(crate) fn next_to_open(self) -> Option<Variety> {
        TO_OPEN.into_iter().find(|it| it.stars > self.stars)
    }
}

impl Art {
    /// A whole plant, of a kind that everyone has.
    pub(crate) fn plant(item: Item, looks: u8) -> Self {
        Varieties::default().plant(item, looks, 0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::Square;

    #[test]
    fn a_variety_grows_from_its_last_star_on_and_not_before() {
        for variety in TO_OPEN {
            let grows = |stars: usize| {
                (0..=u8::MAX)
                    .any(|looks| Varieties { stars }.plant(variety.item, looks, 0) == variety.art())
            };
            assert_eq!([variety.stars - 1, variety.stars, 72].map(grows), [false, true, true]);
            assert!(Art::all().contains(&variety.art()));
        }
    }

    #[test]
    fn every_variety_has_a_plate_of_its_own() {
        let mut served = HashSet::new();
        for (item, kinds) in [(Item::Flower, 8), (Item::Tree, 4)] {
            for looks in 0..kinds {
                let plant = Plant { item, at: Square { row: 0, column: 0 }, looks };
                assert!(served.insert(Varieties::ALL.food(plant)));
            }
        }
        let plates = Art::all().into_iter().filter(|art| matches!(art, Art::PlateFood(_)));
        assert_eq!(served, plates.collect::<HashSet<_>>());
    }
}
