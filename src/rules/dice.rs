//! A pair of dice, their faces and their total.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::typed_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Face(u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadFace(pub(crate) i64);

impl Face {
    pub(crate) const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub(crate) fn pips(self) -> u8 {
        self.0
    }
}

impl TryFrom<i64> for Face {
    type Error = BadFace;

    fn try_from(pips: i64) -> Result<Self, BadFace> {
        let face = Self::ALL.into_iter().find(|face| i64::from(face.0) == pips);
        face.ok_or(BadFace(pips))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Dice(pub(crate) [Face; 2]);

impl Dice {
    pub(crate) fn roll(generator: &mut impl Rng) -> Self {
        Self([(); 2].map(|()| Face(generator.random_range(1..=6))))
    }

    /// The 36 equally likely rolls.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let with_first = |first: Face| Face::ALL.map(|second| Self([first, second]));
        Face::ALL.into_iter().flat_map(with_first)
    }

    pub(crate) fn total(self) -> Total {
        Total(self.0[0].0 + self.0[1].0)
    }

    /// Some roll with this total.
    #[cfg(test)]
    pub(crate) fn totalling(total: u8) -> Self {
        Self::all().find(|dice| dice.total().0 == total).expect("a total of two dice")
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} + {} = {}", self.0[0].0, self.0[1].0, self.total())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Total(u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadTotal;

impl Total {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (2..=12).map(Self)
    }

    pub(crate) fn get(self) -> u8 {
        self.0
    }
}

impl FromStr for Total {
    type Err = BadTotal;

    fn from_str(text: &str) -> Result<Self, BadTotal> {
        let number: u8 = typed_number(text).map_err(|_| BadTotal)?;
        Self::all().find(|total| total.0 == number).ok_or(BadTotal)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
