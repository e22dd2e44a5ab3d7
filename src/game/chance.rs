//! Every draw comes from a generator made for it, so there is no generator state to save and
//! nothing that anyone plants, undoes or reloads can change a roll.

use bevy_rand::prelude::{ForkableRng, WyRand};
use rand::{Rng, SeedableRng};

use crate::rules::{Seat, Seed};

/// The numbers are part of every released seed's dice.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    RollOff = 0,
    Dice = 1,
    Rabbit = 2,
    Bot = 3,
    Looks = 4,
    /// The seeds of a simulation's games.
    Series = 5,
}

/// `turn` counts that seat's own turns from 1, or the roll-off's attempts from 0.
pub(crate) fn generator(seed: Seed, purpose: Purpose, seat: Seat, turn: u32) -> WyRand {
    // Forking hashes the parts in, so that neighbouring seeds and turns share nothing.
    let stream = u64::from(seed.0) << 32 | (purpose as u64) << 8 | seat.index() as u64;
    let key = WyRand::from_seed(stream.to_le_bytes()).next_u64() ^ u64::from(turn);
    WyRand::from_seed(key.to_le_bytes()).fork_rng()
}

pub(crate) fn fresh_seed() -> Seed {
    Seed(WyRand::default().next_u32())
}
