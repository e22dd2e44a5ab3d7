//! The match itself: the only code that changes one. An [`Action`] goes in; [`Fact`]s or a
//! [`Refusal`] come out. It has no clock, assets or transforms, so it runs with or without a window.

mod chance;
mod flow;
mod garden;
mod gardener;
mod messages;
mod planting;
mod rabbit;
mod reading;
mod roll_off;
mod rolling;
mod start;
mod table;
#[cfg(test)]
mod tests;
mod turn_order;
mod win;

use bevy::prelude::*;

pub(crate) use chance::{Purpose, fresh_seed, generator};
pub(crate) use flow::{AfterAction, Phase, Refereeing, act};
pub(crate) use garden::Plant;
pub(crate) use messages::{Action, Fact, Opening, Refusal, RollOff};
pub(crate) use reading::{Game, Growing, Offer};
pub(crate) use table::Table;

/// Needs Bevy's `StatesPlugin` and nothing else.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        flow::plugin,
        start::plugin,
        roll_off::plugin,
        turn_order::plugin,
        rolling::plugin,
        planting::plugin,
        rabbit::plugin,
        win::plugin,
    ));
}
