//! How well a challenge was played.

use serde::{Deserialize, Serialize};

use crate::{bots::Reviewer, game::Told, rules::Challenge};

/// Each star needs those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub(crate) enum Stars {
    #[default]
    None,
    Finished,
    Won,
    /// No turn was lost to planting, with no hint and no undo.
    Perfect,
}

impl Stars {
    pub(crate) const MOST: u8 = Self::Perfect as u8;

    /// Waits for a solve, unless the garden has been [prepared](crate::bots::prepare).
    pub(crate) fn earned(told: &Told, was_helped: bool) -> Self {
        let seat = Challenge::seat();
        let has_no_regret = || {
            let review = Reviewer::new(told).map(Reviewer::finish);
            review.is_ok_and(|review| review.gardeners[seat.index()].costliest.is_none())
        };
        match told.winner() {
            None => Self::None,
            Some(winner) if winner != seat => Self::Finished,
            Some(_) if was_helped || !has_no_regret() => Self::Won,
            Some(_) => Self::Perfect,
        }
    }
}

impl From<u8> for Stars {
    fn from(count: u8) -> Self {
        match count {
            0 => Self::None,
            1 => Self::Finished,
            2 => Self::Won,
            3.. => Self::Perfect,
        }
    }
}

impl From<Stars> for u8 {
    fn from(stars: Stars) -> Self {
        stars as u8
    }
}
