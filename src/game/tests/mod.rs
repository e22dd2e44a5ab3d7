//! The rules, tried through the real systems.

mod chance;
mod known_answers;
mod table;
mod team;
mod told;
mod whole_games;

use bevy::prelude::*;

use super::{
    Action, Fact, GardenView, Growing, Opening, Plant, Refusal, Table, Told,
    garden::{Covers, Garden, PlantedAs, Plants, Tile, Tiles, spawn_plant},
    gardener::{Seats, Tends},
    rabbit::{Rabbit, RaidedBy},
    turn_order::Turn,
};
use crate::rules::{Dice, GardenMap, Seat, Setup, Square};

fn seat(index: usize) -> Seat {
    Seat::all(10).nth(index).unwrap()
}

fn start_with_roll_off(table: &mut Table, setup: Setup, totals: &[u8]) -> Vec<Fact> {
    let roll_off_dice = totals.iter().copied().map(Dice::totalling).collect();
    table.act(Action::Start(Box::new(Opening { setup, restarts: 0, roll_off_dice }))).unwrap()
}

/// Starts three seats, with the first to play and its garden as `rows` has it.
/// Each `t` is a tree with one quarter left.
fn lay_out(table: &mut Table, rows: &str, seed: u32) {
    let map: GardenMap = rows.parse().unwrap();
    start_with_roll_off(table, Setup::of_people(map.size().side().into(), 3, seed), &[12, 3, 2]);
    fill_in(table, seat(0), &map);
}

fn fill_in(table: &mut Table, seat: Seat, map: &GardenMap) {
    let (world, size) = (table.world(), map.size());
    let gardener = world.query::<&Seats>().single(world).unwrap()[seat.index()];
    let garden = **world.get::<Tends>(gardener).unwrap();
    for (at, item) in size.squares().filter_map(|at| Some((at, map.on(at)?))) {
        let tile = world.get::<Tiles>(garden).unwrap().at(size, at);
        spawn_plant(&mut world.commands(), Plant { item, at, looks: 0 }, garden, [tile]);
    }
    world.flush();
}

fn roll(table: &mut Table, total: u8) -> Vec<Fact> {
    table.act(Action::RollAs { dice: Dice::totalling(total), bite: None }).unwrap()
}

/// The facts come with looks of 0, since those are the seed's and not the rules'.
fn plant(table: &mut Table, row: u8, column: u8) -> Result<Vec<Fact>, Refusal> {
    let mut facts = table.act(Action::Plant(Square::new(row, column)))?;
    if let Fact::Planted { looks, .. } = &mut facts[0] {
        *looks = 0;
    }
    Ok(facts)
}

/// A garden read from its entities, without the facts.
fn garden_of_entities(table: &mut Table, seat: Seat) -> GardenView {
    let world = table.world();
    let gardener = world.query::<&Seats>().single(world).unwrap()[seat.index()];
    let garden = world.entity(**world.get::<Tends>(gardener).unwrap());
    let growing = |entity: Entity| {
        let plant = **world.get::<PlantedAs>(entity).unwrap();
        let tiles = world.get::<Covers>(entity).unwrap();
        let stands_on = |at| tiles.iter().any(|tile| world.get::<Tile>(tile).unwrap().0 == at);
        let parts = plant.item.covers(plant.at).enumerate();
        Growing { plant, eaten: parts.map(|(part, at)| u8::from(!stands_on(at)) << part).sum() }
    };
    GardenView {
        position: *garden.get::<Garden>().unwrap().position(),
        plants: garden.get::<Plants>().into_iter().flat_map(Plants::iter).map(growing).collect(),
        meals: world.get::<Rabbit>(**garden.get::<RaidedBy>().unwrap()).unwrap().meals,
    }
}

/// Plays the seed's dice to the end. `choose` picks among so many places.
fn play_out(table: &mut Table, setup: Setup, mut choose: impl FnMut(usize) -> usize) -> Vec<Fact> {
    let mut facts = table.act(Action::start(setup)).unwrap();
    while !table.game().is_over() {
        let action = table.game().offer().map_or(Action::Roll, |offer| {
            let choice = choose(offer.position.count_places(offer.item));
            Action::Plant(offer.position.places(offer.item).nth(choice).unwrap())
        });
        facts.extend(table.act(action).unwrap());
    }
    facts
}
