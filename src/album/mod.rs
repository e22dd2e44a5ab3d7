//! The family album: the one ledger of who has won what, and the latest finished games.
//! Any albums [merge](Album::merge) to the same one in any order, so every part of it either only
//! grows or carries a stamp that says which copy is the later. docs/formats.md describes the file.

mod adding;
mod card;
mod file;
mod format_1;
mod little;
mod member;
mod namesakes;
mod old_scores;
mod past_game;
mod relabelling;
mod scores;
mod snapshot;
mod stars;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{record::Record, rules::Name};
pub(crate) use adding::FinishedGame;
use card::Card;
pub(crate) use card::CardId;
pub(crate) use member::{Keepsake, Member, Prize};
pub(crate) use old_scores::OldScores;
use past_game::Shelf;
pub(crate) use past_game::{GameKey, PastGame};
pub(crate) use relabelling::Relabelled;
use scores::LineUp;
pub(crate) use scores::{Score, TeamScore};
use snapshot::{Snapshot, Snapshots};
pub(crate) use stars::Stars;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Album {
    /// People only.
    cards: BTreeMap<CardId, Card>,
    /// In the order of their players.
    line_ups: Vec<LineUp>,
    /// How often each game's end has been taken back or reached again. An odd one does not count.
    taken_back: BTreeMap<GameKey, u32>,
    shelf: Shelf,
    /// The wins from before there was an album are in it already.
    carried_over: bool,
    /// From format 1: the fingerprints of helped challenges, whose records do not say so.
    helped: BTreeSet<u64>,
    /// Whatever a later release has added.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Album {
    /// In the order of their names.
    pub(crate) fn members(&self) -> Vec<Member> {
        let names: BTreeMap<String, &Name> = self
            .cards
            .values()
            .filter_map(Card::name)
            .map(|name: &Name| (name.as_read(), name))
            .collect();
        names.into_values().filter_map(|name: &Name| self.member(name)).collect()
    }

    /// Cards whose names read alike are one person.
    pub(crate) fn member(&self, name: &Name) -> Option<Member> {
        Member::of(self.cards_called(name), |game: GameKey| self.counts(game))
    }

    /// Under whatever name they have now. `None` once they are removed.
    pub(crate) fn holder_of(&self, card: CardId) -> Option<Member> {
        self.member(self.cards.get(&card)?.name()?)
    }

    /// Latest first, without those whose people have all been removed.
    pub(crate) fn games(&self) -> impl Iterator<Item = &PastGame> {
        self.shelf.latest_first().filter(|game: &&PastGame| {
            let mut cards =
                self.cards.values().filter(|card: &&Card| card.has_played(game.key)).peekable();
            self.counts(game.key)
                && (cards.peek().is_none() || cards.any(|card: &Card| card.name().is_some()))
        })
    }

    pub(crate) fn game(&self, key: GameKey) -> Option<&PastGame> {
        self.shelf.latest_first().find(|game: &&PastGame| game.key == key && self.counts(key))
    }

    /// What a gardener of that game is called now.
    pub(crate) fn name_now<'a>(&'a self, game: GameKey, then: &'a Name) -> &'a Name {
        let is_theirs = |card: &&Card| card.has_played(game) && card.played_as.contains(then);
        self.cards.values().filter(is_theirs).find_map(Card::name).unwrap_or(then)
    }

    /// Of whoever has most. They open new plants for everyone.
    pub(crate) fn most_stars(&self) -> usize {
        self.members().iter().map(Member::tour_stars).max().unwrap_or(0)
    }

    /// For an attempt that was stored before records said whether they were helped.
    pub(crate) fn was_helped(&self, attempt: &Record) -> bool {
        self.helped.contains(&attempt.fingerprint())
    }

    /// Adds whatever another album has. Nothing counts twice.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (&id, card) in &other.cards {
            self.add_card(id, card);
        }
        for theirs in &other.line_ups {
            self.line_up(theirs.players.clone()).merge(theirs);
        }
        keep_greater(&mut self.taken_back, &other.taken_back);
        self.shelf.merge(&other.shelf);
        self.carried_over |= other.carried_over;
        self.helped.extend(&other.helped);
        merge_unknown(&mut self.rest, &other.rest);
    }

    fn add_card(&mut self, id: CardId, card: &Card) {
        // Merged in, so that a card from an edited file is brought within its limits.
        let blank = || Card { label: card.label.clone(), ..Card::called(card.label.name.clone()) };
        self.cards.entry(id).or_insert_with(blank).merge(card);
    }

    fn counts(&self, game: GameKey) -> bool {
        self.taken_back.get(&game).is_none_or(|times: &u32| times.is_multiple_of(2))
    }

    fn cards_called(&self, name: &Name) -> impl Iterator<Item = (CardId, &Card)> {
        let cards = self.cards.iter().map(|(&id, card): (&CardId, &Card)| (id, card));
        let wanted: String = name.as_read();
        cards.filter(move |(_, card)| card.name().is_some_and(|its: &Name| its.as_read() == wanted))
    }

    /// The card that takes this name's results. It is made if there is none.
    fn card_for(&mut self, name: &Name) -> (CardId, &mut Card) {
        let known: Option<CardId> = self.cards_called(name).map(|(id, _)| id).next();
        let id: CardId = known.unwrap_or_else(|| {
            let mut ids = (0..).map(|earlier: u32| CardId::of(name, earlier));
            ids.find(|id: &CardId| !self.cards.contains_key(id)).expect("the ids do not run out")
        });
        (id, self.cards.entry(id).or_insert_with(|| Card::called(name.clone())))
    }

    /// Later than any in the album. No clock is used, since a device's may be wrong.
    pub(crate) fn next_stamp(&self) -> u64 {
        let stamps = self
            .cards
            .values()
            .map(Card::latest_stamp)
            .chain(self.line_ups.iter().map(LineUp::latest_stamp));
        stamps.fold(self.shelf.latest_stamp(), u64::max).saturating_add(1)
    }
}

fn keep_greater<Key: Ord + Clone, Kept: Ord + Clone>(
    ours: &mut BTreeMap<Key, Kept>,
    theirs: &BTreeMap<Key, Kept>,
) {
    for (key, value) in theirs {
        if ours.get(key) < Some(value) {
            ours.insert(key.clone(), value.clone());
        }
    }
}

fn merge_unknown(ours: &mut Map<String, Value>, theirs: &Map<String, Value>) {
    for (field, value) in theirs {
        if ours.get(field).map(Value::to_string) < Some(value.to_string()) {
            ours.insert(field.clone(), value.clone());
        }
    }
}
