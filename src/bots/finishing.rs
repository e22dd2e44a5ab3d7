//! When a garden will be full under best play: the chance of each number of turns, not only their mean.

use std::{mem, sync::Arc};

use super::{
    hard::first_best, odds::chances, outlook, packed::Packed, recent, search::Values,
    solver::Solution,
};
use crate::rules::{Item, Outcome, Position};

/// A smaller chance that a garden is still unfilled is taken for none.
const NEGLIGIBLE: f64 = 1e-9;
/// Finding a garden's best plays costs about this many times as much as following them for a turn.
const COST_OF_A_PLAY: usize = 16;
const WORK_A_STEP: usize = 8192;

/// For each number of turns from 0, the chance that a garden is still not full after them.
#[derive(Clone, Debug, Default)]
pub(super) struct Unfilled(Vec<f64>);

impl Unfilled {
    /// Exact if the garden [can be solved](recent::is_solvable).
    pub(super) fn of(position: &Position) -> Self {
        match Forecast::new(&[*position]) {
            Some(mut forecast) => {
                while !forecast.step() {}
                forecast.unfilled.remove(0)
            }
            None => Self::estimated(outlook(position).turns),
        }
    }

    /// One turn, and then a negative binomial number more, whose variance is twice its mean. That is
    /// about the spread of the gardens that can be solved.
    fn estimated(turns: f64) -> Self {
        let more = (turns - 1.0).max(0.0);
        let mut unfilled = vec![if turns > 0.0 { 1.0 } else { 0.0 }];
        // As a logarithm, since the first chances are far too small for a float in a large garden.
        let mut log_chance = more * 0.5_f64.ln();
        while let Some(&left) = unfilled.last().filter(|&&left| left > NEGLIGIBLE) {
            let so_far = unfilled.len() as f64;
            unfilled.push(left - log_chance.exp());
            log_chance += ((so_far - 1.0 + more) / so_far * 0.5).ln();
        }
        Self(unfilled)
    }

    /// Before it has had any turn, that is -1, a garden is never full.
    fn after(&self, turns: isize) -> f64 {
        usize::try_from(turns).map_or(1.0, |turns| self.0.get(turns).copied().unwrap_or(0.0))
    }

    /// The chance that the garden at `index` is the first to be full. They are in playing order.
    pub(super) fn first(all: &[&Self], index: usize) -> f64 {
        let in_turn = |turn: isize| -> f64 {
            let factor = |(other, garden): (usize, &&Self)| match other.cmp(&index) {
                std::cmp::Ordering::Less => garden.after(turn),
                std::cmp::Ordering::Equal => garden.after(turn - 1) - garden.after(turn),
                std::cmp::Ordering::Greater => garden.after(turn - 1),
            };
            all.iter().enumerate().map(factor).product()
        };
        (0..=all[index].0.len() as isize).map(in_turn).sum::<f64>().clamp(0.0, 1.0)
    }
}

/// Works out [`Unfilled`] for any number of positions of one solved garden, in slices.
pub(super) struct Forecast {
    solution: Arc<Solution>,
    wanted: Vec<Packed>,
    /// By position, then as in [`chances`]: where best play takes it. The rabbit's is unused.
    plays: Vec<[u16; Outcome::ALL.len()]>,
    /// By position: the chance of being unfilled after the turns so far, and after one more.
    so_far: Vec<f64>,
    next: Vec<f64>,
    /// For each of those wanted.
    pub(super) unfilled: Vec<Unfilled>,
}

impl Forecast {
    /// `None` if there are no positions, or their garden cannot be solved.
    pub(super) fn new(positions: &[Position]) -> Option<Self> {
        let solution = recent::solution_for(positions.first()?)?;
        let wanted: Vec<Packed> = positions.iter().map(|it| solution.pack(it)).collect();
        let gardens = solution.turns.len();
        let mut forecast = Self {
            plays: Vec::with_capacity(gardens),
            so_far: Vec::new(),
            next: vec![1.0; gardens - 1],
            unfilled: vec![Unfilled::default(); wanted.len()],
            wanted,
            solution,
        };
        forecast.end_turn();
        Some(forecast)
    }

    /// Does a bounded slice of the work. True once it is all done.
    pub(super) fn step(&mut self) -> bool {
        let full = self.solution.soil.full().0 as usize;
        let slice = |done: usize, most: usize| (done..full).take(most).map(|it| Packed(it as u64));
        if self.plays.len() < full {
            for garden in slice(self.plays.len(), WORK_A_STEP / COST_OF_A_PLAY) {
                let play = |(outcome, _): (Outcome, f64)| self.best_play(garden, outcome.items());
                self.plays.push(chances().map(play));
            }
        } else if self.next.len() < full {
            for garden in slice(self.next.len(), WORK_A_STEP) {
                self.next.push(self.one_turn_on(garden));
            }
        } else {
            self.end_turn();
        }
        self.wanted.iter().all(|garden| self.so_far[garden.0 as usize] < NEGLIGIBLE)
    }

    fn best_play(&self, garden: Packed, items: &[Item]) -> u16 {
        let Some((&item, rest)) = items.split_first() else {
            return garden.0.try_into().expect("a solved garden has 16 squares at most");
        };
        let item: Item = self.solution.planted_as(garden, item);
        let weigh = |planted: Packed| (planted, self.solution.after_best(planted, rest));
        let weighed: Vec<(Packed, f64)> =
            self.solution.plantings(garden, item).map(weigh).collect();
        self.best_play(first_best(&weighed).unwrap_or(garden), rest)
    }

    fn one_turn_on(&self, garden: Packed) -> f64 {
        let mut unfilled = 0.0;
        for (&(outcome, chance), &played) in chances().iter().zip(&self.plays[garden.0 as usize]) {
            let bitten = match outcome {
                Outcome::Rabbit => self.solution.soil.after_the_rabbit(garden, &self.so_far),
                _ => None,
            };
            unfilled += chance * bitten.unwrap_or(self.so_far[usize::from(played)]);
        }
        unfilled
    }

    fn end_turn(&mut self) {
        // The full garden, which comes last.
        self.next.push(0.0);
        mem::swap(&mut self.so_far, &mut self.next);
        self.next.clear();
        for (garden, unfilled) in self.wanted.iter().zip(&mut self.unfilled) {
            unfilled.0.push(self.so_far[garden.0 as usize]);
        }
    }
}

/// That the first of `gardens`, about to roll, wins when all play their best on dice of their own.
/// The rest are in playing order. It is exact if they can all be solved.
pub(crate) fn chance_of_winning(gardens: &[Position]) -> f64 {
    let all: Vec<Unfilled> = gardens.iter().map(Unfilled::of).collect();
    Unfilled::first(&Vec::from_iter(&all), 0)
}
