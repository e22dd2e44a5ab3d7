//! Was it luck? Each turn's change in the expected turns left is split between dice and placement.

mod answer;
mod chances;
mod race;
mod verdict;

use super::{
    advice::bots_value, best_play, evaluator::Evaluator, hard::TIE, is_solvable, packed::Layout,
    prepare, winning::can_fill,
};
use crate::{
    game::{GardenView, Meal, Plant, Told, TurnLog},
    rules::{GardenSize, Item, Position, Seat, Square},
};
pub(crate) use answer::Answer;
pub(crate) use chances::{Chances, Charting};
pub(crate) use race::race;
pub(crate) use verdict::{CostlyMove, GardenerReview, NOTICEABLE, Review};

/// A step takes turns while they value no more gardens than this, and always takes one.
const GARDENS_A_STEP: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoReview {
    TooLarge(GardenSize),
    /// Gifts tie its gardens together, so the values of one garden alone say nothing true of it.
    TeamGame,
}

impl NoReview {
    pub(crate) const LARGEST_SIDE: u8 = Layout::LARGEST_SIDE;
}

/// A review in progress, made in slices so that no frame waits for it.
pub(crate) struct Reviewer {
    turns: Vec<TurnLog>,
    reviewed: usize,
    /// By seat.
    starts: Vec<Position>,
    /// By seat, after the turns reviewed.
    gardens: Vec<GardenView>,
    review: Review,
}

impl Reviewer {
    /// An unfinished turn is left out.
    pub(crate) fn new(told: &Told) -> Result<Self, NoReview> {
        if told.setup.is_team() {
            return Err(NoReview::TeamGame);
        }
        let bare = told.setup.bare_garden(told.seat);
        if !Evaluator::exists_for(&bare) {
            return Err(NoReview::TooLarge(bare.size()));
        }
        let unreviewed = |seat: Seat| GardenerReview {
            has_fence: told.setup.bare_garden(seat).is_fenced(),
            has_seedlings: told.setup.bare_garden(seat).has_seedlings(),
            has_same_dice: told.setup.same_dice,
            would_have_tied: would_have_tied(told, seat),
            ..GardenerReview::default()
        };
        let gardeners: Vec<GardenerReview> = told.seats().map(unreviewed).collect();
        let gardens: Vec<GardenView> =
            told.seats().map(|seat: Seat| GardenView::at_start(&told.setup, seat)).collect();
        Ok(Self {
            turns: told.finished_turns().cloned().collect(),
            reviewed: 0,
            starts: gardens.iter().map(|garden: &GardenView| garden.position).collect(),
            gardens,
            review: Review { exact: is_solvable(&bare), gardeners },
        })
    }

    /// Does a bounded slice of the work, and gives the review once it is complete.
    pub(crate) fn step(&mut self) -> Option<Review> {
        let mut gardens_valued = 0;
        while let Some(turn) = self.turns.get(self.reviewed) {
            let position = &self.gardens[turn.seat.index()].position;
            let gardens: usize = match turn.meal {
                Some(_) => position.squares_planted(),
                None => position.squares_left().pow(turn.outcome.items().len() as u32),
            };
            let is_tired = gardens_valued > 0 && gardens_valued + gardens > GARDENS_A_STEP;
            if is_tired || !prepare(position) {
                return None;
            }
            gardens_valued += gardens;
            self.review_next_turn();
        }
        // A seat that had no turn may have a garden that nobody has solved yet.
        self.starts.iter().all(prepare).then(|| self.conclude())
    }

    /// The whole review at once.
    pub(crate) fn finish(mut self) -> Review {
        while self.reviewed < self.turns.len() {
            self.review_next_turn();
        }
        self.conclude()
    }

    fn conclude(&self) -> Review {
        let mut review: Review = self.review.clone();
        for (gardener, start) in review.gardeners.iter_mut().zip(&self.starts) {
            gardener.bare_turns = bots_value(&start.bare());
            gardener.head_start = gardener.bare_turns - bots_value(start);
        }
        review.without_trifles()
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
        if let Some(Meal::Ate { .. }) = turn.meal {
            gardener.bite_luck += after_an_average_bite(&evaluator, &before) - played;
        }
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

fn after_an_average_bite(evaluator: &Evaluator, position: &Position) -> f64 {
    let after_biting = |square: Square| {
        let mut bitten: Position = *position;
        bitten.clear(square);
        evaluator.value(&bitten, &[])
    };
    position.planted().map(after_biting).sum::<f64>() / position.squares_planted() as f64
}

fn would_have_tied(told: &Told, seat: Seat) -> bool {
    let Some(last) = told.turns.last() else { return false };
    told.setup.same_dice
        && told.last_turn_of(seat).is_none_or(|own: &TurnLog| own.round < last.round)
        && can_fill(&told.garden(seat).position, last.outcome.items())
}

/// The plants that were played, in other places. One that was lost looks like the one before it.
fn looking_like(played: &[Plant], places: &[(Item, Square)]) -> Vec<Plant> {
    let plants = places.iter().zip(played.iter().cycle());
    plants.map(|(&(item, at), played)| Plant { item, at, looks: played.looks }).collect()
}
