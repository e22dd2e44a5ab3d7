//! The one slip that is worth stopping a newcomer for.

use crate::{
    game::Offer,
    rules::{Item, Square},
};

/// Whether a flower here would leave no place for a tree, where another place would leave one, in a
/// garden that is at most a third planted.
pub(crate) fn blocks_every_tree(offer: &Offer, at: Square) -> bool {
    let position = &offer.position;
    let leaves_room = |at: Square| position.with(Item::Flower, at).has_room(Item::Tree);
    offer.item == Item::Flower
        && position.check(Item::Flower, at).is_ok()
        && 3 * position.squares_planted() <= position.plot().soil_area()
        && !leaves_room(at)
        && position.places(Item::Flower).any(leaves_room)
}
