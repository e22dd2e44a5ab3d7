//! The keys by which a message selects its sentence.

use crate::rules::{Item, Outcome};

pub(crate) fn item_key(item: Item) -> &'static str {
    match item {
        Item::Flower => "flower",
        Item::Tree => "tree",
    }
}

pub(crate) fn outcome_key(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Tree => "tree",
        Outcome::Flower => "flower",
        Outcome::TreeAndFlower => "tree-and-flower",
        Outcome::TwoFlowers => "two-flowers",
        Outcome::TwoTrees => "two-trees",
        Outcome::Rabbit => "rabbit",
    }
}
