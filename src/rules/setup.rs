//! What is settled before a match: who sits where, the size and the seed.

use super::{GardenSize, Roster, Seed};
#[cfg(test)]
use super::{Level, Name, SeatRequest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) size: GardenSize,
    pub(crate) roster: Roster,
    pub(crate) seed: Seed,
    /// People roll their own dice and enter them.
    pub(crate) real_dice: bool,
}

#[cfg(test)]
impl Setup {
    /// People with the ready-made names.
    pub(crate) fn of_people(size: i64, seats: usize, seed: u32) -> Self {
        let people = Name::ready_made().map(SeatRequest::Person);
        Self {
            size: size.try_into().expect("a legal size"),
            roster: Roster::seating(&people[..seats]).expect("a legal number of seats"),
            seed: Seed(seed),
            real_dice: false,
        }
    }

    pub(crate) fn of_bots(size: i64, levels: &[Level], seed: u32) -> Self {
        let bots: Vec<SeatRequest> = levels.iter().copied().map(SeatRequest::Bot).collect();
        let roster = Roster::seating(&bots).expect("a legal number of seats");
        Self { roster, ..Self::of_people(size, levels.len(), seed) }
    }
}
