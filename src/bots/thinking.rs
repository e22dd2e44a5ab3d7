//! A computer gardener's choice of place, made in slices so that no frame waits for it.

use rand::RngExt;

use super::{judge::Judge, room, search::first_best};
use crate::{
    game::Offer,
    rules::{Level, Square},
};

/// On 8 x 8, with a second item to come, this is about a thousand gardens to value.
const PLACES_A_STEP: usize = 16;

/// One decision in progress. It depends on nothing but the level and the offer.
pub(crate) struct Thinking {
    level: Level,
    offer: Offer,
    /// The places looked at so far, with the turns that each would leave.
    weighed: Vec<(Square, f64)>,
}

impl Thinking {
    pub(crate) fn new(level: Level, offer: &Offer) -> Self {
        Self { level, offer: offer.clone(), weighed: Vec::new() }
    }

    /// Does a bounded slice of the work, and gives the place once it is chosen.
    ///
    /// # Panics
    /// If the item has no room. The game never offers such an item.
    pub(crate) fn step(&mut self) -> Option<Square> {
        let Offer { position, item, .. } = &self.offer;
        let choice = match (self.level, Judge::of(position.size())) {
            (Level::Easy, _) => any_place(&self.offer),
            (Level::Medium, _) | (Level::Hard, None) => room::tidiest_place(position, *item),
            (Level::Hard, Some(judge)) => {
                self.weigh_more(judge)?;
                first_best(&self.weighed)
            }
        };
        Some(choice.expect("an item is offered only when it has room"))
    }

    /// Gives `None` while there are places left to weigh.
    fn weigh_more(&mut self, judge: &Judge) -> Option<()> {
        let Offer { position, item, then, .. } = &self.offer;
        let weigh = |at: Square| (at, judge.value(&position.with(*item, at), then.as_slice()));
        let mut places = position.places(*item).skip(self.weighed.len());
        self.weighed.extend(places.by_ref().take(PLACES_A_STEP).map(weigh));
        places.next().is_none().then_some(())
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

fn any_place(offer: &Offer) -> Option<Square> {
    // Drawn as a `u32`, so that a seed gives the same game whatever the width of `usize`.
    let last = (offer.position.count_places(offer.item) as u32).checked_sub(1)?;
    let choice = offer.generator.clone().random_range(0..=last);
    offer.position.places(offer.item).nth(choice as usize)
}
