//! Which rolls could end the game this turn.

use crate::{
    game::Told,
    rules::{Item, Outcome, Position, Seat, Square, Total, destination},
};

/// The totals with which the gardener in play could win this turn, alone or for the team. Lowest first.
pub(crate) fn totals_that_win(told: &Told) -> Vec<Total> {
    if !told.setup.is_team() {
        return winning_totals(&told.garden(told.seat).position);
    }
    let mut gardens: Vec<Position> =
        told.seats().map(|seat: Seat| told.garden(seat).position).collect();
    let wins = |total: &Total| can_fill_all(&mut gardens, told.seat, Outcome::of(*total).items());
    if told.ending.is_some() { Vec::new() } else { Total::all().filter(wins).collect() }
}

/// The totals that could fill the garden this turn in a race, lowest first.
pub(crate) fn winning_totals(position: &Position) -> Vec<Total> {
    let wins = |total: &Total| can_fill(position, Outcome::of(*total).items());
    if position.is_full() { Vec::new() } else { Total::all().filter(wins).collect() }
}

pub(super) fn can_fill(position: &Position, items: &[Item]) -> bool {
    let Some((&rolled, rest)) = items.split_first() else {
        return position.is_full();
    };
    if position.squares_left() > area_of(items) {
        false
    } else if let Some(item) = position.planted_as(rolled) {
        position.places(item).any(|at| can_fill(&position.with(item, at), rest))
    } else {
        can_fill(position, rest)
    }
}

/// For a team. It leaves `gardens` as it found them.
fn can_fill_all(gardens: &mut [Position], roller: Seat, items: &[Item]) -> bool {
    let left: usize = gardens.iter().map(Position::squares_left).sum();
    if left <= area_of(items)
        && let Some((&rolled, rest)) = items.split_first()
        && let Some((host, item)) = destination(rolled, roller, gardens)
    {
        let before: Position = gardens[host.index()];
        let can: bool = before.places(item).any(|at: Square| {
            gardens[host.index()] = before.with(item, at);
            can_fill_all(gardens, roller, rest)
        });
        gardens[host.index()] = before;
        return can;
    }
    left == 0
}

fn area_of(items: &[Item]) -> usize {
    items.iter().map(|item: &Item| usize::from(item.area())).sum()
}
