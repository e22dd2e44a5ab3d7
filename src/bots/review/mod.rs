//! Was it luck? Each turn's change in the expected turns left is split between dice and placement.

mod turns;
mod verdict;

use thiserror::Error;

use super::{best_play, judge::Judge, packed::Layout};
use crate::{
    game::Fact,
    rules::{GardenSize, Position},
};
use turns::PlayedTurn;
pub(crate) use turns::race;
use verdict::NOTICEABLE;
pub(crate) use verdict::{CostlyMove, GardenerReview, Review, in_turns};

/// A step takes turns while they value no more gardens than this, and always takes one.
const GARDENS_A_STEP: usize = 2000;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("a review is offered for gardens up to {side} × {side}, and these are {0}", side = Layout::LARGEST_SIDE)]
pub(crate) struct TooLargeToReview(GardenSize);

/// A review in progress, made in slices so that no frame waits for it.
pub(crate) struct Reviewer {
    judge: &'static Judge,
    turns: Vec<PlayedTurn>,
    reviewed: usize,
    /// By seat, after the turns reviewed.
    positions: Vec<Position>,
    review: Review,
}

impl Reviewer {
    /// Takes all the facts of a match, from `Began`. An unfinished turn is left out.
    pub(crate) fn new(facts: &[Fact]) -> Result<Self, TooLargeToReview> {
        let setup = turns::setup(facts);
        let (size, seats) = setup.map(|setup| (setup.size, setup.roster.len())).unwrap_or_default();
        let judge = Judge::of(size).ok_or(TooLargeToReview(size))?;
        let gardeners = vec![GardenerReview::default(); seats];
        Ok(Self {
            judge,
            turns: setup.map(|_| turns::finished_turns(facts)).unwrap_or_default(),
            reviewed: 0,
            positions: vec![Position::empty(size); seats],
            review: Review { exact: judge.is_exact, gardeners },
        })
    }

    /// Does a bounded slice of the work, and gives the review once it is complete.
    pub(crate) fn step(&mut self) -> Option<Review> {
        let mut gardens_valued = 0;
        while let Some(turn) = self.turns.get(self.reviewed) {
            let choices = self.positions[turn.seat.index()].squares_left();
            let gardens = choices.pow(turn.outcome.items().len() as u32);
            if gardens_valued > 0 && gardens_valued + gardens > GARDENS_A_STEP {
                return None;
            }
            gardens_valued += gardens;
            self.review_next_turn();
        }
        Some(self.review.clone())
    }

    /// The whole review at once.
    pub(crate) fn finish(mut self) -> Review {
        while self.reviewed < self.turns.len() {
            self.review_next_turn();
        }
        self.review
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        if self.turns.is_empty() { 1.0 } else { self.reviewed as f32 / self.turns.len() as f32 }
    }

    fn review_next_turn(&mut self) {
        let (earlier, turn) = (&self.turns[..self.reviewed], &self.turns[self.reviewed]);
        let before = self.positions[turn.seat.index()];
        let after = turn.played_on(before);
        let played = self.judge.value(&after, &[]);
        let better = best_play(&before, turn.outcome.items());
        let searched = better.iter().fold(before, |position, &(item, at)| position.with(item, at));
        // After the rabbit or a lost turn there was nothing to choose.
        let best =
            if better.is_empty() { played } else { self.judge.value(&searched, &[]).min(played) };
        let cost = played - best;

        let gardener = &mut self.review.gardeners[turn.seat.index()];
        gardener.luck += self.judge.value(&before, &[]) - 1.0 - best;
        gardener.lost += cost;
        if cost > gardener.costliest.as_ref().map_or(NOTICEABLE, |costliest| costliest.cost) {
            let own_turns = earlier.iter().filter(|earlier| earlier.seat == turn.seat);
            gardener.costliest = Some(CostlyMove {
                round: turn.round,
                cost,
                before: own_turns.flat_map(|turn| turn.changes.clone()).collect(),
                played: turn.planted().collect(),
                better,
            });
        }
        self.positions[turn.seat.index()] = after;
        self.reviewed += 1;
    }
}
