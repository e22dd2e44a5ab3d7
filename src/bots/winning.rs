//! Which rolls could end the game this turn.

use crate::rules::{Item, Outcome, Position, Total};

/// The totals that could fill the garden this turn, lowest first.
pub(crate) fn winning_totals(position: &Position) -> Vec<Total> {
    let wins = |total: &Total| can_fill(position, Outcome::of(*total).items());
    if position.is_full() { Vec::new() } else { Total::all().filter(wins).collect() }
}

pub(super) fn can_fill(position: &Position, items: &[Item]) -> bool {
    let Some((&item, rest)) = items.split_first() else {
        return position.is_full();
    };
    let most: usize = items.iter().map(|item| usize::from(item.area())).sum();
    if position.squares_left() > most {
        false
    } else if position.has_room(item) {
        position.places(item).any(|at| can_fill(&position.with(item, at), rest))
    } else {
        can_fill(position, rest)
    }
}
