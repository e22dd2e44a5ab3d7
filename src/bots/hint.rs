//! The best place, and why a place is good in a way that a child can check by looking.

use super::{decide, room, winning::can_fill};
use crate::{
    game::Offer,
    rules::{Item, Level, Position, Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) at: Square,
    /// `None` when nothing plain to see sets this place apart from the others.
    pub(crate) reason: Option<Reason>,
}

/// Each after the first three holds of no place more than of this one, and of some place less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    FillsGarden,
    /// The roll's second item can then fill it.
    LetsNextFill(Item),
    OnlyPlace,
    /// No tree could have stood on this square.
    FillsGap,
    /// Exactly so many trees still go in together.
    LeavesRoom(usize),
    KeepsMostPlaces,
    /// No tree fits, but one bite could make room for one.
    KeepsNearGap,
}

impl Hint {
    /// For a place that has been chosen already.
    pub(crate) fn at(offer: &Offer, at: Square) -> Self {
        Self { at, reason: reason_for(&offer.position, offer.item, offer.then, at) }
    }
}

pub(crate) fn hint(offer: &Offer) -> Hint {
    Hint::at(offer, decide(Level::Hard, offer))
}

/// Why `item` goes well `at` a place, with `then` still to plant.
pub(crate) fn reason_for(
    position: &Position,
    item: Item,
    then: Option<Item>,
    at: Square,
) -> Option<Reason> {
    position.check(item, at).ok()?;
    let after = position.with(item, at);
    let alternatives = || position.places(item).map(|other| position.with(item, other));
    match then.and_then(|next: Item| after.planted_as(next)) {
        _ if after.is_full() => Some(Reason::FillsGarden),
        Some(next) if can_fill(&after, &[next]) => Some(Reason::LetsNextFill(next)),
        _ if position.count_places(item) == 1 => Some(Reason::OnlyPlace),
        _ if after.has_room(Item::Tree) => {
            let places = after.count_places(Item::Tree);
            let before = position.count_places(Item::Tree);
            if places == before {
                return Some(Reason::FillsGap);
            }
            if let Some(trees) = room::most_trees(&after)
                && stands_out(trees, alternatives().filter_map(|other| room::most_trees(&other)))
            {
                return Some(Reason::LeavesRoom(trees));
            }
            let left = room::spoils(position, item).map(|(_, spoilt)| before - spoilt as usize);
            stands_out(places, left).then_some(Reason::KeepsMostPlaces)
        }
        _ => {
            let nearness = |garden: &Position| {
                let has_room = garden.has_room(Item::Tree);
                (has_room, has_room || room::is_one_bite_from_a_tree(garden))
            };
            let others = alternatives().map(|other| nearness(&other));
            stands_out(nearness(&after), others).then_some(Reason::KeepsNearGap)
        }
    }
}

/// Whether no alternative beats the choice, and the choice beats one of them.
fn stands_out<T: Ord>(chosen: T, mut alternatives: impl Iterator<Item = T>) -> bool {
    let beats_one = |so_far: bool, other: T| (other <= chosen).then(|| so_far || other < chosen);
    alternatives.try_fold(false, beats_one).unwrap_or(false)
}
