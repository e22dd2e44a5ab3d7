//! The value of nearly full gardens that are too large to solve.

use rand::RngExt;

use super::*;
use crate::rules::{Dice, Outcome};

/// Full but for `corner`, which is written as rows at its top left.
fn full_but_for(side: i64, corner: &str) -> Position {
    let mut garden = GardenMap::from_fn(size(side).into(), |_| Some(Item::Flower)).position();
    for (row, letters) in corner.split('/').enumerate() {
        for (column, _) in letters.match_indices('-') {
            garden.clear(Square::new(row as u8, column as u8));
        }
    }
    garden
}

const CORNERS: [&str; 6] = ["-", "-f-", "--/--", "--/-f", "---/---/f-f", "----/----/----/----"];

#[test]
fn behind_a_fence_the_last_squares_are_worth_the_same_at_any_size() {
    for side in [5, 8, 9, 64] {
        let last = outlook(&full_but_for(side, "-").fenced_if(true));
        assert!(last.exact && (last.turns - 1.894737).abs() < 1e-6, "{side}: {last:?}");
        for corner in &CORNERS[..5] {
            let [small, large] = [4, side].map(|side| full_but_for(side, corner).fenced_if(true));
            assert!(
                (outlook(&small).turns - outlook(&large).turns).abs() < 1e-9,
                "{side} {corner}"
            );
            let items = [Item::Flower, Item::Tree];
            assert_eq!(best_play(&simplest(&large), &items), best_play(&small, &items));
        }
    }
}

#[test]
fn behind_a_fence_counting_agrees_with_the_solver() {
    for corner in CORNERS {
        let garden = full_but_for(4, corner).fenced_if(true);
        assert!((counting::turns_by_counting(&garden) - outlook(&garden).turns).abs() < 1e-6);
    }
}

/// The mean turns that the hard bot takes from there.
pub(super) fn played_out(start: Position, games: u32) -> f64 {
    let (mut generator, mut turns) = (WyRand::seed_from_u64(1), 0);
    let rolls: Vec<Outcome> = Dice::all().map(|dice| Outcome::of(dice.total())).collect();
    for _ in 0..games {
        let mut garden = start;
        while !garden.is_full() {
            turns += 1;
            let outcome = rolls[generator.random_range(0..rolls.len())];
            if outcome == Outcome::Rabbit && !garden.is_fenced() && garden.squares_planted() > 0 {
                let bite = generator.random_range(0..garden.squares_planted());
                let square = garden.planted().nth(bite).unwrap();
                garden.clear(square);
            }
            for (item, at) in best_play(&garden, outcome.items()) {
                garden = garden.with(item, at);
            }
        }
    }
    f64::from(turns) / f64::from(games)
}

#[test]
fn with_no_fence_the_last_squares_take_about_as_long_as_is_said() {
    for side in [5, 8, 9] {
        for corner in ["-", "--/--", "---/---/f-f"] {
            let garden = full_but_for(side, corner);
            let (said, taken) = (outlook(&garden).turns, played_out(garden, 1500));
            assert!((said / taken - 1.0).abs() < 0.07, "{side} {corner}: {said} and {taken}");
        }
    }
}
