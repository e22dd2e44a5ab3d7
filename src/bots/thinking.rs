//! A computer gardener's choice of place, made in slices so that no frame waits for it.

use super::{
    hard::{HAS_ROOM, Search},
    room,
};
use crate::{
    game::Offer,
    rules::{Level, Square},
};

/// One decision in progress. It depends on nothing but the level and the offer.
pub(crate) struct Thinking(Method);

enum Method {
    Chance(Offer),
    RuleOfThumb(Offer),
    Search(Search),
}

impl Thinking {
    pub(crate) fn new(level: Level, offer: &Offer) -> Self {
        Self(match level {
            Level::Easy => Method::Chance(offer.clone()),
            Level::Medium => Method::RuleOfThumb(offer.clone()),
            Level::Hard => Method::Search(Search::new(offer.position, offer.item, offer.then)),
        })
    }

    /// Does a bounded slice of the work, and gives the place once it is chosen.
    ///
    /// # Panics
    /// If the item has no room. The game never offers such an item.
    pub(crate) fn step(&mut self) -> Option<Square> {
        let choice = match &mut self.0 {
            Method::Chance(offer) => {
                offer.position.any_place(offer.item, &mut offer.generator.clone())
            }
            Method::RuleOfThumb(offer) => room::tidiest_place(&offer.position, offer.item),
            Method::Search(search) => return search.step(),
        };
        Some(choice.expect(HAS_ROOM))
    }
}

/// The whole decision at once.
pub(crate) fn decide(level: Level, offer: &Offer) -> Square {
    let mut thinking = Thinking::new(level, offer);
    loop {
        if let Some(at) = thinking.step() {
            return at;
        }
    }
}
