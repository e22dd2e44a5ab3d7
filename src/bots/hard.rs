//! The search for the place that leaves the fewest expected turns.

use super::{evaluator::Evaluator, prepare, room};
use crate::rules::{Item, Position, Square};

/// On 8 x 8, with a second item to come, this is about a thousand gardens to value.
const PLACES_A_STEP: usize = 16;

/// Values this close are equal, and the first place in reading order is taken.
pub(super) const TIE: f64 = 1e-9;

pub(super) struct Search {
    position: Position,
    item: Item,
    then: Option<Item>,
    /// The places looked at so far, with the turns that each would leave.
    weighed: Vec<(Square, f64)>,
}

impl Search {
    /// `item` must have room.
    pub(super) fn new(position: Position, item: Item, then: Option<Item>) -> Self {
        Self { position, item, then, weighed: Vec::new() }
    }

    /// Does a bounded slice of the work, and gives the place once it is chosen.
    pub(super) fn step(&mut self) -> Option<Square> {
        if !prepare(&self.position) {
            return None;
        }
        self.weigh_some(Evaluator::of(&self.position).as_ref())
    }

    fn weigh_some(&mut self, evaluator: Option<&Evaluator>) -> Option<Square> {
        let Self { position, item, then, weighed } = self;
        let Some(evaluator) = evaluator else {
            return Some(room::roomiest_place(position, *item).expect(HAS_ROOM));
        };
        let weigh = |at: Square| (at, evaluator.value(&position.with(*item, at), then.as_slice()));
        let mut places = position.places(*item).skip(weighed.len());
        weighed.extend(places.by_ref().take(PLACES_A_STEP).map(weigh));
        places.next().is_none().then(|| first_best(weighed).expect(HAS_ROOM))
    }

    /// `evaluator` is the garden's, if it has one.
    pub(super) fn finish(mut self, evaluator: Option<&Evaluator>) -> Square {
        loop {
            if let Some(at) = self.weigh_some(evaluator) {
                return at;
            }
        }
    }
}

pub(super) const HAS_ROOM: &str = "a place is sought only for an item that has room";

pub(super) fn first_best<Choice: Copy>(weighed: &[(Choice, f64)]) -> Option<Choice> {
    let fewest = weighed.iter().map(|&(_, turns)| turns).reduce(f64::min)?;
    weighed.iter().find(|&&(_, turns)| turns <= fewest + TIE).map(|&(at, _)| at)
}
