//! The family album: what each name has won, whatever the line-up, and the latest finished games.
//! docs/record-format.md describes the file.

mod file;
mod member;
mod past_game;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    bots,
    challenges::{Challenge, Day, Stars},
    game::Told,
    record::Record,
    rules::{Entrant, Name},
};
pub(crate) use member::Member;
pub(crate) use past_game::{GameKey, PastGame};

const GAMES_KEPT: usize = 100;
/// Of all the games' records. A browser's storage is shared with the unfinished games.
const MOST_RECORD_BYTES: usize = 1_500_000;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Album {
    /// People only.
    members: BTreeMap<Name, Member>,
    /// Oldest first.
    games: Vec<PastGame>,
    /// This device's running score is in it already.
    carried_over: bool,
    /// The fingerprints of the challenges whose latest attempt took a hint or an undo.
    helped: Vec<u64>,
    /// Whatever a later release has added.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Album {
    pub(crate) fn members(&self) -> impl ExactSizeIterator<Item = (&Name, &Member)> {
        self.members.iter()
    }

    pub(crate) fn member(&self, name: &Name) -> Option<&Member> {
        self.members.get(name)
    }

    /// Latest first.
    pub(crate) fn games(&self) -> impl ExactSizeIterator<Item = &PastGame> {
        self.games.iter().rev()
    }

    pub(crate) fn game(&self, key: GameKey) -> Option<&PastGame> {
        self.games().find(|game| game.key == key)
    }

    /// Of whoever has most. They open new plants for everyone.
    pub(crate) fn most_stars(&self) -> usize {
        self.members.values().map(Member::tour_stars).max().unwrap_or(0)
    }

    /// Takes over the wins that were counted before there was an album, the first time that there are any.
    pub(crate) fn carry_over<'a>(&mut self, scores: impl Iterator<Item = (&'a Entrant, u32)>) {
        if self.carried_over {
            return;
        }
        for (person, wins) in scores.filter(|(entrant, _)| entrant.bot.is_none()) {
            self.members.entry(person.name.clone()).or_default().carry_over(person.face, wins);
            self.carried_over = true;
        }
    }

    /// Adds a game that has just been won. One that is finished again counts once.
    pub(crate) fn add(&mut self, record: &Record, told: &Told, today: Day) {
        let Some(winner) = told.winner else { return };
        let (key, awards) = (GameKey::of(record), bots::awards(told));
        let challenge = Challenge::of(&told.setup, today);
        let stars = challenge.map(|_| Stars::earned(told, self.was_helped(record)));
        for (seat, person) in told.setup.roster.seats().filter(|(_, it)| it.bot.is_none()) {
            let member = self.members.entry(person.name.clone()).or_default();
            let face = person.face.or(member.face()).unwrap_or(told.face(seat));
            member.add_result(key, face, awards[seat.index()].map(|award| award.kind));
            if let Some((challenge, stars)) = challenge.zip(stars) {
                member.add_stars(challenge, stars, today);
            }
        }
        self.games.retain(|game| game.key != key);
        self.games.push(PastGame::new(record, winner, stars, today));
        self.drop_oldest_games();
        self.carried_over = true;
    }

    /// For a win that is taken back. Stars stay, since they were earned.
    pub(crate) fn remove(&mut self, record: &Record) {
        let key = GameKey::of(record);
        self.games.retain(|game| game.key != key);
        self.members.values_mut().for_each(|member| member.remove_result(key));
    }

    pub(crate) fn was_helped(&self, attempt: &Record) -> bool {
        self.helped.contains(&attempt.fingerprint())
    }

    pub(crate) fn set_helped(&mut self, attempt: &Record, was_helped: bool) {
        if self.was_helped(attempt) != was_helped {
            self.helped.retain(|&other| other != attempt.fingerprint());
            self.helped.extend(was_helped.then(|| attempt.fingerprint()));
            self.helped.drain(..self.helped.len().saturating_sub(GAMES_KEPT));
        }
    }

    /// Adds whatever another device's album has. Nothing counts twice, and the latest games of both are kept.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (name, theirs) in &other.members {
            self.members.entry(name.clone()).or_default().merge(theirs);
        }
        let new: Vec<PastGame> =
            other.games.iter().filter(|game| self.game(game.key).is_none()).cloned().collect();
        self.games.splice(..0, new);
        self.games.sort_by_key(|game| game.day);
        self.drop_oldest_games();
    }

    /// A game too long to keep goes alone, and takes no others with it.
    fn drop_oldest_games(&mut self) {
        self.games.retain(|game| game.bytes() <= MOST_RECORD_BYTES / 4);
        let totals = self.games().scan(0, |total, game| {
            *total += game.bytes();
            Some(*total)
        });
        let kept = totals.take(GAMES_KEPT).take_while(|&total| total <= MOST_RECORD_BYTES).count();
        self.games.drain(..self.games.len() - kept);
    }
}
