//! Something kind and true for each gardener but the winner of a race.

mod kinds;
mod tally;

use std::cmp::Reverse;

use crate::{game::Told, rules::Seat};
pub(crate) use kinds::AwardKind;
use tally::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub(crate) kind: AwardKind,
    /// What each kind says that it counts.
    pub(crate) figure: usize,
}

/// By seat. A race's winner has none, and nor has anyone before the end. No two are of a kind, unless
/// the game ended before everyone had had a turn.
pub(crate) fn awards(told: &Told) -> Vec<Option<Award>> {
    let tallies: Vec<Tally> = told.seats().map(|seat| Tally::of(told, seat)).collect();
    let mut awards: Vec<Option<Award>> = vec![None; tallies.len()];
    let due =
        || told.seats().filter(|&seat: &Seat| told.ending.is_some() && told.winner() != Some(seat));
    for kind in AwardKind::ALL.into_iter().filter(|kind: &AwardKind| kind.suits(&told.setup)) {
        let waiting = due().filter(|&seat: &Seat| awards[seat.index()].is_none());
        let claims = waiting.filter_map(|seat| Some((seat, kind.figure(seat, &tallies)?)));
        if let Some((seat, figure)) = claims.min_by_key(|&(_, figure)| Reverse(figure)) {
            awards[seat.index()] = Some(Award { kind, figure });
        }
    }
    for seat in due() {
        let kind = AwardKind::GoodCompany;
        let shared = || kind.figure(seat, &tallies).map(|figure| Award { kind, figure });
        awards[seat.index()] = awards[seat.index()].or_else(shared);
    }
    awards
}
