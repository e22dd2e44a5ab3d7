//! What a review finds, and how it is said. Every figure is in turns.

use crate::{
    game::Fact,
    rules::{Item, Square},
};

/// Anything less would be shown as 0.00 turns.
pub(super) const NOTICEABLE: f64 = 0.005;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// Otherwise the figures are estimates.
    pub(crate) exact: bool,
    /// By seat.
    pub(crate) gardeners: Vec<GardenerReview>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GardenerReview {
    /// Saved by the dice and the rabbit, against an average game. Bad luck is negative.
    pub(crate) luck: f64,
    /// Lost to places that were not the best.
    pub(crate) lost: f64,
    pub(crate) costliest: Option<CostlyMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CostlyMove {
    pub(crate) round: u32,
    pub(crate) cost: f64,
    /// This seat's `Planted` and `Eaten` facts before the turn, from which to draw its garden.
    pub(crate) before: Vec<Fact>,
    pub(crate) played: Vec<(Item, Square)>,
    pub(crate) better: Vec<(Item, Square)>,
}

impl GardenerReview {
    pub(crate) fn luck_in_words(&self) -> String {
        match self.luck {
            NOTICEABLE.. => format!("Lucky dice saved {}", in_turns(self.luck)),
            luck if -luck >= NOTICEABLE => format!("Unlucky dice cost {}", in_turns(-luck)),
            _ => "The dice were neither kind nor cruel".to_owned(),
        }
    }

    pub(crate) fn lost_in_words(&self) -> String {
        match self.lost {
            NOTICEABLE.. => format!("Better places would have saved {}", in_turns(self.lost)),
            _ => "No turns lost to planting".to_owned(),
        }
    }
}

/// One decimal, or two where one would round a small figure away.
pub(crate) fn in_turns(turns: f64) -> String {
    let decimals = if turns < 0.095 { 2 } else { 1 };
    format!("{turns:.decimals$} turns")
}
