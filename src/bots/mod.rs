//! The computer gardeners and the coach. They read a snapshot of a garden and answer with a place.
//! docs/bots.md explains how they choose.

mod advice;
mod autoplay;
mod awards;
mod counted;
mod counting;
pub(crate) mod estimator;
mod evaluator;
pub(crate) mod exact_table;
mod features;
mod finishing;
mod hard;
mod head_start;
mod hint;
mod length;
pub(crate) mod odds;
pub(crate) mod packed;
mod rabbit_odds;
mod recent;
mod review;
mod room;
pub(crate) mod search;
mod soil;
mod solved;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod thinking;
mod warning;
mod winning;

#[cfg(feature = "bench")]
pub(crate) use advice::turns_at_average_pace;
pub(crate) use advice::{Outlook, best_play, outlook, simplest};
pub(crate) use autoplay::play_match;
pub(crate) use awards::{Award, AwardKind, awards};
pub(crate) use finishing::chance_of_winning;
pub(crate) use head_start::{HeadStartTooLarge, Step, Steps};
pub(crate) use hint::{Hint, Reason, hint, reason_for};
pub(crate) use length::typical_turns;
pub(crate) use rabbit_odds::{RabbitOdds, RabbitTrials};
pub(crate) use recent::{is_solvable, prepare};
pub(crate) use review::{
    Answer, Chances, Charting, CostlyMove, GardenerReview, NOTICEABLE, NoReview, Review, Reviewer,
    race,
};
pub(crate) use solved::Solved;
pub(crate) use thinking::{Thinking, decide};
pub(crate) use warning::blocks_every_tree;
pub(crate) use winning::{totals_that_win, winning_totals};
