//! The dice and the rabbit are fair, and a seed fixes them.

use std::collections::HashMap;

use bevy_rand::prelude::ForkableRng;
use rand::RngExt;

use super::*;
use crate::{
    game::{Purpose, generator},
    rules::Seed,
};

fn chi_squared<T>(counts: &HashMap<T, u32>) -> f64 {
    let expected = f64::from(counts.values().sum::<u32>()) / counts.len() as f64;
    counts.values().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

fn rolls_of(facts: &[Fact]) -> Vec<(Seat, Dice)> {
    let roll = |fact: &Fact| match *fact {
        Fact::Rolled { seat, dice, .. } => Some((seat, dice)),
        _ => None,
    };
    facts.iter().filter_map(roll).collect()
}

/// Released dice never change. If this fails after an upgrade of rand or bevy_rand, undo the upgrade
/// or keep the old sampling in `Dice::roll`.
#[test]
fn seed_7_gives_its_released_game() {
    let facts = play_out(&mut Table::default(), Setup::of_people(3, 2, 7), |_| 0);
    let Fact::RolledOff(roll_off) = &facts[1] else { panic!("the roll-off comes second") };
    let spell = |dice: Dice| format!("{}{}", dice.0[0].pips(), dice.0[1].pips());
    let step = |fact: &Fact| match *fact {
        Fact::Rolled { dice, .. } => Some(spell(dice)),
        Fact::Eaten { at, .. } => Some(format!("({at})")),
        _ => None,
    };
    let steps = roll_off.dice.iter().copied().map(spell).chain(facts.iter().filter_map(step));
    assert_eq!(
        steps.collect::<Vec<String>>().join(" "),
        "26 13 15 25 61 32 (0 0) 51 42 21 24 62 35 56 25"
    );
}

#[test]
fn each_item_has_the_looks_and_the_bots_chance_that_its_seed_was_released_with() {
    let mut table = Table::default();
    lay_out(&mut table, "---/---/---", 7);
    roll(&mut table, 6);
    let [mut looks, mut bot] =
        [Purpose::Looks, Purpose::Bot].map(|purpose| generator(Seed(7), purpose, seat(0), 1));
    for column in 0..2 {
        let offer = table.game().offer().unwrap();
        assert_eq!((offer.looks, &offer.generator), (looks.clone().random(), &bot));
        let facts = table.act(Action::Plant(Square::new(0, column))).unwrap();
        assert!(matches!(facts[0], Fact::Planted { looks, .. } if looks == offer.looks));
        looks = looks.fork_rng();
        bot = bot.fork_rng();
    }
}

#[test]
fn fresh_seeds_differ() {
    let mut table = Table::default();
    assert_ne!([(); 3].map(|()| table.fresh_seed()), [(); 3].map(|()| table.fresh_seed()));
}

#[test]
fn a_seat_gets_the_same_rolls_whatever_anyone_plants() {
    let mut table = Table::default();
    for seed in 0..20 {
        let first = rolls_of(&play_out(&mut table, Setup::of_people(4, 3, seed), |_| 0));
        let middle = rolls_of(&play_out(&mut table, Setup::of_people(5, 3, seed), |of| of / 2));
        let shared = first.len().min(middle.len());
        assert_eq!(first[..shared], middle[..shared]);
    }
}

#[test]
fn all_36_rolls_are_equally_likely_and_unrelated_to_their_neighbours() {
    let dice = |seed: u32, index: usize, turn: u32| {
        Dice::roll(&mut generator(Seed(seed), Purpose::Dice, seat(index), turn))
    };
    for (next_seed, next_seat, next_turn) in [(1, 0, 0), (0, 1, 0), (0, 0, 1)] {
        let mut pairs: HashMap<(Dice, Dice), u32> = HashMap::new();
        for (seed, turn) in (0..300).flat_map(|seed| (0..300).map(move |turn| (2 * seed, 2 * turn)))
        {
            let neighbour = dice(seed + next_seed, next_seat, turn + next_turn);
            *pairs.entry((dice(seed, 0, turn), neighbour)).or_default() += 1;
        }
        assert_eq!(pairs.len(), 36 * 36);
        // The 99.9th percentile for 1,295 degrees of freedom.
        assert!(chi_squared(&pairs) < 1458.0, "{}", chi_squared(&pairs));
    }
}

#[test]
fn the_rabbit_eats_every_planted_square_equally_often() {
    let mut table = Table::default();
    let mut bites: HashMap<Square, u32> = HashMap::new();
    for seed in 0..2700 {
        lay_out(&mut table, "f--f/-tt-/-tt-/f-ff", seed);
        let Fact::Eaten { at, .. } = roll(&mut table, 5)[1] else { panic!("the rabbit eats") };
        *bites.entry(at).or_default() += 1;
    }
    assert_eq!(bites.len(), 9);
    // The 99.9th percentile for 8 degrees of freedom.
    assert!(chi_squared(&bites) < 26.1, "{bites:?}");
}

#[test]
fn roll_offs_take_the_expected_number_of_attempts() {
    let mut table = Table::default();
    for (seats, mean, games) in [(2, 1.127, 1000), (6, 7.9, 1000), (10, 2463.7, 200)] {
        let attempts = |seed: u32| match &table
            .act(Action::start(Setup::of_people(3, seats, seed)))
            .unwrap()[1]
        {
            Fact::RolledOff(roll_off) => f64::from(roll_off.restarts + 1),
            other => panic!("{other:?}"),
        };
        let measured = (0..games).map(attempts).sum::<f64>() / f64::from(games);
        let standard_error = f64::sqrt(mean * (mean - 1.0) / f64::from(games));
        assert!((measured - mean).abs() < 3.5 * standard_error, "{seats} seats: {measured}");
    }
}
