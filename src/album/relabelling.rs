//! Renaming, merging and removing people, and undoing that. Two people are merged by giving them
//! one name, so each card keeps its own results and a merge can be undone exactly.

use super::{Album, Card, CardId, Member, card::Label};
use crate::rules::{Creature, Name};

/// A change to somebody's cards.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Relabelled {
    pub(crate) from: Name,
    /// `None` if they were removed.
    pub(crate) to: Option<Name>,
}

impl Album {
    /// Merges them into whoever has that name already, whose face stays.
    pub(crate) fn rename(&mut self, card: CardId, name: &Name) {
        let stamp: u64 = self.next_stamp();
        let face: Option<Creature> = self.member(name).as_ref().and_then(Member::face);
        if let Some(face) = face {
            self.card_for(name).1.face = Some((stamp, face));
        }
        self.relabel(card, |was: &Name| Label {
            stamp,
            name: name.clone(),
            removed: false,
            was: Some(was.clone()),
        });
    }

    pub(crate) fn remove(&mut self, card: CardId) {
        let stamp: u64 = self.next_stamp();
        self.relabel(card, |was: &Name| Label {
            stamp,
            name: was.clone(),
            removed: true,
            was: Some(was.clone()),
        });
    }

    /// The latest renaming, merge or removal that can be undone.
    pub(crate) fn to_undo(&self) -> Option<Relabelled> {
        let card: &Card = self.last_relabelled()?;
        Some(Relabelled { from: card.label.was.clone()?, to: card.name().cloned() })
    }

    pub(crate) fn undo(&mut self) {
        let Some(done) = self.last_relabelled().map(|card: &Card| card.label.stamp) else { return };
        let stamp: u64 = self.next_stamp();
        for card in self.cards.values_mut().filter(|card| card.label.stamp == done) {
            if let Some(name) = card.label.was.take() {
                card.label = Label { stamp, name, removed: false, was: None };
            }
        }
    }

    /// What whoever had this name is called now, if nobody has it any more.
    pub(crate) fn successor_of(&self, name: &Name) -> Option<&Name> {
        let had_it = |card: &&Card| {
            card.label.was.iter().chain(&card.played_as).any(|it: &Name| it.reads_like(name))
        };
        self.cards
            .values()
            .filter(had_it)
            .find_map(Card::name)
            .filter(|_| self.member(name).is_none())
    }

    fn last_relabelled(&self) -> Option<&Card> {
        self.cards
            .values()
            .filter(|card| card.label.was.is_some())
            .max_by_key(|card| card.label.stamp)
    }

    /// Every card of whoever holds this one.
    fn relabel(&mut self, card: CardId, label_after: impl Fn(&Name) -> Label) {
        let Some(name) = self.cards.get(&card).and_then(Card::name).cloned() else { return };
        for card in self.cards.values_mut() {
            if card.name().is_some_and(|its: &Name| its.reads_like(&name)) {
                card.label = label_after(&card.label.name);
            }
        }
    }
}
