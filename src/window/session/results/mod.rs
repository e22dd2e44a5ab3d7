//! What follows from a game that has ended.

mod attempt;
mod even_up;
mod more;
mod score;

use bevy::prelude::*;

pub(crate) use attempt::Attempt;
pub(super) use even_up::needs_steps;
pub(crate) use even_up::{EvenUpOffers, HeadStartOffer, LittleOffer};
pub(super) use score::{EndTakenBack, Scoring};
pub(crate) use score::{GameEnded, Standings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((attempt::plugin, even_up::plugin, more::plugin, score::plugin));
}
