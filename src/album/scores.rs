//! The running score of each line-up, read from the games that it has finished.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Album, CardId, GameKey, keep_greater, past_game::When};
use crate::{
    record::Record,
    rules::{Ending, Entrant, Level, Name, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Player {
    Person(CardId),
    Bot(Name, Level),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LineUp {
    /// By seat.
    pub(super) players: Vec<Player>,
    /// Each with its winner.
    games: BTreeMap<GameKey, (When, Option<Seat>)>,
    /// Each with whether the team won. They are no part of the race's score.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    team_games: BTreeMap<GameKey, (When, bool)>,
    /// By where each was counted.
    pub(super) carried: BTreeMap<u64, CarriedScore>,
}

/// A running score from before the album kept them, whose games are not known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct CarriedScore {
    pub(super) wins: Vec<u32>,
    pub(super) losses: Vec<u32>,
    /// The fingerprint of its last game, where that is known.
    pub(super) latest: Option<u64>,
}

/// As it stood after one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Score {
    /// By seat.
    pub(crate) wins: Vec<u32>,
    /// By seat: the games lost since the last win.
    pub(crate) losses_running: Vec<u32>,
    /// These gardeners have finished no game since.
    pub(crate) is_latest: bool,
}

/// How often each side had won, after one team game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TeamScore {
    pub(crate) team: u32,
    pub(crate) rabbit: u32,
}

impl LineUp {
    pub(super) fn has(&self, game: GameKey) -> bool {
        self.games.contains_key(&game) || self.team_games.contains_key(&game)
    }

    pub(super) fn latest_stamp(&self) -> u64 {
        let races = self.games.values().map(|(when, _)| when.stamp);
        races.chain(self.team_games.values().map(|(when, _)| when.stamp)).max().unwrap_or(0)
    }

    pub(super) fn replace_card(&mut self, from: CardId, to: CardId) {
        for player in self.players.iter_mut().filter(|it| **it == Player::Person(from)) {
            *player = Player::Person(to);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        keep_greater(&mut self.games, &other.games);
        keep_greater(&mut self.team_games, &other.team_games);
        keep_greater(&mut self.carried, &other.carried);
    }
}

impl Album {
    /// `None` for a game that is in no running score of races.
    pub(crate) fn score_after(&self, finished: &Record) -> Option<Score> {
        let key: GameKey = self.key_of(finished);
        let ends_with_it = |line_up: &&LineUp| {
            line_up
                .carried
                .values()
                .any(|it: &CarriedScore| it.latest == Some(finished.fingerprint()))
        };
        let own: &LineUp = self
            .line_ups
            .iter()
            .find(|it: &&LineUp| it.games.contains_key(&key))
            .or_else(|| self.line_ups.iter().find(ends_with_it))?;
        let seats: usize = finished.setup().roster.len();
        let mut score: Score =
            Score { wins: vec![0; seats], losses_running: vec![0; seats], is_latest: true };
        let mut games: BTreeMap<GameKey, (When, Option<Seat>)> = BTreeMap::new();
        for line_up in self.line_ups.iter().filter(|it: &&LineUp| self.are_the_same_people(it, own))
        {
            keep_greater(&mut games, &line_up.games);
            for carried in line_up.carried.values() {
                add_up(&mut score.wins, &carried.wins);
                add_up(&mut score.losses_running, &carried.losses);
            }
        }
        let last: Option<(When, GameKey)> = games.get(&key).map(|&(when, _)| (when, key));
        let mut in_order: Vec<((When, GameKey), Option<Seat>)> =
            games.into_iter().map(|(game, (when, winner))| ((when, game), winner)).collect();
        in_order.retain(|&((_, game), _)| self.counts(game));
        in_order.sort();
        for (place, winner) in in_order {
            if Some(place) > last {
                score.is_latest = false;
            } else if let Some(winner) = winner {
                score.add_win(winner);
            }
        }
        self.counts(key).then_some(score)
    }

    /// `None` for a game that is in no running score against the rabbit.
    pub(crate) fn team_score(&self, finished: &Record) -> Option<TeamScore> {
        let key: GameKey = self.key_of(finished);
        let own: &LineUp =
            self.line_ups.iter().find(|it: &&LineUp| it.team_games.contains_key(&key))?;
        let mut games: BTreeMap<GameKey, (When, bool)> = BTreeMap::new();
        for line_up in self.line_ups.iter().filter(|it: &&LineUp| self.are_the_same_people(it, own))
        {
            keep_greater(&mut games, &line_up.team_games);
        }
        let last: (When, GameKey) = (games.get(&key)?.0, key);
        let mut score: TeamScore = TeamScore::default();
        for (&game, &(when, has_won)) in &games {
            if (when, game) <= last && self.counts(game) {
                score.team += u32::from(has_won);
                score.rabbit += u32::from(!has_won);
            }
        }
        self.counts(key).then_some(score)
    }

    pub(super) fn add_to_score(
        &mut self,
        roster: &[Entrant],
        key: GameKey,
        when: When,
        ending: Ending,
    ) {
        let line_up: &mut LineUp = self.line_up_of(roster);
        if let Some(winner) = ending.winner() {
            line_up.games.insert(key, (when, Some(winner)));
        } else {
            line_up.team_games.insert(key, (when, ending == Ending::TeamWon));
        }
    }

    pub(super) fn line_up_of(&mut self, roster: &[Entrant]) -> &mut LineUp {
        let player = |entrant: &Entrant| match entrant.bot {
            Some(level) => Player::Bot(entrant.name.clone(), level),
            None => Player::Person(self.card_for(&entrant.name).0),
        };
        let players: Vec<Player> = roster.iter().map(player).collect();
        self.line_up(players)
    }

    pub(super) fn line_up(&mut self, players: Vec<Player>) -> &mut LineUp {
        let index: usize = self.line_ups.partition_point(|it: &LineUp| it.players < players);
        if self.line_ups.get(index).is_none_or(|it: &LineUp| it.players != players) {
            self.line_ups.insert(
                index,
                LineUp {
                    players,
                    games: BTreeMap::new(),
                    team_games: BTreeMap::new(),
                    carried: BTreeMap::new(),
                },
            );
        }
        &mut self.line_ups[index]
    }

    /// In the same seats, though their cards may have been merged since.
    fn are_the_same_people(&self, one: &LineUp, other: &LineUp) -> bool {
        let name = |player: &Player| match player {
            Player::Person(id) => self.cards.get(id)?.name().map(Name::as_read),
            Player::Bot(..) => None,
        };
        let is_same = |(ours, theirs): (&Player, &Player)| {
            ours == theirs || (name(ours).is_some() && name(ours) == name(theirs))
        };
        one.players.len() == other.players.len()
            && one.players.iter().zip(&other.players).all(is_same)
    }
}

impl Score {
    fn add_win(&mut self, winner: Seat) {
        for (index, (wins, losses)) in
            self.wins.iter_mut().zip(&mut self.losses_running).enumerate()
        {
            let has_won: bool = index == winner.index();
            *wins = wins.saturating_add(has_won.into());
            *losses = if has_won { 0 } else { losses.saturating_add(1) };
        }
    }
}

fn add_up(totals: &mut [u32], more: &[u32]) {
    for (total, &count) in totals.iter_mut().zip(more) {
        *total = total.saturating_add(count);
    }
}
