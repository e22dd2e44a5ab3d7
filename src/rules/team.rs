//! Which garden an item or the rabbit goes to in a team game. "The next" is round the seats from
//! the roller, who comes first. `gardens` are by seat.

use std::borrow::Borrow;

use super::{Item, Position, Seat};

/// Whose garden takes the item, and as what. `None` only once every garden is full.
pub(crate) fn destination(
    item: Item,
    roller: Seat,
    gardens: &[impl Borrow<Position>],
) -> Option<(Seat, Item)> {
    let taken_as = |item: Item| Some((next_with_room(item, roller, gardens)?, item));
    taken_as(item).or_else(|| taken_as(Item::Flower))
}

/// Where the rabbit goes.
pub(crate) fn next_not_full(roller: Seat, gardens: &[impl Borrow<Position>]) -> Option<Seat> {
    next_with_room(Item::Flower, roller, gardens)
}

fn next_with_room(item: Item, roller: Seat, gardens: &[impl Borrow<Position>]) -> Option<Seat> {
    let mut seats = (0..gardens.len()).map(|turns: usize| roller.after(turns, gardens.len()));
    seats.find(|seat: &Seat| gardens[seat.index()].borrow().has_room(item))
}
