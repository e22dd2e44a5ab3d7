//! What the game waits for.

use super::Undone;
use crate::game::{Action, Game, Offer};

#[derive(Clone, Debug)]
pub(crate) enum Prompt {
    /// This action rolls: the seed's dice, or those that were taken back.
    Roll(Action),
    /// A person must enter what they rolled.
    RealDice,
    Place(Box<Offer>),
}

/// `None` once the game is over.
pub(crate) fn prompt(undone: &Undone, game: &Game) -> Option<Prompt> {
    if game.is_over() {
        return None;
    }
    Some(match (game.offer(), undone.roll_to_come(game.turn().seat)) {
        (Some(offer), _) => Prompt::Place(Box::new(offer)),
        (None, Some(roll)) => Prompt::Roll(roll),
        (None, None) if game.wants_real_dice() => Prompt::RealDice,
        (None, None) => Prompt::Roll(Action::Roll),
    })
}
