//! The longest that a bot or a review keeps its caller waiting.

use std::{
    hint::black_box,
    iter,
    time::{Duration, Instant},
};

use super::{size, solo};
use crate::{
    bots::{Reviewer, Thinking, play_match},
    game::{Fact, Table, Told},
    rules::{GardenSize, Level, Roster, SeatRequest, Seed, Setup},
};

/// Prints the slowest step and decision of the hard bot, and the slowest step of a review.
pub fn thinking_time() {
    let mut table = Table::default();
    println!("| Size | Step | Decision | Review step |\n|---|---|---|---|");
    for (side, games) in (3..=8).map(|side| (side, 30)).chain([(16, 5), (64, 1)]) {
        let size = size(side);
        let [mut step, mut decision, mut review] = [None::<Duration>; 3];
        for seed in (0..games).map(Seed) {
            solo::fill_garden(&mut table, size, Level::Hard, seed, |offer, _| {
                let steps = time_steps(|| Thinking::new(Level::Hard, offer), Thinking::step);
                step = step.max(steps.iter().copied().max());
                decision = decision.max(Some(steps.iter().sum()));
            });
            review = review.max(slowest_review_step(&mut table, size, seed));
        }
        let [step, decision, review] = [step, decision, review].map(|time| match time {
            Some(time) => format!("{:.2} ms", time.as_secs_f64() * 1e3),
            None => "none".to_owned(),
        });
        println!("| {size} | {step} | {decision} | {review} |");
    }
}

fn slowest_review_step(table: &mut Table, size: GardenSize, seed: Seed) -> Option<Duration> {
    let roster =
        Roster::seating(&Level::ALL.map(SeatRequest::Bot)).expect("three seats are enough");
    let mut facts: Vec<Fact> = Vec::new();
    play_match(table, Setup::new(size, roster, seed), |more| facts.extend(more));
    let told = Told::of(&facts);
    Reviewer::new(&told).ok()?;
    let begin = || Reviewer::new(&told).expect("it began a moment ago");
    time_steps(begin, Reviewer::step).into_iter().max()
}

/// Each step's best of three runs, which leaves out the time given to other programs.
fn time_steps<Job, T>(begin: impl Fn() -> Job, step: fn(&mut Job) -> Option<T>) -> Vec<Duration> {
    let run = || {
        let mut job = begin();
        let mut times: Vec<Duration> = Vec::new();
        loop {
            let started = Instant::now();
            let result = black_box(step(&mut job));
            times.push(started.elapsed());
            if result.is_some() {
                return times;
            }
        }
    };
    (1..3)
        .fold(run(), |best, _| iter::zip(best, run()).map(|(best, time)| best.min(time)).collect())
}
