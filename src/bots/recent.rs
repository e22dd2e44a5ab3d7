//! The gardens that have been solved lately, and the one that is being solved. Each thread keeps its
//! own, so that bots need no locks and no state. A caller with many gardens owns [`Solved`](super::Solved) ones.

use std::{cell::RefCell, sync::Arc};

use super::{
    exact_table,
    solver::{Solution, Solver},
};
use crate::rules::Position;

/// A game has four kinds of garden at most: with or without a fence, and seedlings.
/// `advise` may have one for each rival.
const MOST_KEPT: usize = 4;

thread_local!(static RECENT: RefCell<Recent> = RefCell::default());

/// Each by its bare garden.
#[derive(Default)]
struct Recent {
    /// The latest used last.
    done: Vec<(Position, Arc<Solution>)>,
    in_progress: Vec<(Position, Solver)>,
}

pub(crate) fn is_solvable(garden: &Position) -> bool {
    garden.plot().soil_area() <= Solution::MOST_SOIL
}

/// Does a bounded slice of the solve that this garden needs, if it needs one. Once this is true, no
/// question about the garden waits for the solver.
pub(crate) fn prepare(garden: &Position) -> bool {
    !is_solvable(garden) || solve_a_slice(garden).is_some()
}

/// Solves it if need be. `None` for a garden of too much soil.
pub(super) fn solution_for(garden: &Position) -> Option<Arc<Solution>> {
    let slices = is_solvable(garden).then(|| std::iter::repeat_with(|| solve_a_slice(garden)));
    slices?.flatten().next()
}

#[cfg(test)]
pub(super) fn is_empty() -> bool {
    RECENT.with_borrow(|recent| recent.done.is_empty() && recent.in_progress.is_empty())
}

fn solve_a_slice(garden: &Position) -> Option<Arc<Solution>> {
    let bare = garden.bare();
    RECENT.with_borrow_mut(|Recent { done, in_progress }| {
        let solution = match take(done, &bare).or_else(|| exact_table::shipped(&bare).map(Arc::new))
        {
            Some(solution) => solution,
            None => {
                let begun = take(in_progress, &bare);
                let mut solver = begun.unwrap_or_else(|| Solver::of(&bare));
                if !solver.step() {
                    keep(in_progress, bare, solver);
                    return None;
                }
                Arc::new(solver.into_solution())
            }
        };
        keep(done, bare, solution.clone());
        Some(solution)
    })
}

fn take<T>(kept: &mut Vec<(Position, T)>, bare: &Position) -> Option<T> {
    let index = kept.iter().rposition(|(garden, _)| garden == bare)?;
    Some(kept.remove(index).1)
}

fn keep<T>(kept: &mut Vec<(Position, T)>, bare: Position, work: T) {
    kept.drain(..(kept.len() + 1).saturating_sub(MOST_KEPT));
    kept.push((bare, work));
}
