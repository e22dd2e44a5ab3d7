//! The match itself: the only code that changes one. An [`Action`] goes in; [`Fact`]s or a
//! [`Refusal`] come out. It has no clock, assets or transforms, so it runs with or without a window.

mod chance;
mod flow;
mod garden;
mod garden_view;
mod gardener;
mod messages;
#[cfg(feature = "dev")]
mod names;
mod planting;
mod rabbit;
mod reading;
mod roll_off;
mod rolling;
mod start;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod told;
mod turn_order;
mod twists;
mod win;

use bevy::prelude::*;
use bevy_rand::prelude::{EntropyPlugin, WyRand};

pub(crate) use chance::{Purpose, generator};
pub(crate) use flow::{AfterAction, Phase, Refereeing, act};
pub(crate) use garden_view::{GardenView, Growing, Plant};
pub(crate) use messages::{Action, Fact, LoneTurn, Opening, Refusal, RollOff};
pub(crate) use reading::{Game, Offer};
pub(crate) use table::Table;
pub(crate) use told::{Meal, Told, TurnLog};

/// Needs no other plugin. The global generator that it adds is for fresh seeds and ornament: no rule
/// draws from it.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        EntropyPlugin::<WyRand>::default(),
        flow::plugin,
        start::plugin,
        roll_off::plugin,
        turn_order::plugin,
        rolling::plugin,
        planting::plugin,
        rabbit::plugin,
        win::plugin,
        team::plugin,
        #[cfg(feature = "dev")]
        names::plugin,
    ));
}
