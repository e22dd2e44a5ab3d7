//! The exact value of every position of one garden, by value iteration.

use std::mem;

use super::{odds::chances, packed::Packed, search::Values, soil::Soil};
use crate::rules::{Item, Position};

/// In turns. The values are then well within a tie's margin of the truth.
const TOLERANCE: f64 = 2e-11;
const GARDENS_A_STEP: u64 = 4096;
const ITEMS: [Item; 2] = [Item::Flower, Item::Tree];

pub(crate) struct Solution {
    pub(super) soil: Soil,
    /// By [`Packed`] position: 512 kB for 16 squares, and 268 MB for 25.
    pub(crate) turns: Vec<f64>,
}

impl Solution {
    /// The most that is solved on the spot. Each square more doubles the time and the memory.
    pub(crate) const MOST_SOIL: usize = 16;

    /// Where a solve of this garden starts, whatever is planted in it.
    pub(crate) fn blank(garden: &Position) -> Self {
        let soil = Soil::new(garden);
        Self { turns: vec![0.0; soil.full().0 as usize + 1], soil }
    }
}

impl Values for Solution {
    fn pack(&self, position: &Position) -> Packed {
        self.soil.pack(position)
    }

    fn plantings(&self, garden: Packed, item: Item) -> impl Iterator<Item = Packed> {
        self.soil.plantings(garden, item)
    }

    fn has_seedlings(&self) -> bool {
        self.soil.has_seedlings
    }

    fn turns_left(&self, garden: Packed) -> f64 {
        self.turns[garden.0 as usize]
    }
}

/// A solve in progress, made in slices so that no frame waits for it.
pub(crate) struct Solver {
    solution: Solution,
    /// By position, then by item: the turns left once it is in its best place, or lost. A roll of
    /// two items looks here for its second, and so costs no more than a roll of one.
    after_one: Vec<[f64; ITEMS.len()]>,
    /// This sweep has done the gardens from this one up.
    swept_to: u64,
    largest_change: f64,
}

impl Solver {
    pub(crate) fn new(start: Solution) -> Self {
        let (after_one, swept_to) = (vec![[0.0; _]; start.turns.len()], start.soil.full().0);
        Self { solution: start, after_one, swept_to, largest_change: 0.0 }
    }

    pub(super) fn of(garden: &Position) -> Self {
        Self::new(Solution::blank(garden))
    }

    /// Does a bounded slice of the work. True once it is all done.
    pub(crate) fn step(&mut self) -> bool {
        let end = self.swept_to.saturating_sub(GARDENS_A_STEP);
        // Fullest first: planting then leads to values of this sweep, and only the rabbit to old ones.
        for garden in (end..self.swept_to).rev() {
            self.improve(Packed(garden));
        }
        self.swept_to = if end == 0 { self.solution.soil.full().0 } else { end };
        end == 0 && mem::take(&mut self.largest_change) < TOLERANCE
    }

    /// What it has found so far.
    pub(crate) fn into_solution(self) -> Solution {
        self.solution
    }

    pub(crate) fn finish(mut self) -> Solution {
        while !self.step() {}
        self.solution
    }

    fn improve(&mut self, garden: Packed) {
        let flower: Option<Best> = self.best_of(garden, Item::Flower);
        let seedling: Option<Best> = flower.filter(|_| self.solution.has_seedlings());
        let best: [Option<Best>; ITEMS.len()] =
            [flower, self.best_of(garden, Item::Tree).or(seedling)];
        let alone = |item: Item| best[item as usize].map(|best| best.alone);
        // A roll that changes nothing is only rolled again, so it is left out of the average.
        let (mut turns, mut chance_of_change) = (1.0, 0.0);
        for &(outcome, chance) in chances() {
            let after = match *outcome.items() {
                [] => self.solution.soil.after_the_rabbit(garden, &self.solution.turns),
                [only] => alone(only),
                [first, second] => match best[first as usize] {
                    Some(best) => Some(best.then[second as usize]),
                    None => alone(second),
                },
                _ => unreachable!("a roll gives two items at most"),
            };
            if let Some(after) = after {
                turns += chance * after;
                chance_of_change += chance;
            }
        }
        turns /= chance_of_change;
        let before = mem::replace(&mut self.solution.turns[garden.0 as usize], turns);
        self.largest_change = self.largest_change.max((turns - before).abs());
        self.after_one[garden.0 as usize] = ITEMS.map(|item| alone(item).unwrap_or(turns));
    }

    /// `None` if `item` has no room. Nearly all of a solve is spent here.
    fn best_of(&self, garden: Packed, item: Item) -> Option<Best> {
        let least = |one: f64, other: f64| if other < one { other } else { one };
        let mut best = Best { alone: f64::INFINITY, then: [f64::INFINITY; _] };
        for &covers in self.solution.soil.places(item) {
            if covers & garden.0 == 0 {
                let planted = (garden.0 | covers) as usize;
                let [flower, tree] = self.after_one[planted];
                best.alone = least(best.alone, self.solution.turns[planted]);
                best.then = [least(best.then[0], flower), least(best.then[1], tree)];
            }
        }
        best.alone.is_finite().then_some(best)
    }
}

/// The turns left with one item in its best place.
#[derive(Clone, Copy)]
struct Best {
    alone: f64,
    /// By the item that follows it in the same roll.
    then: [f64; ITEMS.len()],
}
