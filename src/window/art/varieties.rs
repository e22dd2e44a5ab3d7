//! The kinds of flower and tree, some of which the tour's stars open.

use bevy::prelude::*;

use super::Art;
use crate::rules::Item;

/// Whole, and each of the 14 ways to be partly eaten.
const STATES_OF_A_TREE: u8 = 15;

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

    /// `looks` and `eaten` are those of [`Plant`](crate::game::Plant) and [`Growing`](crate::game::Growing).
    pub(crate) fn plant(self, item: Item, looks: u8, eaten: u8) -> Art {
        let opened =
            TO_OPEN.iter().filter(|it| it.item == item && it.stars <= self.stars).count() as u8;
        match item {
            Item::Flower => Art::Flower(looks % (4 + opened)),
            Item::Tree => Art::Tree(looks % (2 + opened) * STATES_OF_A_TREE + eaten),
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
    use super::*;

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
}
