//! One name's page of the album.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::GameKey;
use crate::{
    bots::AwardKind,
    challenges::{Challenge, Day, Stars, TourGarden},
    rules::Creature,
};

const WIN: &str = "win";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Member {
    face: Option<Creature>,
    /// From the running score, whose games are not known.
    carried_wins: u32,
    /// `win`, or an award's key. They are listed and not counted, so that two albums can be merged.
    results: BTreeMap<GameKey, String>,
    /// The best in each, by the garden's number.
    tour: BTreeMap<u8, Stars>,
    days: BTreeMap<Day, Stars>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Member {
    /// The one that they last chose, or else that of their first game.
    pub(crate) fn face(&self) -> Option<Creature> {
        self.face.filter(|&face| face != Creature::Nancy)
    }

    pub(crate) fn wins(&self) -> usize {
        self.times(WIN).saturating_add(self.carried_wins as usize)
    }

    /// The proudest first, each with how often it was won.
    pub(crate) fn awards(&self) -> impl Iterator<Item = (AwardKind, usize)> {
        let counted = AwardKind::ALL.into_iter().map(|kind| (kind, self.times(kind.key())));
        counted.filter(|&(_, times)| times > 0)
    }

    pub(crate) fn stars(&self, challenge: Challenge) -> Stars {
        match challenge {
            Challenge::Tour(garden) => self.tour.get(&garden.number()),
            Challenge::Daily(day) => self.days.get(&day),
        }
        .copied()
        .unwrap_or_default()
    }

    pub(crate) fn tour_stars(&self) -> usize {
        TourGarden::all().map(|it| usize::from(u8::from(self.stars(Challenge::Tour(it))))).sum()
    }

    /// One star in a garden of the tour opens the next.
    pub(crate) fn may_play(&self, challenge: Challenge) -> bool {
        match challenge {
            Challenge::Tour(garden) => {
                garden.previous().is_none_or(|it| self.has_finished(Challenge::Tour(it)))
            }
            Challenge::Daily(_) => true,
        }
    }

    /// The first that is not finished, or the last.
    pub(crate) fn next_garden(&self) -> TourGarden {
        let reached = TourGarden::all().take_while(|&it| self.may_play(Challenge::Tour(it)));
        reached.last().expect("the first is always open")
    }

    /// The days running whose gardens were finished. It stands until a whole day has been missed.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let is_played = |day: &Day| self.has_finished(Challenge::Daily(*day));
        let earlier = (1..).map(|days: i32| today.after(-days)).take_while(is_played);
        earlier.count() + usize::from(is_played(&today))
    }

    pub(super) fn carry_over(&mut self, face: Option<Creature>, wins: u32) {
        self.face = self.face.or(face);
        self.carried_wins = self.carried_wins.saturating_add(wins);
    }

    /// The winner has no `award`.
    pub(super) fn add_result(&mut self, game: GameKey, face: Creature, award: Option<AwardKind>) {
        self.face = Some(face);
        self.results.insert(game, award.map_or(WIN, AwardKind::key).to_owned());
    }

    pub(super) fn remove_result(&mut self, game: GameKey) {
        self.results.remove(&game);
    }

    /// A day's garden counts on that day, or the next for a game that ran past midnight.
    pub(super) fn add_stars(&mut self, challenge: Challenge, stars: Stars, today: Day) {
        match challenge {
            Challenge::Tour(garden) => keep_best(&mut self.tour, garden.number(), stars),
            Challenge::Daily(day) if (today.after(-1)..=today).contains(&day) => {
                keep_best(&mut self.days, day, stars)
            }
            Challenge::Daily(_) => {}
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.face = self.face.or(other.face);
        // One album may be a copy of the other, so these are not added up.
        self.carried_wins = self.carried_wins.max(other.carried_wins);
        for (&game, result) in &other.results {
            self.results.entry(game).or_insert_with(|| result.clone());
        }
        other.tour.iter().for_each(|(&garden, &stars)| keep_best(&mut self.tour, garden, stars));
        other.days.iter().for_each(|(&day, &stars)| keep_best(&mut self.days, day, stars));
    }

    fn has_finished(&self, challenge: Challenge) -> bool {
        self.stars(challenge) >= Stars::Finished
    }

    fn times(&self, result: &str) -> usize {
        self.results.values().filter(|it| *it == result).count()
    }
}

fn keep_best<Key: Ord>(best: &mut BTreeMap<Key, Stars>, key: Key, stars: Stars) {
    let kept = best.entry(key).or_default();
    *kept = stars.max(*kept);
}
