//! Was it luck? Each turn's change in the expected turns left is split between dice and placement.

mod answer;
mod chances;
mod race;
mod verdict;

use super::{best_play, evaluator::Evaluator, hard::TIE, is_solvable, packed::Layout, prepare};
use crate::{
    game::{GardenView, Plant, Told, TurnLog},
    rules::{GardenSize, Item, Square},
};
pub(crate) use answer::Answer;
pub(crate) use chances::{Chances, Charting};
pub(crate) use race::race;
pub(crate) use verdict::{CostlyMove, GardenerReview, NOTICEABLE, Review};

/// A step takes turns while they value no more gardens than this, and always takes one.
const GARDENS_A_STEP: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooLargeToReview(pub(crate) GardenSize);

impl TooLargeToReview {
    pub(crate) const LARGEST_SIDE: u8 = Layout::LARGEST_SIDE;
}

/// A review in progress, made in slices so that no frame waits for it.
pub(crate) struct Reviewer {
    turns: Vec<TurnLog>,
    reviewed: usize,
    /// By seat, after the turns reviewed.
    gardens: Vec<GardenView>,
    review: Review,
}

impl Reviewer {
    /// An unfinished turn is left out.
    pub(crate) fn new(told: &Told) -> Result<Self, TooLargeToReview> {
        let bare = told.setup.bare_garden(told.seat);
        if !Evaluator::exists_for(&bare) {
            return Err(TooLargeToReview(bare.size()));
        }
        let gardeners = vec![GardenerReview::default(); told.setup.roster.len()];
        Ok(Self {
            turns: told.finished_turns().cloned().collect(),
            reviewed: 0,
            gardens: told.seats().map(|seat| GardenView::at_start(&told.setup, seat)).collect(),
            review: Review { exact: is_solvable(&bare), gardeners },
        })
    }

    /// Does a bounded slice of the work, and gives the review once it is complete.
    pub(crate) fn step(&mut self) -> Option<Review> {
        let mut gardens_valued = 0;
        while let Some(turn) = self.turns.get(self.reviewed) {
            let position = &self.gardens[turn.seat.index()].position;
            let gardens = position.squares_left().pow(turn.outcome.items().len() as u32);
            let is_tired = gardens_valued > 0 && gardens_valued + gardens > GARDENS_A_STEP;
            if is_tired || !prepare(position) {
                return None;
            }
            gardens_valued += gardens;
            self.review_next_turn();
        }
        Some(self.review.clone().without_trifles())
    }

    /// The whole review at once.
    pub(crate) fn finish(mut self) -> Review {
        while self.reviewed < self.turns.len() {
            self.review_next_turn();
        }
        self.review.without_trifles()
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        if self.turns.is_empty() { 1.0 } else { self.reviewed as f32 / self.turns.len() as f32 }
    }

    fn review_next_turn(&mut self) {
        let turn = &self.turns[self.reviewed];
        let garden = &mut self.gardens[turn.seat.index()];
        let (before, after) = (garden.position, turn.played_on(garden.position));
        let evaluator = Evaluator::of(&before).expect("a review begins only if there is one");
        let played = evaluator.value(&after, &[]);
        let better = best_play(&before, turn.outcome.items());
        let searched = better.iter().fold(before, |position, &(item, at)| position.with(item, at));
        // After the rabbit or a lost turn there was nothing to choose.
        let best =
            if better.is_empty() { played } else { evaluator.value(&searched, &[]).min(played) };
        let cost = played - best;

        let gardener = &mut self.review.gardeners[turn.seat.index()];
        gardener.luck += evaluator.value(&before, &[]) - 1.0 - best;
        gardener.lost += cost;
        if cost > gardener.costliest.as_ref().map_or(TIE, |costliest| costliest.cost) {
            gardener.costliest = Some(CostlyMove {
                round: turn.round,
                cost,
                turn: self.reviewed,
                before: garden.clone(),
                played: turn.planted.clone(),
                better: looking_like(&turn.planted, &better),
            });
        }
        garden.play(turn);
        self.reviewed += 1;
    }
}

/// The plants that were played, in other places. One that had no room looks like the one before it.
fn looking_like(played: &[Plant], places: &[(Item, Square)]) -> Vec<Plant> {
    let plants = places.iter().zip(played.iter().cycle());
    plants.map(|(&(item, at), played)| Plant { item, at, looks: played.looks }).collect()
}
