//! A garden, its tiles and its plants.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::{
    GardenView, Plant,
    twists::{Fence, Pond, Seedlings},
};
use crate::rules::{GardenSize, Position, Square};

#[derive(Component)]
pub(super) struct Garden {
    /// An index of its [`CoveredBy`], [`Pond`], [`Fence`] and [`Seedlings`]. Only their hooks write it.
    pub(super) position: Position,
}

impl Garden {
    pub(super) fn position(&self) -> &Position {
        &self.position
    }
}

#[derive(Component)]
#[component(immutable)]
pub(super) struct Tile(pub(super) Square);

#[derive(Component)]
#[relationship(relationship_target = Tiles)]
pub(super) struct TileOf(Entity);

/// In reading order.
#[derive(Component)]
#[relationship_target(relationship = TileOf, linked_spawn)]
pub(super) struct Tiles(Vec<Entity>);

impl Tiles {
    pub(super) fn at(&self, size: GardenSize, square: Square) -> Entity {
        self.0[size.index_of(square)]
    }
}

/// On a plant: what was planted. [`Covers`] says how much of it is left.
#[derive(Component, Deref)]
#[component(immutable)]
pub(super) struct PlantedAs(Plant);

#[derive(Component)]
#[relationship(relationship_target = Plants)]
pub(super) struct GrowsIn(Entity);

#[derive(Component)]
#[relationship_target(relationship = GrowsIn, linked_spawn)]
pub(super) struct Plants(Vec<Entity>);

/// On a tile: the plant that stands on it.
#[derive(Component)]
#[relationship(relationship_target = Covers)]
#[component(on_add = index_planted, on_remove = index_cleared)]
pub(super) struct CoveredBy(pub(super) Entity);

/// On a plant: the tiles that it still stands on.
#[derive(Component)]
#[relationship_target(relationship = CoveredBy)]
pub(super) struct Covers(Vec<Entity>);

pub(super) fn spawn_garden(
    commands: &mut Commands,
    view: &GardenView,
    with: impl Bundle,
) -> Entity {
    let size: GardenSize = view.position.size();
    let garden = commands.spawn((Garden { position: Position::empty(size) }, with)).id();
    let tiles: Vec<Entity> =
        size.squares().map(|square| commands.spawn((Tile(square), TileOf(garden))).id()).collect();
    let tile_at = |square: Square| tiles[size.index_of(square)];
    for pond in view.position.plot().ponds() {
        commands.entity(tile_at(pond)).insert(Pond);
    }
    commands
        .entity(garden)
        .insert_if(Fence, || view.position.is_fenced())
        .insert_if(Seedlings, || view.position.has_seedlings());
    for growing in &view.plants {
        spawn_plant(commands, growing.plant, garden, growing.squares().map(tile_at));
    }
    garden
}

pub(super) fn spawn_plant(
    commands: &mut Commands,
    plant: Plant,
    garden: Entity,
    tiles: impl IntoIterator<Item = Entity>,
) {
    let plant = commands.spawn((PlantedAs(plant), GrowsIn(garden))).id();
    for tile in tiles {
        commands.entity(tile).insert(CoveredBy(plant));
    }
}

fn index_planted(world: DeferredWorld, context: HookContext) {
    update_index(world, context.entity, Position::fill);
}

fn index_cleared(world: DeferredWorld, context: HookContext) {
    update_index(world, context.entity, Position::clear);
}

pub(super) fn update_index(
    mut world: DeferredWorld,
    tile: Entity,
    change: fn(&mut Position, Square),
) {
    // The garden is gone before its tiles when a match is cleared away.
    if let (Some(&Tile(square)), Some(&TileOf(garden))) = (world.get(tile), world.get(tile))
        && let Some(mut garden) = world.get_mut::<Garden>(garden)
    {
        change(&mut garden.position, square);
    }
}
