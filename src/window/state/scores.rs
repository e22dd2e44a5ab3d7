//! The running score of each line-up. A game counts once, however often it is finished.

use serde::{Deserialize, Serialize};

use crate::{
    record::Record,
    rules::{Entrant, Roster, Seat},
};

const GAMES_REMEMBERED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scores {
    /// Of the gardeners who last finished a game.
    score: Score,
    earlier_scores: Vec<Score>,
    /// The fingerprints of the latest games that were scored, oldest first.
    counted: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Score {
    gardeners: Vec<Entrant>,
    wins: Vec<u32>,
}

impl Scores {
    pub(crate) fn add_win(&mut self, game: &Record, winner: Seat) {
        if !self.counts(game) {
            self.counted.push(game.fingerprint());
            self.counted.drain(..self.counted.len().saturating_sub(GAMES_REMEMBERED));
            let wins = self.wins_mut(&game.setup().roster, winner);
            *wins = wins.saturating_add(1);
        }
    }

    /// For a win that came of a mistyped roll.
    pub(crate) fn take_back_win(&mut self, game: &Record, winner: Seat) {
        if self.counts(game) {
            self.counted.retain(|&counted| counted != game.fingerprint());
            let wins = self.wins_mut(&game.setup().roster, winner);
            *wins = wins.saturating_sub(1);
        }
    }

    /// Whether it is one of the family's own games, and so has their score beside it.
    pub(crate) fn counts(&self, game: &Record) -> bool {
        self.counted.contains(&game.fingerprint())
    }

    pub(crate) fn wins(&self, roster: &Roster, seat: Seat) -> u32 {
        let mut all = [&self.score].into_iter().chain(&self.earlier_scores);
        let score = all.find(|score| roster.is_line_up(&score.gardeners));
        score.and_then(|score| score.wins.get(seat.index()).copied()).unwrap_or(0)
    }

    fn wins_mut(&mut self, roster: &Roster, seat: Seat) -> &mut u32 {
        if !roster.is_line_up(&self.score.gardeners) {
            let earlier =
                self.earlier_scores.iter().position(|score| roster.is_line_up(&score.gardeners));
            let theirs = earlier.map_or_else(
                || Score { gardeners: roster.to_vec(), wins: Vec::new() },
                |index| self.earlier_scores.remove(index),
            );
            let former = std::mem::replace(&mut self.score, theirs);
            self.earlier_scores.extend((!former.gardeners.is_empty()).then_some(former));
        }
        self.score.wins.resize(roster.len(), 0);
        &mut self.score.wins[seat.index()]
    }
}
