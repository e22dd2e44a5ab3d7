//! Measures of the room left for trees, at any size.

use std::cmp::Reverse;

use super::packed::Layout;
use crate::rules::{Item, Position, Square};

/// Each place for `item`, in reading order, with how many places for a tree it would spoil.
pub(super) fn spoils(position: &Position, item: Item) -> impl Iterator<Item = (Square, u32)> {
    let rows = 0..position.size().side();
    let tree_places: Vec<u64> = rows.map(|row| position.places_in_row(Item::Tree, row)).collect();
    position.places(item).map(move |at| {
        let rows = tree_places.iter().take(usize::from(at.row + item.side()));
        let near = rows.skip(at.row.saturating_sub(TREE_REACH).into());
        let columns = columns_overlapping(item, at.column);
        (at, near.map(|places| (places & columns).count_ones()).sum())
    })
}

/// The rule of thumb: plant where it spoils the fewest places for a tree.
pub(super) fn tidiest_place(position: &Position, item: Item) -> Option<Square> {
    spoils(position, item).min_by_key(|&(_, spoilt)| spoilt).map(|(at, _)| at)
}

/// Of the tidiest few places, the first that leaves room for the most trees together.
pub(super) fn roomiest_place(position: &Position, item: Item) -> Option<Square> {
    const SHORTLIST: usize = 8;
    let mut places: Vec<(Square, u32)> = spoils(position, item).collect();
    places.sort_by_key(|&(_, spoilt)| spoilt);
    let shortlist = places.iter().take(SHORTLIST).map(|&(at, _)| at);
    shortlist.min_by_key(|&at| Reverse(trees_that_fit(&position.with(item, at))))
}

/// The most trees that go in together, or `None` in a garden too large to try every way.
pub(super) fn most_trees(position: &Position) -> Option<usize> {
    let side = position.size().side();
    if side > Layout::LARGEST_SIDE {
        return None;
    }
    // Each way to plant the row above, as the columns that its trees take, with the most trees so far.
    let mut above: Vec<(u64, u32)> = vec![(0, 0)];
    for row in 0..side {
        let places = position.places_in_row(Item::Tree, row);
        let ways = (0..=places).filter(|way| way & !places == 0 && way & way << TREE_REACH == 0);
        let with_the_best_above = |way: u64| {
            let columns = way | way << TREE_REACH;
            let clear = above.iter().filter(|&&(taken, _)| taken & columns == 0);
            (columns, way.count_ones() + clear.fold(0, |most, &(_, trees)| most.max(trees)))
        };
        above = ways.map(with_the_best_above).collect();
    }
    above.iter().map(|&(_, trees)| trees as usize).max()
}

/// Whether one bite in the right square would make room for a tree.
pub(super) fn is_one_bite_from_a_tree(position: &Position) -> bool {
    if position.is_fenced() {
        return false;
    }
    let anywhere = position.bare();
    (0..position.size().side()).any(|row| {
        let parts = Item::Tree.covers(Square::new(row, 0));
        let free = parts.map(|part| position.places_in_row(Item::Flower, part.row) >> part.column);
        let start = (anywhere.places_in_row(Item::Tree, row), 0);
        let (_, one_taken) = free.fold(start, |(clear, one_taken), free| {
            (clear & free, one_taken & free | clear & !free)
        });
        one_taken != 0
    })
}

/// How many trees go in together when each takes the first free place in reading order. It is quick,
/// but may be fewer than [`most_trees`], so it is never shown.
pub(super) fn trees_that_fit(position: &Position) -> usize {
    let mut position = *position;
    let mut trees = 0;
    for row in 0..position.size().side() {
        let mut places = position.places_in_row(Item::Tree, row);
        while places != 0 {
            let at = Square::new(row, places.trailing_zeros() as u8);
            for square in Item::Tree.covers(at) {
                position.fill(square);
            }
            places &= !columns_overlapping(Item::Tree, at.column);
            trees += 1;
        }
    }
    trees
}

/// How far a tree stretches past the square that names it.
const TREE_REACH: u8 = Item::Tree.side() - 1;

/// The columns from which a tree would reach `item` in `column`.
fn columns_overlapping(item: Item, column: u8) -> u64 {
    let first = column.saturating_sub(TREE_REACH);
    ((1 << (column + item.side() - first)) - 1) << first
}
