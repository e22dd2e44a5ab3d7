//! The one slip that is worth stopping a newcomer for.

use crate::{
    game::Offer,
    rules::{Item, Square},
};

/// Whether a flower here would leave no place for a tree, where the roll's flowers could all go
/// beside one, in a garden that is at most a third planted.
pub(crate) fn blocks_every_tree(offer: &Offer, at: Square) -> bool {
    let position = &offer.position;
    let flowers: u8 = 1 + u8::from(offer.then == Some(Item::Flower));
    offer.item == Item::Flower
        && position.check(Item::Flower, at).is_ok()
        && 3 * position.squares_planted() <= position.plot().soil_area()
        && !position.with(Item::Flower, at).has_room(Item::Tree)
        && position.has_room(Item::Tree)
        && position.squares_left() >= usize::from(Item::Tree.area() + flowers)
}
