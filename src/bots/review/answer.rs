//! "Was it luck?" for a child: one answer and some stars, in place of the figures.

use super::{GardenerReview, Review};
use crate::rules::Seat;

/// A smaller difference between two gardeners, in turns, is not given as a cause.
const TELLING: f64 = 0.5;
/// In turns. Less luck than this, either way, is ordinary, and a smaller loss is a slip.
const A_STAR: f64 = 1.0;

/// The winner is compared with the runner-up, and anyone else with the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Answer {
    WonByDice,
    WonByPlanting,
    WonByBoth,
    /// The dice made the difference, and there is no move to regret.
    PlantedWell,
    DiceWouldHelp,
    PlacesWouldHelp,
    BothWouldHelp,
}

/// What put one gardener ahead of another.
enum Edge {
    Dice,
    Planting,
    Both,
}

impl Edge {
    /// The two differences add up to the winner's lead, so one of them is always in their favour.
    fn of(winner: &GardenerReview, other: &GardenerReview) -> Self {
        if other.lost - winner.lost < TELLING {
            Self::Dice
        } else if winner.luck - other.luck < TELLING {
            Self::Planting
        } else {
            Self::Both
        }
    }
}

impl Review {
    pub(crate) fn answer(&self, seat: Seat, winner: Seat) -> Answer {
        let has_won = seat == winner;
        let other = if has_won { self.runner_up(winner) } else { &self.gardeners[seat.index()] };
        match (has_won, Edge::of(&self.gardeners[winner.index()], other)) {
            (true, Edge::Dice) => Answer::WonByDice,
            (true, Edge::Planting) => Answer::WonByPlanting,
            (true, Edge::Both) => Answer::WonByBoth,
            (false, Edge::Dice) if other.costliest.is_none() => Answer::PlantedWell,
            (false, Edge::Dice) => Answer::DiceWouldHelp,
            (false, Edge::Planting) => Answer::PlacesWouldHelp,
            (false, Edge::Both) => Answer::BothWouldHelp,
        }
    }

    /// Of the others, the one who was on course to finish in the fewest turns.
    fn runner_up(&self, winner: Seat) -> &GardenerReview {
        let lead = |gardener: &GardenerReview| gardener.luck - gardener.lost;
        let others = Seat::all(self.gardeners.len()).filter(|&seat| seat != winner);
        let others = others.map(|seat| &self.gardeners[seat.index()]);
        others.max_by(|one, other| lead(one).total_cmp(&lead(other))).expect("a game has two seats")
    }
}

impl GardenerReview {
    /// 1 for unlucky dice, 2 for ordinary ones and 3 for lucky ones.
    pub(crate) fn luck_stars(&self) -> u8 {
        1 + u8::from(self.luck > -A_STAR) + u8::from(self.luck >= A_STAR)
    }

    /// From 1 to 3, which is for no move to regret.
    pub(crate) fn skill_stars(&self) -> u8 {
        if self.costliest.is_none() { 3 } else { 1 + u8::from(self.lost < A_STAR) }
    }
}
