//! A position's value and the best play of a whole roll, at any size.

use super::{
    counting::turns_by_counting, evaluator::Evaluator, hard::Search, is_solvable,
    odds::over_the_dice, room, solver::Solution,
};
use crate::rules::{Item, Outcome, Plot, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    /// Expected to fill the garden under best play, before rolling.
    pub(crate) turns: f64,
    pub(crate) exact: bool,
}

/// The best figure that there is. The bots, head starts and the review keep to [`bots_value`], so
/// that a seed always gives the same game.
pub(crate) fn outlook(position: &Position) -> Outlook {
    let position: Position = simplest(position);
    let turns: f64 = match Evaluator::of(&position) {
        Some(exact @ Evaluator::Exact(_)) => exact.value(&position, &[]),
        // Counting follows one way to play, and best play is no slower.
        Some(learned @ Evaluator::Estimated(_)) if !position.is_fenced() => {
            learned.value(&position, &[]).min(turns_by_counting(&position))
        }
        _ => turns_by_counting(&position),
    };
    Outlook { turns, exact: is_solvable(&position) }
}

/// A position that plays the same, and can be solved if any such can. Behind a fence a planted square
/// stays planted, so it might as well be a pond.
pub(crate) fn simplest(position: &Position) -> Position {
    if !position.is_fenced()
        || position.squares_left() > Solution::MOST_SOIL
        || is_solvable(position)
    {
        return *position;
    }
    let kept: usize = Plot::LEAST_SOIL.saturating_sub(position.squares_left());
    let plot: Plot =
        Plot::new(position.size(), position.plot().ponds().chain(position.planted().skip(kept)))
            .expect("enough soil is kept");
    let mut simplest: Position =
        Position::empty(plot).fenced_if(true).seedlings_if(position.has_seedlings());
    for square in position.planted().take(kept) {
        simplest.fill(square);
    }
    simplest
}

/// The turns left, as the hard bot sees them.
pub(super) fn bots_value(position: &Position) -> f64 {
    turns_left(Evaluator::of(position).as_ref(), position)
}

/// `evaluator` is the garden's, if it has one.
pub(super) fn turns_left(evaluator: Option<&Evaluator>, position: &Position) -> f64 {
    match evaluator {
        Some(evaluator) => evaluator.value(position, &[]),
        None => {
            let (left, trees) = (position.squares_left(), room::trees_that_fit(position));
            turns_at_average_pace(left, trees, position)
        }
    }
}

/// Where the hard bot plants `items`, each as it is planted, leaving out those that are lost.
pub(crate) fn best_play(position: &Position, items: &[Item]) -> Vec<(Item, Square)> {
    let evaluator: Option<Evaluator> = Evaluator::of(position);
    let mut position = *position;
    let mut play: Vec<(Item, Square)> = Vec::new();
    for (index, &item) in items.iter().enumerate() {
        if let Some(item) = position.planted_as(item) {
            let at = Search::new(position, item, items.get(index + 1).copied())
                .finish(evaluator.as_ref());
            position = position.with(item, at);
            play.push((item, at));
        }
    }
    play
}

/// The slower of two jobs, with the twists of `garden`. One is filling every square. The other is
/// filling those that trees cannot, or with seedlings, being dealt enough items of either kind.
pub(crate) fn turns_at_average_pace(
    squares_left: usize,
    trees_that_fit: usize,
    garden: &Position,
) -> f64 {
    let singles: usize = squares_left - trees_that_fit * usize::from(Item::Tree.area());
    let turns = |needed: usize, a_tree: u8| needed as f64 / gain_a_turn(a_tree, garden.is_fenced());
    let other_job: f64 =
        if garden.has_seedlings() { turns(singles + trees_that_fit, 1) } else { turns(singles, 0) };
    turns(squares_left, Item::Tree.area()).max(other_job)
}

/// The mean gain, after the rabbit's share, when a flower counts for 1 and a tree for `a_tree`.
fn gain_a_turn(a_tree: u8, is_fenced: bool) -> f64 {
    over_the_dice(|outcome: Outcome| {
        let worth = |item: &Item| if *item == Item::Tree { a_tree } else { 1 };
        let gain: u8 = outcome.items().iter().map(worth).sum();
        if outcome == Outcome::Rabbit && !is_fenced { -1.0 } else { gain.into() }
    })
}
