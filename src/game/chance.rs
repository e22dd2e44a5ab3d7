//! Gardeners and rabbits hold their generators as components. Each turn derives them afresh from
//! the seed, so there is no generator state to save, and nothing that anyone plants, undoes or
//! reloads can change a roll.

use bevy::prelude::*;
use bevy_rand::prelude::{ForkableRng, WyRand};
use rand::{Rng, RngExt, SeedableRng};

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

/// On a gardener, beside the `WyRand` of the dice: chance for the next item to be planted.
#[derive(Component)]
pub(super) struct ItemChance {
    looks: WyRand,
    bot: WyRand,
}

impl ItemChance {
    pub(super) fn new(generator: impl Fn(Purpose) -> WyRand) -> Self {
        Self { looks: generator(Purpose::Looks), bot: generator(Purpose::Bot) }
    }

    pub(super) fn looks(&self) -> u8 {
        self.looks.clone().random()
    }

    pub(super) fn for_a_bot(&self) -> WyRand {
        self.bot.clone()
    }

    /// The second item's chance does not depend on what was drawn for the first, so a game resumed
    /// between the two goes on unchanged.
    pub(super) fn move_to_next_item(&mut self) {
        *self = Self { looks: self.looks.fork_rng(), bot: self.bot.fork_rng() };
    }
}
