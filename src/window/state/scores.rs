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
    /// By seat: the games lost since the last win.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    losses: Vec<u32>,
    /// The same before the latest game, in case its win is taken back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_losses: Vec<u32>,
}

impl Scores {
    /// False if the game is counted already.
    pub(crate) fn add_win(&mut self, game: &Record, winner: Seat) -> bool {
        let is_new = !self.counts(game);
        if is_new {
            self.counted.push(game.fingerprint());
            self.counted.drain(..self.counted.len().saturating_sub(GAMES_REMEMBERED));
            let Score { wins, losses, earlier_losses, .. } = self.score_mut(&game.setup().roster);
            wins[winner.index()] = wins[winner.index()].saturating_add(1);
            earlier_losses.clone_from(losses);
            losses.iter_mut().for_each(|lost| *lost = lost.saturating_add(1));
            losses[winner.index()] = 0;
        }
        is_new
    }

    /// For a win that came of a mistyped roll. False if it was not counted.
    pub(crate) fn take_back_win(&mut self, game: &Record, winner: Seat) -> bool {
        let was_counted = self.counts(game);
        if was_counted {
            self.counted.retain(|&counted| counted != game.fingerprint());
            let Score { wins, losses, earlier_losses, .. } = self.score_mut(&game.setup().roster);
            wins[winner.index()] = wins[winner.index()].saturating_sub(1);
            losses.clone_from(earlier_losses);
        }
        was_counted
    }

    /// Whether it is one of the family's own games, and so has their score beside it.
    pub(crate) fn counts(&self, game: &Record) -> bool {
        self.counted.contains(&game.fingerprint())
    }

    pub(crate) fn is_latest(&self, game: &Record) -> bool {
        self.counted.last() == Some(&game.fingerprint())
    }

    pub(crate) fn wins(&self, roster: &Roster, seat: Seat) -> u32 {
        self.score_of(roster).and_then(|score| score.wins.get(seat.index()).copied()).unwrap_or(0)
    }

    pub(crate) fn losses_running(&self, roster: &Roster, seat: Seat) -> u32 {
        self.score_of(roster).and_then(|score| score.losses.get(seat.index()).copied()).unwrap_or(0)
    }

    /// Each seat of each line-up, the latest first.
    pub(crate) fn all_wins(&self) -> impl Iterator<Item = (&Entrant, u32)> {
        self.all().flat_map(|score| score.gardeners.iter().zip(score.wins.iter().copied()))
    }

    fn all(&self) -> impl Iterator<Item = &Score> {
        [&self.score].into_iter().chain(self.earlier_scores.iter().rev())
    }

    fn score_of(&self, roster: &Roster) -> Option<&Score> {
        self.all().find(|score| roster.is_line_up(&score.gardeners))
    }

    fn score_mut(&mut self, roster: &Roster) -> &mut Score {
        if !roster.is_line_up(&self.score.gardeners) {
            let earlier =
                self.earlier_scores.iter().position(|score| roster.is_line_up(&score.gardeners));
            let theirs = earlier.map_or_else(
                || Score { gardeners: roster.to_vec(), ..Score::default() },
                |index| self.earlier_scores.remove(index),
            );
            let former = std::mem::replace(&mut self.score, theirs);
            self.earlier_scores.extend((!former.gardeners.is_empty()).then_some(former));
        }
        self.score.wins.resize(roster.len(), 0);
        self.score.losses.resize(roster.len(), 0);
        &mut self.score
    }
}
