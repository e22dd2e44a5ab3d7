//! Learning an estimator's weights by self-play: each garden met is nudged towards the value that
//! looking one roll ahead gives it. It is the solver's update, on a sample of the positions.

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use crate::{
    bots::{
        estimator::Estimator, odds::over_the_dice, packed::Packed, search::Values,
        turns_at_average_pace,
    },
    rules::{Dice, GardenSize, Item, Outcome, Position},
};

const GAMES: u32 = 30_000;

/// The share of an error that each count's weight takes at first, and that the patches share.
const COUNT_RATE: f64 = 0.07;
const PATCHES_RATE: f64 = 0.2;

/// The chance of planting at random, by game. The review must value a careless garden too.
const CARELESSNESS: [f64; 8] = [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.6];

/// A first guess at the wait for the right roll at the end.
const LAST_TURNS: f64 = 2.0;

pub(super) fn train(size: GardenSize) -> Estimator {
    let mut estimator = first_guess(size);
    let mut generator = WyRand::seed_from_u64(size.side().into());
    for (game, &carelessness) in (0..GAMES).zip(CARELESSNESS.iter().cycle()) {
        let eagerness = 1.0 - f64::from(game) / f64::from(GAMES);
        // Last garden first, so that one game carries news from its end to its start.
        for garden in play(&estimator, carelessness, &mut generator).into_iter().rev() {
            let error = look_ahead(&estimator, garden) - estimator.turns_left(garden);
            nudge(&mut estimator, garden, error * eagerness);
        }
    }
    estimator
}

fn first_guess(size: GardenSize) -> Estimator {
    let mut estimator = Estimator::from_bytes(size, &[]);
    let most_trees = estimator.features.most_trees();
    for left in 0..=size.area() {
        for trees in 0..=most_trees.min(left / usize::from(Item::Tree.area())) {
            let turns = turns_at_average_pace(left, trees, &Position::empty(size)) + LAST_TURNS;
            estimator.weights[estimator.features.count_weight(0, left, trees)] = turns as f32;
        }
    }
    estimator
}

/// The garden before each turn of one game.
fn play(estimator: &Estimator, carelessness: f64, generator: &mut WyRand) -> Vec<Packed> {
    let layout = estimator.layout();
    let mut gardens: Vec<Packed> = Vec::new();
    let mut garden = Packed::EMPTY;
    while garden != layout.full() {
        gardens.push(garden);
        let outcome = Outcome::of(Dice::roll(generator).total());
        if outcome == Outcome::Rabbit {
            garden = any(layout.bites(garden), generator).unwrap_or(garden);
        }
        for &item in outcome.items() {
            garden = if generator.random_bool(carelessness) {
                any(layout.plantings(garden, item), generator).unwrap_or(garden)
            } else {
                best_planting(estimator, garden, item)
            };
        }
    }
    gardens
}

fn any(gardens: impl Iterator<Item = Packed>, generator: &mut WyRand) -> Option<Packed> {
    let gardens: Vec<Packed> = gardens.collect();
    let last = (gardens.len() as u32).checked_sub(1)?;
    Some(gardens[generator.random_range(0..=last) as usize])
}

fn best_planting(estimator: &Estimator, garden: Packed, item: Item) -> Packed {
    let plantings = estimator.layout().plantings(garden, item);
    let weighed = plantings.map(|planted| (planted, estimator.turns_left(planted)));
    weighed.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(garden, |(best, _)| best)
}

/// It places the two items of a roll one at a time, which is many times faster than together.
fn look_ahead(estimator: &Estimator, garden: Packed) -> f64 {
    let [flower, tree] =
        [Item::Flower, Item::Tree].map(|item| best_planting(estimator, garden, item));
    1.0 + over_the_dice(|outcome| match outcome.items() {
        [] => after_the_rabbit(estimator, garden),
        [Item::Flower, rest @ ..] => estimator.after_best(flower, rest),
        [Item::Tree, rest @ ..] => estimator.after_best(tree, rest),
    })
}

fn after_the_rabbit(estimator: &Estimator, garden: Packed) -> f64 {
    let bitten = estimator.layout().bites(garden).map(|bitten| estimator.turns_left(bitten));
    match garden.0.count_ones() {
        0 => estimator.turns_left(garden),
        bites => bitten.sum::<f64>() / f64::from(bites),
    }
}

fn nudge(estimator: &mut Estimator, garden: Packed, error: f64) {
    let Estimator { features, weights } = estimator;
    let mut selected: Vec<usize> = Vec::new();
    features.select(garden, |weight| selected.push(weight));
    let is_patch = |weight: usize| weight >= features.first_patch_weight();
    let patches = selected.iter().filter(|&&weight| is_patch(weight)).count();
    for weight in selected {
        let rate = if is_patch(weight) { PATCHES_RATE / patches as f64 } else { COUNT_RATE };
        weights[weight] += (error * rate) as f32;
    }
}
