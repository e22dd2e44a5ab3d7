//! Playing a series of games on several threads. A game depends only on its number, and a tally
//! holds only counts, so it does not matter which thread plays which.

use std::{
    fs, io,
    num::NonZero,
    panic,
    path::Path,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    thread,
};

use indicatif::ProgressBar;
use rand::Rng;

use super::tally::Tally;
use crate::{
    bots,
    game::{Purpose, Table, generator},
    record::{self, Record},
    rules::{Seat, Seed, Setup},
    terminal::Failure,
    words::{Cause, Words, say},
};

pub(super) struct Series<'a> {
    /// Its seed is the one from which each game's is derived.
    pub(super) setup: Setup,
    pub(super) games: u32,
    pub(super) records: Option<&'a Path>,
    pub(super) words: &'a Words,
}

impl Series<'_> {
    pub(super) fn play(
        &self,
        threads: NonZero<usize>,
        progress: &ProgressBar,
    ) -> Result<Tally, Failure> {
        let begun = AtomicU32::new(0);
        let work = || {
            let share = self.play_share(&begun, progress);
            share.inspect_err(|_| begun.store(self.games, Relaxed))
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads.get()).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_fold(Tally::default(), |tally, worker| {
                let share = worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
                Ok(tally.merged(share))
            })
        })
    }

    /// Takes the next game until none is left.
    fn play_share(&self, begun: &AtomicU32, progress: &ProgressBar) -> Result<Tally, Failure> {
        let mut table = self.records.map_or_else(Table::default, |_| Table::with(record::plugin));
        let mut tally = Tally::default();
        let one_more = |begun: u32| (begun < self.games).then(|| begun + 1);
        while let Ok(index) = begun.fetch_update(Relaxed, Relaxed, one_more) {
            let seed = self.seed_of(index);
            bots::play_match(&mut table, Setup { seed, ..self.setup.clone() }, |_| {});
            let game = table.game();
            tally.add(game.ending().expect("a match is played to its end"), game.turn().round);
            if let Some(folder) = self.records {
                let digits = self.games.ilog10() as usize + 1;
                let path = folder.join(format!("game-{:0digits$}-seed-{seed}.json", index + 1));
                let text = table.world().resource::<Record>().to_json();
                fs::write(&path, text).map_err(|error| cannot_write(&path, &error, self.words))?;
            }
            progress.inc(1);
        }
        Ok(tally)
    }

    /// Counted on from one draw, because separate draws would repeat in a long series.
    fn seed_of(&self, index: u32) -> Seed {
        let first = generator(self.setup.seed, Purpose::Series, Seat::default(), 0).next_u32();
        Seed(first.wrapping_add(index))
    }
}

pub(super) fn cannot_write(path: &Path, error: &io::Error, words: &Words) -> Failure {
    let (path, error) = (path.display().to_string(), error.clause(words));
    Failure::Refused(say!(words, "terminal-cannot-write", path = path, error = error))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Level;

    #[test]
    fn the_number_of_threads_changes_nothing() {
        let setup = Setup::of_bots(4, &Level::ALL, 9);
        let series = Series { setup, games: 60, records: None, words: &Words::english() };
        let on =
            |threads| series.play(NonZero::new(threads).unwrap(), &ProgressBar::hidden()).unwrap();
        assert_eq!(on(1).games(), 60);
        assert_eq!(on(1), on(5));
    }
}
