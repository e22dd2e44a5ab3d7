//! One turn, summed up for the diary.

use crate::{
    game::Fact,
    rules::{Dice, Item, Outcome, Seat},
    window::art::Art,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) seat: Seat,
    pub(crate) dice: Dice,
    pub(crate) planted: Vec<Item>,
    /// An item that had no room.
    pub(crate) lost: Option<Item>,
    pub(crate) turn_lost: bool,
    /// Once the rabbit has been: what it ate, if anything.
    meal: Option<Option<Item>>,
}

impl Entry {
    pub(super) fn new(seat: Seat, dice: Dice) -> Self {
        Self { seat, dice, planted: Vec::new(), lost: None, turn_lost: false, meal: None }
    }

    pub(super) fn note(&mut self, fact: &Fact) {
        match *fact {
            Fact::Planted { item, .. } => self.planted.push(item),
            Fact::NoRoom { item, .. } => self.lost = Some(item),
            Fact::TurnLost { .. } => self.turn_lost = true,
            Fact::Eaten { item, .. } => self.meal = Some(Some(item)),
            Fact::NothingToEat { .. } => self.meal = Some(None),
            _ => {}
        }
    }

    pub(crate) fn outcome(&self) -> Outcome {
        Outcome::of(self.dice.total())
    }

    pub(crate) fn summary(&self) -> String {
        let outcome = self.outcome();
        match (self.meal, self.planted.as_slice(), self.lost) {
            (Some(Some(item)), ..) => format!("Rabbit nibbled a {item}"),
            (Some(None), ..) => "Rabbit found nothing".to_owned(),
            (None, [], Some(lost)) => format!("No room for a {lost}"),
            (None, [item], Some(lost)) if *item == lost => format!("Room for one {item} only"),
            (None, [item], Some(lost)) => format!("A {item}, but no {lost}"),
            (None, [item], None) => format!("Planted a {item}"),
            (None, [], None) if outcome == Outcome::Rabbit => "The rabbit wakes up".to_owned(),
            (None, [], None) => "Choosing a place".to_owned(),
            (None, [first, second], _) if first != second => {
                format!("Planted {first} and {second}")
            }
            (None, ..) => format!("Planted {outcome}"),
        }
    }

    pub(crate) fn icons(&self) -> Vec<Art> {
        if self.planted.is_empty() && self.lost.is_none() {
            return Art::icons(self.outcome());
        }
        let planted = self.planted.iter().copied().map(Art::icon);
        planted.chain(self.lost.map(|_| Art::IconNoRoom)).collect()
    }
}
