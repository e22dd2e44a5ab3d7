//! Places at the table, and the order in which they play.

use serde::{Deserialize, Serialize};

use super::Roster;

/// A place at the table, from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "usize")]
pub(crate) struct Seat(u8);

impl TryFrom<usize> for Seat {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, &'static str> {
        Self::all(Roster::MOST).nth(index).ok_or("bad-seat")
    }
}

impl Seat {
    pub(crate) fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..seats.min(Roster::MOST) as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The seat that plays `turns` turns after this one.
    pub(crate) fn after(self, turns: usize, seats: usize) -> Self {
        Self(((self.index() + turns) % seats) as u8)
    }
}

/// Whose each turn is. Turns count from 1, over everyone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnOrder {
    starter: Seat,
    seats: usize,
}

impl TurnOrder {
    pub(crate) fn new(starter: Seat, seats: usize) -> Self {
        Self { starter, seats }
    }

    pub(crate) fn seat_of(self, turn: usize) -> Seat {
        self.starter.after(turn - 1, self.seats)
    }

    /// That seat's in that round.
    pub(crate) fn turn_of(self, seat: Seat, round: u32) -> usize {
        let place: usize = (seat.index() + self.seats - self.starter.index()) % self.seats;
        (round as usize - 1) * self.seats + place + 1
    }

    /// From 1. Before the first turn it is 0.
    pub(crate) fn round_of(self, turn: usize) -> u32 {
        turn.div_ceil(self.seats) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_runs_from_the_starter_round_the_table() {
        let order = TurnOrder::new(Seat(1), 3);
        let turns = [1, 2, 3, 4].map(|turn| (order.seat_of(turn).index(), order.round_of(turn)));
        assert_eq!(turns, [(1, 1), (2, 1), (0, 1), (1, 2)]);
        assert!(
            (1..9).all(|turn| order.turn_of(order.seat_of(turn), order.round_of(turn)) == turn)
        );
    }
}
