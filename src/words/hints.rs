//! A hint and its reason.

use super::{Cause, Words, say};
use crate::{
    bots::{Hint, Reason},
    rules::Item,
};

impl Words {
    /// It stands alone, on one short line.
    pub(crate) fn hint_reason(&self, reason: Reason) -> String {
        let (reason, trees) = selectors(reason);
        say!(self, "hint-reason", reason = reason, trees = trees)
    }

    pub(crate) fn spoken_hint(&self, hint: &Hint) -> String {
        let (row, column) = (hint.at.row, hint.at.column);
        let (reason, trees) = hint.reason.map_or(("none", 0), selectors);
        say!(self, "hint-spoken", row = row, column = column, reason = reason, trees = trees)
    }
}

impl Cause for Reason {
    fn clause(&self, words: &Words) -> String {
        let (reason, trees) = selectors(*self);
        say!(words, "hint-clause", reason = reason, trees = trees)
    }
}

/// The reason's key, and the number of trees if it has one.
fn selectors(reason: Reason) -> (&'static str, usize) {
    match reason {
        Reason::FillsGarden => ("fills-garden", 0),
        Reason::LetsNextFill(Item::Flower) => ("next-flower-fills", 0),
        Reason::LetsNextFill(Item::Tree) => ("next-tree-fills", 0),
        Reason::OnlyPlace => ("only-place", 0),
        Reason::FillsGap => ("fills-gap", 0),
        Reason::LeavesRoom(trees) => ("leaves-room", trees),
        Reason::KeepsMostPlaces => ("most-places", 0),
        Reason::KeepsNearGap => ("near-gap", 0),
    }
}
