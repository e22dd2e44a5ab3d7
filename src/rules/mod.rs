//! The game's vocabulary: small values and pure functions, with no game loop and no chance of their own.

mod dice;
mod garden_map;
mod grid;
mod name;
mod position;
pub(crate) mod roll_off;
mod roll_table;
mod setup;

pub(crate) use dice::{BadFace, Dice, Face, Total};
pub(crate) use garden_map::GardenMap;
pub(crate) use grid::{BadSquare, GardenSize, Square};
pub(crate) use name::Name;
pub(crate) use position::{Misfit, Position};
pub(crate) use roll_table::{Item, Outcome};
pub(crate) use setup::{BadRoster, Entrant, Level, Roster, Seat, SeatRequest, Seed, Setup};

/// "1 place", "2 places": for the nouns that take a plain s.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// "3", "5 or 10", "2, 4 or 8".
pub(crate) fn any_of(totals: impl IntoIterator<Item = Total>) -> String {
    let totals: Vec<String> = totals.into_iter().map(|total| total.to_string()).collect();
    match totals.split_last() {
        Some((last, earlier @ [_, ..])) => format!("{} or {last}", earlier.join(", ")),
        _ => totals.concat(),
    }
}
