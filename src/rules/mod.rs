//! The game's vocabulary: small values and pure functions, with no game loop, no chance of their
//! own and no prose. Errors are plain data, which `words` puts into sentences.

mod advantage;
#[cfg(test)]
mod any_setup;
mod bites;
mod creature;
mod day;
mod dice;
mod digits;
mod ending;
mod error_keys;
pub(crate) mod faces;
mod garden_map;
mod grid;
mod kind;
mod level;
mod name;
mod plot;
mod position;
pub(crate) mod roll_off;
mod roll_table;
mod roster;
mod seat;
mod seating;
mod seed;
mod setup;
mod squares;
pub(crate) mod team;

pub(crate) use advantage::{Advantage, AdvantageRequest, Advantages, BadHeadStart, HeadStart};

#[cfg(test)]
pub(crate) use any_setup::{any_setup_with_twists, any_team};
pub(crate) use bites::{Appetite, BadRabbit, Bites, RabbitChoice};
pub(crate) use creature::{BadCreature, Creature};
pub(crate) use day::{BadDay, Day};
pub(crate) use dice::{BadFace, BadTotal, Dice, Face, Total};
pub(crate) use digits::{half_width, typed_number};
pub(crate) use ending::Ending;
pub(crate) use garden_map::{BadMap, GardenMap};
pub(crate) use grid::{BadSize, BadSquare, GardenSize, Square};
pub(crate) use kind::{Challenge, GameKind, TourGarden};
pub(crate) use level::{BadLevel, Level};
pub(crate) use name::{BadName, Name};
pub(crate) use plot::{BadPlot, Plot};
pub(crate) use position::{Misfit, Position};
pub(crate) use roll_table::{Item, Outcome};
pub(crate) use roster::{BadBot, BadRoster, Entrant, Roster, SeatRequest};
pub(crate) use seat::{Seat, TurnOrder};
pub(crate) use seating::{BadAdvantage, Seating};
pub(crate) use seed::{BadSeed, Seed};
pub(crate) use setup::Setup;
pub(crate) use squares::squares_in;
pub(crate) use team::destination;

/// For serde, to leave out what is as usual.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
