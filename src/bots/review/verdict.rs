//! What a review finds. Every figure is in turns, as an average over the dice still to come.

use crate::{
    bots::{Reason, advice::bots_value, reason_for},
    game::{GardenView, Plant},
    rules::Position,
};

/// Anything less would be shown as 0.00 turns.
pub(crate) const NOTICEABLE: f64 = 0.005;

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
    /// There exactly when `lost` is noticeable.
    pub(crate) costliest: Option<CostlyMove>,
    /// The part of `luck` that is which squares the rabbit ate, against an average bite.
    pub(crate) bite_luck: f64,
    /// To fill this garden from bare, with any fence and seedlings.
    pub(crate) bare_turns: f64,
    /// Saved by the head start.
    pub(crate) head_start: f64,
    pub(crate) has_fence: bool,
    pub(crate) has_seedlings: bool,
    pub(crate) has_same_dice: bool,
    /// On the same dice, the winning roll was still to come here, and would have filled this garden too.
    pub(crate) would_have_tied: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CostlyMove {
    pub(crate) round: u32,
    pub(crate) cost: f64,
    /// Its index in [`Told::turns`](crate::game::Told::turns).
    pub(crate) turn: usize,
    pub(crate) before: GardenView,
    pub(crate) played: Vec<Plant>,
    /// With the looks of those played.
    pub(crate) better: Vec<Plant>,
}

impl CostlyMove {
    /// Whether another try at this move, which led to `tried`, is as good as the better one.
    pub(crate) fn is_mended_by(&self, tried: &Position) -> bool {
        let plant = |position: Position, plant: &Plant| position.with(plant.item, plant.at);
        let best = self.better.iter().fold(self.before.position, plant);
        bots_value(tried) < bots_value(&best) + self.cost.min(NOTICEABLE) / 2.0
    }

    /// Why the first plant of the better move that was not played is good.
    pub(crate) fn reason(&self) -> Option<Reason> {
        let mut position = self.before.position;
        for (index, &Plant { item, at, .. }) in self.better.iter().enumerate() {
            if !self.played.iter().any(|played| (played.item, played.at) == (item, at)) {
                let then = self.better.get(index + 1).map(|next| next.item);
                return reason_for(&position, item, then, at);
            }
            position = position.with(item, at);
        }
        None
    }
}

impl Review {
    /// Nobody is shown a move to regret beside a loss of nothing, or a loss with no move behind it.
    pub(super) fn without_trifles(mut self) -> Self {
        for gardener in &mut self.gardeners {
            gardener.costliest.take_if(|_| gardener.lost < NOTICEABLE);
        }
        self
    }
}
