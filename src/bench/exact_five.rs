//! Each level on 5 x 5, measured against an exact solve.

use std::{fs, io, iter, path::Path};

use super::{mean::Mean, size, solo};
use crate::{
    bots::{
        packed::Packed,
        search::Values,
        solver::{Solution, Solver},
    },
    game::{Offer, Table},
    rules::{Item, Level, Position, Seed},
};

const GAMES: u32 = 10_000;

/// Prints each level's expected turns: the optimum plus the exact cost of its choices. That leaves
/// the luck of the dice out, so the interval is far narrower than one from counting turns.
///
/// # Errors
/// If the solve cannot be kept in the file `cache`.
pub fn exact_five(cache: &Path) -> io::Result<()> {
    let solution = solve(cache)?;
    let optimum = solution.turns_left(Packed::EMPTY);
    println!("best play: {optimum:.4} turns");

    let mut table = Table::default();
    for level in Level::ALL {
        let play = |seed: u32| {
            let mut turns = optimum;
            let add_cost = |offer: &Offer, at| {
                let items: Vec<Item> = iter::once(offer.item).chain(offer.then).collect();
                let played = solution.pack(&offer.position.with(offer.item, at));
                turns += solution.after_best(played, offer.then.as_slice())
                    - solution.after_best(solution.pack(&offer.position), &items);
            };
            solo::fill_garden(&mut table, size(5), level, Seed(seed), add_cost);
            turns
        };
        let turns: Vec<f64> = (0..GAMES).map(play).collect();
        println!("{:>9}: {:.4} turns over {GAMES} games", level.key(), Mean::of(&turns));
    }
    Ok(())
}

/// The cache is only where the solve starts, so one from other rules costs time and not truth.
fn solve(cache: &Path) -> io::Result<Solution> {
    let mut solution = Solution::blank(&Position::empty(size(5)));
    match fs::read(cache) {
        Ok(bytes) => {
            for (turns, &cached) in iter::zip(&mut solution.turns, bytes.as_chunks().0) {
                *turns = f64::from_le_bytes(cached);
            }
        }
        Err(_) => eprintln!("Solving 5 x 5 takes some minutes."),
    }
    let solution = Solver::new(solution).finish();
    let bytes: Vec<u8> = solution.turns.iter().flat_map(|turns| turns.to_le_bytes()).collect();
    fs::write(cache, bytes)?;
    Ok(solution)
}
