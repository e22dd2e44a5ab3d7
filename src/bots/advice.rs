//! A position's value and the best play of a whole roll, at any size.

use super::{evaluator::Evaluator, hard::Search, odds::over_the_dice, room};
use crate::rules::{Item, Outcome, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    /// Expected to fill the garden under best play, before rolling.
    pub(crate) turns: f64,
    pub(crate) exact: bool,
}

pub(crate) fn outlook(position: &Position) -> Outlook {
    match Evaluator::of(position.size()) {
        Some(evaluator) => {
            Outlook { turns: evaluator.value(position, &[]), exact: evaluator.is_exact }
        }
        None => {
            let turns =
                turns_at_average_pace(position.squares_left(), room::trees_that_fit(position));
            Outlook { turns, exact: false }
        }
    }
}

/// Where the hard bot plants `items`, leaving out those with no room.
pub(crate) fn best_play(position: &Position, items: &[Item]) -> Vec<(Item, Square)> {
    let mut position = *position;
    let mut play: Vec<(Item, Square)> = Vec::new();
    for (index, &item) in items.iter().enumerate() {
        if position.has_room(item) {
            let at = Search::new(position, item, items.get(index + 1).copied()).finish();
            position = position.with(item, at);
            play.push((item, at));
        }
    }
    play
}

/// The slower of two jobs: filling every square, and filling those that trees cannot.
pub(crate) fn turns_at_average_pace(squares_left: usize, trees_that_fit: usize) -> f64 {
    let only_flowers = squares_left - trees_that_fit * usize::from(Item::Tree.area());
    let everything = squares_left as f64 / squares_a_turn(&[Item::Flower, Item::Tree]);
    everything.max(only_flowers as f64 / squares_a_turn(&[Item::Flower]))
}

/// The mean gain, after the rabbit's share, when only `useful` items have room.
fn squares_a_turn(useful: &[Item]) -> f64 {
    over_the_dice(|outcome| {
        let planted = outcome.items().iter().filter(|item| useful.contains(item));
        let gain: u8 = planted.map(|item| item.area()).sum();
        if outcome == Outcome::Rabbit { -1.0 } else { gain.into() }
    })
}
