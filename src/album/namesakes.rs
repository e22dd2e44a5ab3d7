//! Every device begins with the same ready-made names, so two people's cards can have one id.
//! Merged, they could never be told apart again.

use super::{Album, Card, CardId, GameKey};
use crate::rules::Name;

impl Album {
    /// To be done before a merge with `other`. Any card here whose id is somebody else's there gets
    /// another: the two have different names now, and none of their games in common.
    pub(crate) fn make_way_for(&mut self, other: &Self) {
        for (&id, theirs) in &other.cards {
            if let Some(ours) = self.cards.get(&id)
                && let Some(&game) = ours.results.keys().next()
                && ours.name().map(Name::as_read) != theirs.name().map(Name::as_read)
                && !theirs.results.is_empty()
                && !ours.results.keys().any(|&game: &GameKey| theirs.has_played(game))
            {
                self.move_card(id, id.of_whoever_played(game));
            }
        }
    }

    fn move_card(&mut self, from: CardId, to: CardId) {
        let card: Card = self.cards.remove(&from).expect("it was just found");
        self.add_card(to, &card);
        for mut line_up in std::mem::take(&mut self.line_ups) {
            line_up.replace_card(from, to);
            self.line_up(line_up.players.clone()).merge(&line_up);
        }
    }
}
