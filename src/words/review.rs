//! What a review found. Every figure has two decimals, so that no part looks larger than its whole.

use super::{Cause, Words, say};
use crate::bots::{Answer, CostlyMove, GardenerReview, NOTICEABLE, NoReview, Step};

impl Words {
    /// To "Was it luck?"
    pub(crate) fn answer(&self, answer: Answer, name: &str) -> String {
        let answer = match answer {
            Answer::WonByDice => "won-by-dice",
            Answer::WonByLessBadLuck => "won-by-less-bad-luck",
            Answer::WonByPlanting => "won-by-planting",
            Answer::WonBySmallerSlips => "won-by-smaller-slips",
            Answer::WonByBoth => "won-by-both",
            Answer::WonByLessTrouble => "won-by-less-trouble",
            Answer::WonByHeadStart => "won-by-head-start",
            Answer::WonByFence => "won-by-fence",
            Answer::WonBySeedlings => "won-by-seedlings",
            Answer::WonBySeedlingsAndFence => "won-by-seedlings-and-fence",
            Answer::WonByBites => "won-by-bites",
            Answer::WonByFit => "won-by-fit",
            Answer::WonByGoingFirst => "won-by-going-first",
            Answer::PlantedWell => "planted-well",
            Answer::DiceWouldHelp => "dice-would-help",
            Answer::HadWorseLuck => "had-worse-luck",
            Answer::PlacesWouldHelp => "places-would-help",
            Answer::BothWouldHelp => "both-would-help",
            Answer::LuckyButOutdone => "lucky-but-outdone",
            Answer::LostToHeadStart => "lost-to-head-start",
            Answer::LostToFence => "lost-to-fence",
            Answer::LostToSeedlings => "lost-to-seedlings",
            Answer::LostToSeedlingsAndFence => "lost-to-seedlings-and-fence",
            Answer::LostToBites => "lost-to-bites",
            Answer::LostToFit => "lost-to-fit",
            Answer::LostToGoingFirst => "lost-to-going-first",
        };
        say!(self, "review-short-answer", answer = answer, name = name)
    }

    pub(crate) fn luck(&self, review: &GardenerReview) -> String {
        let turns: String = self.turns(review.luck.abs());
        // Nobody's dice are luckier than the same dice, but they can suit one garden better.
        match (review.is_lucky(), review.is_unlucky(), review.has_same_dice) {
            (true, _, false) => say!(self, "review-lucky", turns = turns),
            (true, _, true) => say!(self, "review-dice-fitted", turns = turns),
            (_, true, false) => say!(self, "review-unlucky", turns = turns),
            (_, true, true) => say!(self, "review-dice-did-not-fit", turns = turns),
            (false, false, _) => say!(self, "review-no-luck"),
        }
    }

    pub(crate) fn lost(&self, review: &GardenerReview) -> String {
        match review.lost {
            NOTICEABLE.. => say!(self, "review-lost", turns = self.turns(review.lost)),
            _ => say!(self, "review-nothing-lost"),
        }
    }

    pub(crate) fn costliest(&self, costly: &CostlyMove) -> String {
        say!(self, "review-costliest", round = costly.round, turns = self.turns(costly.cost))
    }

    /// Why the better move is better.
    pub(crate) fn why_better(&self, costly: &CostlyMove) -> String {
        costly
            .reason()
            .map_or_else(|| say!(self, "review-fills-sooner"), |reason| self.hint_reason(reason))
    }

    pub(crate) fn second_try(&self, costly: &CostlyMove, is_mended: bool) -> String {
        match is_mended {
            true => say!(self, "review-mended", reason = self.why_better(costly)),
            false => say!(self, "review-not-mended"),
        }
    }

    pub(crate) fn no_review(&self, reason: NoReview) -> String {
        match reason {
            NoReview::TooLarge(size) => {
                say!(self, "review-too-large", most = NoReview::LARGEST_SIDE, side = size.side())
            }
            NoReview::TeamGame => say!(self, "review-not-a-race"),
        }
    }

    /// "Head start: saves 1.1 turns"
    pub(crate) fn head_start(&self, step: &Step) -> String {
        say!(self, "head-start-saves", turns = self.decimal(step.saves, 1))
    }

    /// A figure of the review, without its unit.
    pub(crate) fn turns(&self, turns: f64) -> String {
        if turns < NOTICEABLE { say!(self, "review-tiny-figure") } else { self.decimal(turns, 2) }
    }
}

impl Cause for NoReview {
    fn clause(&self, words: &Words) -> String {
        match self {
            Self::TooLarge(size) => say!(
                words,
                "cause-too-large-to-review",
                most = Self::LARGEST_SIDE,
                side = size.side()
            ),
            Self::TeamGame => say!(words, "cause-no-team-review"),
        }
    }
}
