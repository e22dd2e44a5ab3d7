//! Entering a game that has ended, and taking its end back.

use std::collections::BTreeMap;

use super::{
    Album, Card, GameKey, Member, PastGame, Snapshot, Stars, keep_greater, member::WIN,
    past_game::When,
};
use crate::{
    bots::{self, Award, AwardKind},
    game::Told,
    record::Record,
    rules::{Challenge, Creature, Day, Ending, Entrant, Seat},
};

#[derive(Clone, Debug)]
pub(crate) struct FinishedGame {
    pub(crate) record: Record,
    /// The seats that are credited, if they are people's.
    pub(crate) ours: Vec<Seat>,
    /// A room keeps its own running score.
    pub(crate) is_at_home: bool,
}

impl FinishedGame {
    pub(crate) fn at_home(record: Record) -> Self {
        Self { ours: Seat::all(record.setup().roster.len()).collect(), record, is_at_home: true }
    }
}

impl Album {
    /// False if it counts already. It may still earn more stars then, if it had no help this time.
    /// `told` is the record's.
    pub(crate) fn add(&mut self, game: &FinishedGame, told: &Told, today: Day) -> bool {
        let Some(ending) = told.ending else { return false };
        let key: GameKey = self.key_of(&game.record);
        let challenge: Option<Challenge> = told.setup.kind.challenge();
        let stars: Option<Stars> =
            challenge.map(|_| Stars::earned(told, game.record.was_helped().unwrap_or(true)));
        if let Some((challenge, stars)) =
            challenge.filter(|it: &Challenge| it.counts_on(today)).zip(stars)
        {
            let (_, card) = self.card_for(told.name(Challenge::seat()));
            match challenge {
                Challenge::Tour(garden) => {
                    keep_greater(&mut card.tour, &BTreeMap::from([(garden.number(), stars)]))
                }
                Challenge::Daily(day) => {
                    keep_greater(&mut card.days, &BTreeMap::from([(day, stars)]))
                }
            }
        }
        if !self.counts(key) {
            self.flip(key);
            return true;
        }
        let when: When = When { day: today, stamp: self.next_stamp() };
        let is_new: bool = !self.has_entered(key);
        self.credit(game, told, key, when);
        if is_new {
            if game.is_at_home && challenge.is_none() {
                self.add_to_score(&told.setup.roster, key, when, ending);
            }
            self.shelf.add(PastGame::new(&game.record, ending, stars, when));
            self.carried_over = true;
        }
        is_new
    }

    /// For an end that came of a mistyped roll. Stars stay, since they were earned. False if it did not count.
    pub(crate) fn take_back(&mut self, record: &Record) -> bool {
        let was_counted: bool = self.has(record);
        if was_counted {
            self.flip(self.key_of(record));
        }
        was_counted
    }

    pub(crate) fn has(&self, finished: &Record) -> bool {
        let key: GameKey = self.key_of(finished);
        self.has_entered(key) && self.counts(key)
    }

    /// A game from format 1 keeps the key that it had there.
    pub(crate) fn key_of(&self, finished: &Record) -> GameKey {
        let key: GameKey = GameKey::of(finished);
        self.shelf
            .latest_first()
            .find(|game: &&PastGame| game.same_as == Some(key))
            .map_or(key, |game: &PastGame| game.key)
    }

    fn has_entered(&self, key: GameKey) -> bool {
        self.shelf.latest_first().any(|game: &PastGame| game.key == key)
            || self.cards.values().any(|card: &Card| card.has_played(key))
            || self.line_ups.iter().any(|line_up| line_up.has(key))
    }

    fn flip(&mut self, key: GameKey) {
        let times: &mut u32 = self.taken_back.entry(key).or_default();
        *times = times.wrapping_add(1);
    }

    /// Another of the family's devices may have credited other seats of the same game.
    fn credit(&mut self, game: &FinishedGame, told: &Told, key: GameKey, when: When) {
        let awards: Vec<Option<Award>> = bots::awards(told);
        for (seat, Entrant { name, bot, face }) in told.setup.roster.seats() {
            let has_it = |card: &Card| card.has_played(key) && card.played_as.contains(name);
            if bot.is_some() || !game.ours.contains(&seat) || self.cards.values().any(has_it) {
                continue;
            }
            let usual: Option<Creature> = self.member(name).as_ref().and_then(Member::face);
            // A game may be older than the switch's last change, so it only ever says the first word.
            if told.setup.advantages[seat].little && self.said_to_be_little(name).is_none() {
                self.card_for(name).1.little = Some((when.stamp, true));
            }
            let (_, card) = self.card_for(name);
            if usual.is_none() || face.is_some_and(|chosen: Creature| Some(chosen) != usual) {
                card.face = Some((when.stamp, told.face(seat)));
            }
            card.played_as.insert(name.clone());
            let result: &str = match awards[seat.index()] {
                _ if told.winner() == Some(seat) => WIN,
                Some(award) => award.kind.key(),
                None => AwardKind::GoodSport.key(),
            };
            card.results.insert(key, result.to_owned());
            if told.ending == Some(Ending::TeamWon) {
                card.team_wins.insert(key);
            }
            card.snapshots
                .add(key, &Snapshot::of(when, told.setup.roster.clone(), told.garden(seat)));
        }
    }
}
