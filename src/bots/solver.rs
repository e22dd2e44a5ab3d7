//! The exact value of every position of one size, by value iteration. The game ships its results
//! and never runs it.

use super::{
    odds::over_the_dice,
    packed::{Layout, Packed},
    search::Values,
};
use crate::rules::{GardenSize, Outcome};

pub(crate) struct Solution {
    layout: Layout,
    /// By [`Packed`] position: 512 kB at 4 x 4, and 268 MB at 5 x 5.
    pub(crate) turns: Vec<f64>,
}

impl Solution {
    /// A solve that has not begun.
    pub(crate) fn blank(size: GardenSize) -> Self {
        Self { layout: Layout::new(size), turns: vec![0.0; 1 << size.area()] }
    }

    /// Sweeps until no value moves by more than `tolerance`.
    pub(crate) fn solved(mut self, tolerance: f64) -> Self {
        let gardens: Vec<Packed> = self.distinct_gardens().collect();
        // Fullest first: planting then leads to values of this sweep, and only the rabbit and lost
        // turns lead to old ones.
        while self.sweep(gardens.iter().copied().rev()) > tolerance {}
        self
    }

    /// One of each set of gardens that are turns or mirror images of each other, full excepted.
    pub(crate) fn distinct_gardens(&self) -> impl Iterator<Item = Packed> {
        let gardens = (0..self.layout.full().0).map(Packed);
        gardens.filter(|&garden| self.layout.canonical(garden) == garden)
    }

    /// Gives the largest change.
    fn sweep(&mut self, gardens: impl Iterator<Item = Packed>) -> f64 {
        gardens.fold(0.0, |largest, garden| {
            let turns = one_roll_ahead(self, garden);
            let change = (turns - self.turns_left(garden)).abs();
            for image in self.layout.images(garden) {
                self.turns[image.0 as usize] = turns;
            }
            change.max(largest)
        })
    }
}

impl Values for Solution {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn turns_left(&self, garden: Packed) -> f64 {
        self.turns[garden.0 as usize]
    }
}

/// What an unfilled garden is worth if `values` is right about every garden that a turn leads to.
fn one_roll_ahead(values: &impl Values, garden: Packed) -> f64 {
    1.0 + over_the_dice(|outcome| match outcome {
        Outcome::Rabbit => after_the_rabbit(values, garden),
        _ => values.after_best(garden, outcome.items()),
    })
}

pub(crate) fn after_the_rabbit(values: &impl Values, garden: Packed) -> f64 {
    let bitten = values.layout().bites(garden).map(|bitten| values.turns_left(bitten));
    match garden.0.count_ones() {
        0 => values.turns_left(garden),
        bites => bitten.sum::<f64>() / f64::from(bites),
    }
}
