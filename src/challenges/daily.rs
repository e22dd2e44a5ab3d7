//! The garden of each day. It is looked up and not worked out, so that no change to a bot or the
//! solver can change it. The two files must never change; docs/bots.md says how they were chosen.

use chrono::Local;

use crate::rules::{Day, Seed};

/// One a line, taken in turn.
const SHAPES: &str = include_str!("../../assets/daily/shapes.txt");
/// For each day of the cycle, the lowest byte of its seed. The day's place in the cycle is the rest.
const SEEDS: &[u8; CYCLE as usize] = include_bytes!("../../assets/daily/seeds.bin");
/// In days: a little over eleven years.
pub(super) const CYCLE: i32 = 4096;

impl Day {
    /// By the device's own calendar.
    pub(crate) fn today() -> Self {
        Local::now().date_naive().into()
    }
}

pub(super) fn ground(day: Day) -> (&'static str, Seed) {
    let place = day.number().rem_euclid(CYCLE) as usize;
    let rows = SHAPES.lines().nth(place % SHAPES.lines().count()).expect("it is among them");
    (rows, Seed((place as u32) << u8::BITS | u32::from(SEEDS[place])))
}

/// The day nearest to `today` that could have this seed.
pub(super) fn day_of(seed: Seed, today: Day) -> Option<Day> {
    let place = i32::try_from(seed.0 >> u8::BITS).ok().filter(|&place| place < CYCLE)?;
    Some(today.after((place - today.number() + CYCLE / 2).rem_euclid(CYCLE) - CYCLE / 2))
}
