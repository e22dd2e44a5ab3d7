//! "Was it luck?" for a child: one answer and some stars, in place of the figures.

use super::{GardenerReview, NOTICEABLE, Review};
use crate::rules::Seat;

/// In turns. Dice and planting are named together only if each made this much difference.
const TELLING: f64 = 0.5;
/// In turns. Less luck than this, either way, is ordinary, and a smaller loss is a slip.
const A_STAR: f64 = 1.0;

/// The winner is compared with the runner-up, and anyone else with the winner. A cause has several
/// wordings where one would praise what the stars or the figures beside it find fault with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Answer {
    WonByDice,
    WonByLessBadLuck,
    WonByPlanting,
    WonBySmallerSlips,
    WonByBoth,
    WonByLessTrouble,
    WonByHeadStart,
    WonByFence,
    WonBySeedlings,
    WonBySeedlingsAndFence,
    WonByBites,
    WonByFit,
    WonByGoingFirst,
    /// The dice made the difference, and there is no move to regret.
    PlantedWell,
    DiceWouldHelp,
    HadWorseLuck,
    PlacesWouldHelp,
    BothWouldHelp,
    LuckyButOutdone,
    LostToHeadStart,
    LostToFence,
    LostToSeedlings,
    LostToSeedlingsAndFence,
    LostToBites,
    LostToFit,
    LostToGoingFirst,
}

/// What put the winner ahead of another gardener.
#[derive(Clone, Copy)]
enum Edge {
    Dice,
    Planting,
    Both,
    HeadStart,
    Fence,
    Seedlings,
    SeedlingsAndFence,
    /// On the same dice: which squares the rabbit ate.
    Bites,
    /// On the same dice: places that were no better turned out to suit the rolls.
    Fit,
    GoingFirst,
}

impl Edge {
    /// Each figure is the turns that the winner gained on the other. With the turn that the other
    /// may not have had, they add up to the winner's lead.
    fn of(winner: &GardenerReview, other: &GardenerReview) -> Self {
        let twists: f64 = other.bare_turns - winner.bare_turns;
        let head_start: f64 = winner.head_start - other.head_start;
        let planting: f64 = other.lost - winner.lost;
        let chance: f64 = match winner.has_same_dice {
            true => winner.bite_luck - other.bite_luck,
            false => winner.luck - other.luck,
        };
        if twists + head_start >= chance.max(planting).max(NOTICEABLE) {
            if twists > head_start { Self::of_twists(winner, other) } else { Self::HeadStart }
        } else if winner.has_same_dice {
            Self::on_the_same_dice(chance, planting, other)
        } else if chance.min(planting) >= TELLING {
            Self::Both
        } else if chance.max(planting) < NOTICEABLE {
            Self::GoingFirst
        } else if chance > planting {
            Self::Dice
        } else {
            Self::Planting
        }
    }

    /// Those that the winner had, and the other had not.
    fn of_twists(winner: &GardenerReview, other: &GardenerReview) -> Self {
        match (winner.has_seedlings && !other.has_seedlings, winner.has_fence && !other.has_fence) {
            (true, true) => Self::SeedlingsAndFence,
            (true, false) => Self::Seedlings,
            (false, _) => Self::Fence,
        }
    }

    fn on_the_same_dice(bites: f64, planting: f64, other: &GardenerReview) -> Self {
        // A bite that looked worse can turn out better, but it is still what set the gardens apart.
        let only_bites_differ: bool = planting.abs() < NOTICEABLE && bites.abs() >= NOTICEABLE;
        if other.would_have_tied {
            Self::GoingFirst
        } else if bites >= planting.max(NOTICEABLE) || only_bites_differ {
            Self::Bites
        } else if planting >= NOTICEABLE {
            Self::Planting
        } else {
            Self::Fit
        }
    }

    fn for_the_winner(self, winner: &GardenerReview) -> Answer {
        let planted_badly: bool = winner.skill_stars() == 1;
        match self {
            Self::Dice if winner.is_unlucky() => Answer::WonByLessBadLuck,
            Self::Dice => Answer::WonByDice,
            Self::Planting if planted_badly => Answer::WonBySmallerSlips,
            Self::Planting => Answer::WonByPlanting,
            Self::Both if winner.is_unlucky() || planted_badly => Answer::WonByLessTrouble,
            Self::Both => Answer::WonByBoth,
            Self::HeadStart => Answer::WonByHeadStart,
            Self::Fence => Answer::WonByFence,
            Self::Seedlings => Answer::WonBySeedlings,
            Self::SeedlingsAndFence => Answer::WonBySeedlingsAndFence,
            Self::Bites => Answer::WonByBites,
            Self::Fit => Answer::WonByFit,
            Self::GoingFirst => Answer::WonByGoingFirst,
        }
    }

    fn for_the_other(self, winner: &GardenerReview, other: &GardenerReview) -> Answer {
        match self {
            Self::Dice if winner.is_unlucky() => Answer::HadWorseLuck,
            Self::Dice if other.costliest.is_none() => Answer::PlantedWell,
            Self::Dice => Answer::DiceWouldHelp,
            Self::Planting => Answer::PlacesWouldHelp,
            Self::Both if other.is_lucky() => Answer::LuckyButOutdone,
            Self::Both => Answer::BothWouldHelp,
            Self::HeadStart => Answer::LostToHeadStart,
            Self::Fence => Answer::LostToFence,
            Self::Seedlings => Answer::LostToSeedlings,
            Self::SeedlingsAndFence => Answer::LostToSeedlingsAndFence,
            Self::Bites => Answer::LostToBites,
            Self::Fit => Answer::LostToFit,
            Self::GoingFirst => Answer::LostToGoingFirst,
        }
    }
}

impl Review {
    pub(crate) fn answer(&self, seat: Seat, winner: Seat) -> Answer {
        let (own, best): (&GardenerReview, &GardenerReview) =
            (&self.gardeners[seat.index()], &self.gardeners[winner.index()]);
        if seat == winner {
            Edge::of(best, self.runner_up(winner)).for_the_winner(best)
        } else {
            Edge::of(best, own).for_the_other(best, own)
        }
    }

    /// Of the others, the one who was on course to finish in the fewest turns.
    fn runner_up(&self, winner: Seat) -> &GardenerReview {
        let turns = |it: &GardenerReview| it.bare_turns - it.head_start - it.luck + it.lost;
        Seat::all(self.gardeners.len())
            .filter(|&seat: &Seat| seat != winner)
            .map(|seat: Seat| &self.gardeners[seat.index()])
            .min_by(|one: &&GardenerReview, other: &&GardenerReview| {
                turns(one).total_cmp(&turns(other))
            })
            .expect("a game has two seats")
    }
}

impl GardenerReview {
    pub(crate) fn is_lucky(&self) -> bool {
        self.luck >= NOTICEABLE
    }

    pub(crate) fn is_unlucky(&self) -> bool {
        self.luck <= -NOTICEABLE
    }

    /// 1 for unlucky dice, 2 for ordinary ones and 3 for lucky ones.
    pub(crate) fn luck_stars(&self) -> u8 {
        1 + u8::from(self.luck > -A_STAR) + u8::from(self.luck >= A_STAR)
    }

    /// From 1 to 3, which is for no move to regret.
    pub(crate) fn skill_stars(&self) -> u8 {
        if self.costliest.is_none() { 3 } else { 1 + u8::from(self.lost < A_STAR) }
    }
}
