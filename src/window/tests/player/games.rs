//! Ready-made games to begin a test with.

use bevy::prelude::*;

use super::Player;
use crate::{
    options::{GameOptions, NewGame, WantedGame},
    plan::{GameSettings, Plan, PlannedSeat},
    record::{Record, SavedGame},
    rules::{AdvantageRequest, Level, Roster, SeatRequest, Seed, Setup},
    window::platform::parse_link,
    words::Words,
};

pub(crate) const TWO_PEOPLE: &str = r#"{"name": "Poppy"}, {"name": "Basil"}"#;
pub(crate) const A_FLOWER_TO_PLANT: &str = r#"{"dice": [3, 4]}"#;

/// Poppy starts, and a computer has the other seat.
pub(crate) fn against(level: Level, size: i64) -> Setup {
    let seats = [SeatRequest::Person("Poppy".parse().unwrap()), SeatRequest::Bot(level)];
    Setup { roster: Roster::seating(&seats).unwrap(), ..Setup::of_people(size, 2, 7) }
}

pub(crate) fn finished_game() -> Record {
    Record::parse(include_str!("../../../../tests/fixtures/seed-7.json")).unwrap()
}

pub(crate) fn options(setup: Setup) -> GameOptions {
    let Setup { plot, roster, seed, real_dice, advantages, .. } = setup;
    let settings = GameSettings { real_dice, ..GameSettings::default().with_plot(&plot) };
    let seats = roster.seats().map(|(seat, entrant)| {
        let fence = advantages[seat].fence;
        PlannedSeat::named(entrant.clone(), AdvantageRequest { fence, ..default() })
    });
    let plan = Plan { settings, seats: seats.collect() };
    WantedGame::New(NewGame { plan, has_garden: true, seed: Some(seed) }).into()
}

pub(crate) fn seeded(seed: u32) -> GameOptions {
    WantedGame::New(NewGame { seed: Some(Seed(seed)), ..default() }).into()
}

pub(crate) fn resuming(record: Record) -> GameOptions {
    WantedGame::Resume(SavedGame::judged(record).unwrap().into()).into()
}

pub(crate) fn link(query: &str) -> GameOptions {
    parse_link(query, &Words::english()).unwrap()
}

impl Player {
    /// At the game that these turns lead to. The first seat started, in a garden of `size`.
    pub(crate) fn resuming(size: u8, gardeners: &str, turns: &str) -> Self {
        let dice = ["[6, 6]", "[1, 1]", "[1, 2]"][..gardeners.matches("name").count()].join(", ");
        let record = format!(
            r#"{{"format": 1, "size": {size}, "seed": 7, "gardeners": [{gardeners}],
                "roll_off": {{"restarts": 0, "dice": [{dice}]}}, "turns": [{turns}]}}"#
        );
        Self::new(resuming(Record::parse(&record).unwrap()))
    }

    /// Two people, of whom the first is asked for the move after these turns.
    pub(crate) fn choosing(size: u8, turns: &str) -> Self {
        let mut player = Self::resuming(size, TWO_PEOPLE, turns);
        player.wait_for_a_turn();
        player
    }
}
