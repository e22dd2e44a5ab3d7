//! Measures of the room left for trees, at any size.

use std::cmp::Reverse;

use super::packed::Layout;
use crate::rules::{Item, Position, Square, squares_in};

/// Each place for `item`, in reading order, with how many places for a tree it would spoil.
pub(super) fn spoils(position: &Position, item: Item) -> impl Iterator<Item = (Square, u32)> {
    let tree_places: Vec<u64> = tree_places(position);
    position.places(item).map(move |at: Square| (at, spoilt(&tree_places, item, at)))
}

/// The rule of thumb: plant where it spoils the fewest places for a tree.
pub(super) fn tidiest_place(position: &Position, item: Item) -> Option<Square> {
    let tree_places: Vec<u64> = tree_places(position);
    // Most of a large garden spoils all that a place can, which the first place never does.
    let in_the_open = |row: u8| -> u64 {
        let Some(above) = row.checked_sub(TREE_REACH) else { return 0 };
        let near: &[u64] = &tree_places[usize::from(above)..];
        let all: u64 = near
            .iter()
            .take(usize::from(item.side() + TREE_REACH))
            .fold(u64::MAX, |all: u64, places: &u64| all & places);
        all & all << TREE_REACH & all >> (item.side() - 1)
    };
    let in_row = |row: u8| squares_in(row, position.places_in_row(item, row) & !in_the_open(row));
    (0..position.size().side())
        .flat_map(in_row)
        .min_by_key(|&at: &Square| spoilt(&tree_places, item, at))
}

/// By row.
fn tree_places(position: &Position) -> Vec<u64> {
    (0..position.size().side()).map(|row: u8| position.places_in_row(Item::Tree, row)).collect()
}

fn spoilt(tree_places: &[u64], item: Item, at: Square) -> u32 {
    let near: &[u64] =
        &tree_places[at.row.saturating_sub(TREE_REACH).into()..(at.row + item.side()).into()];
    let columns: u64 = columns_overlapping(item, at.column);
    near.iter().map(|places: &u64| (places & columns).count_ones()).sum()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Purpose, generator},
        rules::{GardenSize, Seat, Seed},
    };

    #[test]
    fn the_tidiest_place_is_the_first_of_all_that_spoil_least() {
        let mut chance = generator(Seed(1), Purpose::Bot, Seat::default(), 0);
        for side in [3, 4, 7, 12, 64] {
            let mut garden = Position::empty(GardenSize::try_from(side).unwrap());
            for item in [Item::Flower, Item::Tree].into_iter().cycle().take(60) {
                let least = spoils(&garden, item).min_by_key(|&(_, spoilt)| spoilt);
                assert_eq!(tidiest_place(&garden, item), least.map(|(at, _)| at));
                garden =
                    garden.any_place(item, &mut chance).map_or(garden, |at| garden.with(item, at));
            }
        }
    }
}
