//! What kind of game is on the table.

use serde::{Deserialize, Serialize};

use super::{Bites, Day};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameKind {
    #[default]
    Race,
    /// A race that the game sets, for stars.
    Challenge(Challenge),
    /// Beat the rabbit.
    Team(Bites),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Challenge {
    Tour(TourGarden),
    Daily(Day),
}

/// Written as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct TourGarden(u8);

impl GameKind {
    pub(crate) fn challenge(self) -> Option<Challenge> {
        match self {
            Self::Race | Self::Team(_) => None,
            Self::Challenge(challenge) => Some(challenge),
        }
    }

    pub(crate) fn bites(self) -> Option<Bites> {
        match self {
            Self::Race | Self::Challenge(_) => None,
            Self::Team(bites) => Some(bites),
        }
    }
}

impl TourGarden {
    pub(crate) const COUNT: usize = 24;

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    /// From 1.
    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn previous(self) -> Option<Self> {
        (self.0 - 1).try_into().ok()
    }

    pub(crate) fn next(self) -> Option<Self> {
        (self.0 + 1).try_into().ok()
    }
}

impl TryFrom<u8> for TourGarden {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, &'static str> {
        Self::all().find(|garden: &Self| garden.0 == number).ok_or("bad-garden")
    }
}
