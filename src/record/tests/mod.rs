//! Records, tried through the real systems.

mod faces;
mod format;
mod identity;
mod properties;
mod team;
mod twists;
mod undoing;

use super::*;
use crate::{
    game::{Action, Fact, Table},
    rules::{Dice, Setup, Square},
};

/// These files are the promise of compatibility. Never edit them to make a test pass.
pub(crate) const UNFINISHED: &str = include_str!("../../../tests/fixtures/format-1.json");
pub(crate) const WITH_TWISTS: &str = include_str!("../../../tests/fixtures/format-2.json");
pub(crate) const WON: &str = include_str!("../../../tests/fixtures/format-1-won.json");

pub(crate) fn table_with(record: &Record) -> Table {
    let mut table = Table::with(plugin);
    load(table.world(), record).unwrap();
    table
}

pub(crate) fn record_of(table: &mut Table) -> Record {
    table.world().resource::<Record>().clone()
}

fn roll_due(table: &mut Table) -> Option<Action> {
    let (game, undone) = table.game_and::<Undone>();
    match prompt(undone, &game) {
        Some(Prompt::Roll(roll)) => Some(roll),
        _ => None,
    }
}

fn undo(world: &mut World) -> Option<Vec<Fact>> {
    take_back(world, TakeBack::Undo)
}

/// The next step of a gardener whose place depends only on `taste` and the position.
pub(crate) fn step(table: &mut Table, taste: usize) -> Vec<Fact> {
    let action = match table.game().offer() {
        Some(offer) => {
            let choice = taste % offer.position.count_places(offer.item);
            Action::Plant(offer.position.places(offer.item).nth(choice).unwrap())
        }
        None => roll_due(table).unwrap(),
    };
    table.act(action).unwrap()
}

fn finish(table: &mut Table, taste: usize) -> Vec<Fact> {
    let mut facts: Vec<Fact> = Vec::new();
    while !table.game().is_over() {
        facts.extend(step(table, taste));
    }
    facts
}

pub(crate) fn whole_game(setup: Setup, taste: usize) -> (Record, Vec<Fact>) {
    let mut table = Table::with(plugin);
    let mut facts = table.act(Action::start(setup)).unwrap();
    facts.extend(finish(&mut table, taste));
    (record_of(&mut table), facts)
}
