//! The hard bot's choices, head starts and the rabbit's odds. Solving, choosing and working out odds
//! each take one task at a time, so that none holds up another or the serving.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Mutex, MutexGuard},
    time::Instant,
};

use prometheus_client::metrics::counter::Counter;
use tokio::{
    sync::{Mutex as Turns, MutexGuard as Turn},
    task::spawn_blocking,
};

use super::locked;
use crate::{
    bots::{RabbitOdds, Solved, Steps, is_solvable},
    game::Offer,
    net::Rejection,
    rules::{Position, Square},
};

/// With when it was last used.
type Solution = (Solved, Instant);
/// With the gardens that they hold for.
type Odds = (Vec<Position>, RabbitOdds);

const ODDS_KEPT: usize = 200;

pub(super) struct Thinker {
    most_bytes: usize,
    /// By bare garden.
    solutions: Mutex<HashMap<Position, Solution>>,
    pub(super) solving: Turns<()>,
    pub(super) choosing: Turns<()>,
    /// The latest first.
    odds: Turns<VecDeque<Odds>>,
    solves: Counter,
}

impl Thinker {
    pub(super) fn new(most_bytes: usize, solves: Counter) -> Self {
        let solutions: Mutex<HashMap<Position, Solution>> = Mutex::default();
        Self {
            most_bytes,
            solutions,
            solving: Turns::default(),
            choosing: Turns::default(),
            odds: Turns::default(),
            solves,
        }
    }

    pub(super) async fn decide(&self, offer: Offer) -> Result<Square, Rejection> {
        let solved: Solved = self.solved(offer.position.bare()).await?;
        let _turn: Turn<()> = self.choosing.lock().await;
        aside(move || solved.decide(&offer)).await
    }

    pub(super) async fn steps(&self, bare: &Position) -> Result<Steps, Rejection> {
        let solved: Solved = self.solved(*bare).await?;
        let _turn: Turn<()> = self.choosing.lock().await;
        aside(move || solved.steps()).await
    }

    pub(super) async fn odds(&self, gardens: Vec<Position>) -> Result<RabbitOdds, Rejection> {
        let mut known: Turn<VecDeque<Odds>> = self.odds.lock().await;
        if let Some(&(_, odds)) = known.iter().find(|(of, _): &&Odds| *of == gardens) {
            return Ok(odds);
        }
        let of: Vec<Position> = gardens.clone();
        let odds: RabbitOdds = aside(move || RabbitOdds::of(&of)).await?;
        known.push_front((gardens, odds));
        known.truncate(ODDS_KEPT);
        Ok(odds)
    }

    async fn solved(&self, bare: Position) -> Result<Solved, Rejection> {
        if !is_solvable(&bare) {
            return aside(move || Solved::new(&bare)).await;
        }
        if let Some(solved) = self.recall(&bare) {
            return Ok(solved);
        }
        let _turn: Turn<()> = self.solving.lock().await;
        // Another room may have had it solved meanwhile.
        if let Some(solved) = self.recall(&bare) {
            return Ok(solved);
        }
        let solved: Solved = aside(move || Solved::new(&bare)).await?;
        self.solves.inc();
        self.remember(bare, solved.clone());
        Ok(solved)
    }

    fn recall(&self, bare: &Position) -> Option<Solved> {
        let mut solutions: MutexGuard<HashMap<Position, Solution>> = locked(&self.solutions);
        let (solved, used): &mut Solution = solutions.get_mut(bare)?;
        *used = Instant::now();
        Some(solved.clone())
    }

    /// In place of those that have gone unused for longest.
    fn remember(&self, bare: Position, solved: Solved) {
        let mut solutions: MutexGuard<HashMap<Position, Solution>> = locked(&self.solutions);
        solutions.insert(bare, (solved, Instant::now()));
        let mut bytes: usize = solutions.values().map(|(it, _): &Solution| it.bytes()).sum();
        while bytes > self.most_bytes
            && let Some((&oldest, (solved, _))) =
                solutions.iter().min_by_key(|(_, (_, used)): &(&Position, &Solution)| *used)
        {
            bytes -= solved.bytes();
            solutions.remove(&oldest);
        }
    }
}

/// Off the threads that serve.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Rejection> {
    spawn_blocking(work).await.map_err(|_| Rejection::Unavailable)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{GardenSize, Plot};

    #[tokio::test]
    async fn a_garden_in_use_is_solved_once_and_the_longest_unused_makes_room() {
        let [a, b, c] = [0, 1, 2].map(|column| {
            Position::empty(Plot::new(GardenSize::default(), [Square::new(0, column)]).unwrap())
        });
        let thinker = Thinker::new(2 * Solved::new(&a).bytes(), Counter::default());
        let (first, second) = tokio::join!(thinker.steps(&a), thinker.steps(&a));
        assert_eq!((first, second), (Ok(Steps::of(&a)), Ok(Steps::of(&a))));
        for (garden, solves) in [(a, 1), (b, 2), (a, 2), (c, 3), (a, 3), (b, 4)] {
            thinker.steps(&garden).await.unwrap();
            assert_eq!(thinker.solves.get(), solves);
        }
    }
}
