//! The number that fixes a match's dice.

use std::{fmt, str::FromStr};

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::typed_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Seed(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadSeed;

impl Seed {
    pub(crate) fn draw(generator: &mut impl Rng) -> Self {
        Self(generator.next_u32())
    }
}

impl TryFrom<i64> for Seed {
    type Error = BadSeed;

    fn try_from(number: i64) -> Result<Self, BadSeed> {
        number.try_into().map(Self).map_err(|_| BadSeed)
    }
}

impl FromStr for Seed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        typed_number(text).map(Self).map_err(|_| BadSeed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
