//! How long a garden takes to solve on the spot.

use std::time::{Duration, Instant};

use crate::{
    bots::prepare,
    rules::{Plot, Position},
};

/// Of the most soil that is solved. More places for a tree make more work.
const GARDENS: [&str; 4] = [
    "----o/----o/----o/----o/ooooo",
    "----o/-----/----o/---oo/ooooo",
    "o---o/-----/-----/o---o/ooooo",
    "--------/--------/oooooooo/oooooooo/oooooooo/oooooooo/oooooooo/oooooooo",
];

/// Prints the whole solve of each garden, fenced and not, and its longest slice.
pub fn solving() {
    println!("| Garden | Fence | Solve | Longest slice |\n|---|---|---|---|");
    for (rows, fence) in GARDENS.into_iter().flat_map(|rows| [(rows, false), (rows, true)]) {
        let garden =
            Position::empty(rows.parse::<Plot>().expect("a legal garden")).fenced_if(fence);
        let (mut slices, mut is_solved): (Vec<Duration>, bool) = (Vec::new(), false);
        while !is_solved {
            let started = Instant::now();
            is_solved = prepare(&garden);
            slices.push(started.elapsed());
        }
        let (whole, longest) =
            (slices.iter().sum::<Duration>(), slices.iter().max().expect("there was one"));
        println!("| `{rows}` | {fence} | {whole:.0?} | {longest:.1?} |");
    }
}
