//! Who won and how long it took, counted over any number of games.

use std::{collections::BTreeMap, iter};

use crate::rules::{Ending, Roster, Seat};

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.96;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Tally {
    wins: [u32; Roster::MOST],
    pub(super) team_wins: u32,
    /// How many games took each number of rounds.
    pub(super) lengths: BTreeMap<u32, u32>,
}

impl Tally {
    pub(super) fn add(&mut self, ending: Ending, rounds: u32) {
        match ending {
            Ending::Won(winner) => self.wins[winner.index()] += 1,
            Ending::TeamWon => self.team_wins += 1,
            Ending::RabbitWon => {}
        }
        *self.lengths.entry(rounds).or_default() += 1;
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        for (wins, more) in iter::zip(&mut self.wins, other.wins) {
            *wins += more;
        }
        self.team_wins += other.team_wins;
        for (rounds, games) in other.lengths {
            *self.lengths.entry(rounds).or_default() += games;
        }
        self
    }

    pub(super) fn games(&self) -> u32 {
        self.lengths.values().sum()
    }

    pub(super) fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    pub(super) fn win_rate(&self, wins: u32) -> f64 {
        f64::from(wins) / f64::from(self.games())
    }

    /// Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1.
    pub(super) fn win_interval(&self, wins: u32) -> [f64; 2] {
        let (rate, games) = (self.win_rate(wins), f64::from(self.games()));
        let pull = Z * Z / games;
        let reach = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
        [-reach, reach].map(|reach| ((rate + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
    }

    pub(super) fn mean_rounds(&self) -> f64 {
        let lengths = self.lengths.iter();
        let rounds: f64 =
            lengths.map(|(&rounds, &games)| f64::from(rounds) * f64::from(games)).sum();
        rounds / f64::from(self.games())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_wins_in_ten_games_leaves_room_for_doubt() {
        let [loser, winner] = [0, 1].map(|turns| Seat::default().after(turns, 2));
        let mut tally = Tally::default();
        for rounds in 1..=10 {
            tally.add(Ending::Won(winner), rounds);
        }
        let in_thousandths =
            |seat| tally.win_interval(tally.wins(seat)).map(|rate| (rate * 1000.0).round());
        assert_eq!([loser, winner].map(in_thousandths), [[0.0, 278.0], [722.0, 1000.0]]);
        assert_eq!(tally.mean_rounds(), 5.5);
    }
}
