//! Who is a little gardener. It goes with the person, to any seat, room or challenge.

use super::{Album, Card};
use crate::rules::Name;

impl Album {
    pub(crate) fn is_little(&self, name: &Name) -> bool {
        self.said_to_be_little(name) == Some(true)
    }

    /// `None` if their switch has never been on.
    pub(crate) fn said_to_be_little(&self, name: &Name) -> Option<bool> {
        let latest = self.cards_called(name).filter_map(|(_, card): (_, &Card)| card.little).max();
        latest.map(|(_, is_little): (u64, bool)| is_little)
    }

    /// Someone who has no card gets one, if they are little.
    pub(crate) fn set_little(&mut self, name: &Name, is_little: bool) {
        if self.is_little(name) != is_little {
            let stamp: u64 = self.next_stamp();
            self.card_for(name).1.little = Some((stamp, is_little));
        }
    }
}
