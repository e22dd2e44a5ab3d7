//! The turns that each level takes to fill a garden.

use std::iter;

use super::{mean::Mean, size, solo};
use crate::{
    game::Table,
    rules::{Level, Seed},
};

/// Prints a table of means with their 95% intervals. The last column pairs games by their dice.
pub fn strength() {
    let mut table = Table::default();
    println!("| Size | Games | easy | medium | hard | medium - hard |\n|---|---|---|---|---|---|");
    for (side, games) in (3..=8).map(|side| (side, 4000)).chain([(16, 400), (64, 60)]) {
        let size = size(side);
        let turns = Level::ALL.map(|level| -> Vec<f64> {
            let play = |seed| solo::fill_garden(&mut table, size, level, Seed(seed), |_, _| {});
            (0..games).map(play).map(f64::from).collect()
        });
        let [_, medium, hard] = &turns;
        let saved: Vec<f64> = iter::zip(medium, hard).map(|(medium, hard)| medium - hard).collect();
        let [easy, medium, hard] = turns.map(|turns| Mean::of(&turns));
        println!("| {size} | {games} | {easy} | {medium} | {hard} | {} |", Mean::of(&saved));
    }
}
