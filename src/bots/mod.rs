//! The computer gardeners and the coach. They read a snapshot of a garden and never change a match.
//! docs/bots.md explains how they choose.

mod hint;
mod judge;
mod packed;
mod review;
mod room;
mod search;
mod thinking;
mod winning;

pub(crate) use hint::{Hint, hint, reason};
pub(crate) use review::{CostlyMove, GardenerReview, Review, Reviewer, TooLargeToReview, race};
pub(crate) use thinking::{Thinking, decide};
pub(crate) use winning::winning_totals;
