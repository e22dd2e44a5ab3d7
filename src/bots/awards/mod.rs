//! Something kind and true for each gardener who did not win.

mod kinds;
mod tally;

use std::cmp::Reverse;

use crate::game::Told;
pub(crate) use kinds::AwardKind;
use tally::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub(crate) kind: AwardKind,
    /// What each kind says that it counts.
    pub(crate) figure: usize,
}

/// By seat. The winner has none, and nor has anyone before the win. No two are of a kind, unless
/// the game was won before everyone had had a turn.
pub(crate) fn awards(told: &Told) -> Vec<Option<Award>> {
    let tallies: Vec<Tally> = told.seats().map(|seat| Tally::of(told, seat)).collect();
    let mut awards: Vec<Option<Award>> = vec![None; tallies.len()];
    let Some(winner) = told.winner() else { return awards };
    for kind in AwardKind::ALL {
        let waiting = told.seats().filter(|&seat| seat != winner && awards[seat.index()].is_none());
        let claims = waiting.filter_map(|seat| Some((seat, kind.figure(seat, &tallies)?)));
        if let Some((seat, figure)) = claims.min_by_key(|&(_, figure)| Reverse(figure)) {
            awards[seat.index()] = Some(Award { kind, figure });
        }
    }
    for seat in told.seats().filter(|&seat| seat != winner) {
        let kind = AwardKind::GoodCompany;
        let shared = || kind.figure(seat, &tallies).map(|figure| Award { kind, figure });
        awards[seat.index()] = awards[seat.index()].or_else(shared);
    }
    awards
}
