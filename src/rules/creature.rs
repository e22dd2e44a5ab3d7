//! Who a gardener looks like. Records, links and options call it a face.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The first ten are the seats' own, in order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Creature {
    #[default]
    Ladybird,
    Frog,
    Hedgehog,
    Duck,
    Bee,
    Snail,
    Fox,
    Mouse,
    Mole,
    Owl,
    /// Only for a computer.
    Nancy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadCreature;

impl Creature {
    pub(crate) const ALL: [Self; 11] = [
        Self::Ladybird,
        Self::Frog,
        Self::Hedgehog,
        Self::Duck,
        Self::Bee,
        Self::Snail,
        Self::Fox,
        Self::Mouse,
        Self::Mole,
        Self::Owl,
        Self::Nancy,
    ];

    /// As records, links and options have it, in every language.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Ladybird => "ladybird",
            Self::Frog => "frog",
            Self::Hedgehog => "hedgehog",
            Self::Duck => "duck",
            Self::Bee => "bee",
            Self::Snail => "snail",
            Self::Fox => "fox",
            Self::Mouse => "mouse",
            Self::Mole => "mole",
            Self::Owl => "owl",
            Self::Nancy => "nancy",
        }
    }
}

impl FromStr for Creature {
    type Err = BadCreature;

    fn from_str(text: &str) -> Result<Self, BadCreature> {
        let is_named = |creature: &Self| creature.key().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(BadCreature)
    }
}

impl TryFrom<String> for Creature {
    type Error = BadCreature;

    fn try_from(text: String) -> Result<Self, BadCreature> {
        text.parse()
    }
}

impl From<Creature> for &str {
    fn from(creature: Creature) -> Self {
        creature.key()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_creature_has_its_place_and_is_read_in_any_case() {
        for (index, creature) in Creature::ALL.into_iter().enumerate() {
            assert_eq!(creature as usize, index);
            assert_eq!(format!(" {} ", creature.key().to_uppercase()).parse(), Ok(creature));
        }
        assert_eq!("wolf".parse::<Creature>(), Err(BadCreature));
    }
}
