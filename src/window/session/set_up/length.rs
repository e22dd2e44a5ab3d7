//! About how long a game takes in the window. docs/bots.md has the method.

use crate::{
    bots::typical_turns,
    rules::{Entrant, GardenSize},
};

/// Between computers at normal speed. A test measures it.
pub(crate) const SECONDS_A_TURN: f32 = 2.85;
/// An allowance for a person to choose, and to pass the device on.
const SECONDS_TO_THINK: f32 = 6.0;

/// `None` for a size or a number of seats that has not been measured.
pub(crate) fn minutes(size: GardenSize, roster: &[Entrant]) -> Option<u32> {
    let people = roster.iter().filter(|entrant| entrant.bot.is_none()).count();
    let turn = SECONDS_A_TURN + SECONDS_TO_THINK * people as f32 / roster.len() as f32;
    Some((typical_turns(size, roster.len())? as f32 * turn / 60.0).round().max(1.0) as u32)
}
