//! How full each garden was, turn by turn.

use crate::{
    game::{GardenView, Told},
    rules::{Position, Seat},
};

/// By seat: the squares planted at the start and after each of its finished turns.
pub(crate) fn race(told: &Told) -> Vec<Vec<usize>> {
    told.seats().map(|seat| history(told, seat).map(|it| it.squares_planted()).collect()).collect()
}

/// The same, as whole positions.
pub(super) fn positions(told: &Told) -> Vec<Vec<Position>> {
    told.seats().map(|seat| history(told, seat).collect()).collect()
}

fn history(told: &Told, seat: Seat) -> impl Iterator<Item = Position> {
    let mut turns = told.finished_turns().filter(move |turn| turn.seat == seat);
    let start = GardenView::at_start(&told.setup, seat).position;
    std::iter::successors(Some(start), move |&before| Some(turns.next()?.played_on(before)))
}
