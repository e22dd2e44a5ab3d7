//! A solved garden that its caller owns, and so can share between threads and drop when it likes.

use std::sync::Arc;

use super::{
    Steps,
    evaluator::Evaluator,
    exact_table,
    hard::Search,
    is_solvable,
    solver::{Solution, Solver},
};
use crate::{
    game::Offer,
    rules::{Position, Square},
};

/// All that the hard bot needs to know about one bare garden. Clones share it.
#[derive(Clone)]
pub(crate) struct Solved {
    bare: Arc<Position>,
    evaluator: Option<Evaluator>,
}

impl Solved {
    /// Waits for a solve, whatever is planted in `garden`, unless it has [too much soil](is_solvable).
    pub(crate) fn new(garden: &Position) -> Self {
        let bare: Position = garden.bare();
        let evaluator: Option<Evaluator> = if is_solvable(&bare) {
            let solution: Solution =
                exact_table::shipped(&bare).unwrap_or_else(|| Solver::of(&bare).finish());
            Some(Evaluator::Exact(Arc::new(solution)))
        } else {
            Evaluator::estimated(&bare)
        };
        Self { bare: Arc::new(bare), evaluator }
    }

    /// The memory that dropping its last clone gives back, to within a kilobyte.
    pub(crate) fn bytes(&self) -> usize {
        let values: usize = match &self.evaluator {
            Some(Evaluator::Exact(solution)) => size_of_val(solution.turns.as_slice()),
            _ => 0,
        };
        size_of::<Position>() + values
    }

    /// Where the hard bot plants.
    ///
    /// # Panics
    /// If the offer is of another garden.
    pub(crate) fn decide(&self, offer: &Offer) -> Square {
        assert!(offer.position.bare() == *self.bare, "a solution serves one garden");
        Search::new(offer.position, offer.item, offer.then).finish(self.evaluator.as_ref())
    }

    pub(crate) fn steps(&self) -> Steps {
        Steps::valued_by(self.evaluator.as_ref(), &self.bare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        bots::{
            decide, recent,
            tests::{offer, position},
        },
        rules::{Item, Level},
    };

    #[test]
    fn it_answers_as_the_threads_own_solutions_do_and_leaves_them_alone() {
        let empty = |side: usize| vec!["-".repeat(side); side].join("/");
        for (rows, fence, values) in [
            ("f--/---/---".to_owned(), false, 1 << 9),
            ("f--/---/---".to_owned(), true, 1 << 9),
            ("o--o/----/-f--/o--o".to_owned(), false, 1 << 12),
            (empty(5), true, 0),
            (empty(9), false, 0),
        ] {
            let garden = position(&rows).fenced_if(fence);
            let offer = Offer { position: garden, ..offer(&rows, Item::Flower, Some(Item::Tree)) };
            let (solved, asked) = (Solved::new(&garden), offer.clone());
            assert_eq!(solved.bytes(), size_of::<Position>() + values * 8);
            let answers = std::thread::spawn(move || {
                let answers = (solved.decide(&asked), solved.steps());
                assert!(recent::is_empty());
                answers
            });
            let expected = (decide(Level::Hard, &offer), Steps::of(&garden.bare()));
            assert_eq!(answers.join().unwrap(), expected, "{rows}");
        }
    }
}
