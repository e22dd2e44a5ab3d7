//! The twists, each a component on what it changes. With none of them, the game is the handout's.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::garden::{Garden, update_index};
use crate::rules::{Dice, Position};

/// On a tile: it takes no plant, and need not be filled.
#[derive(Component)]
#[component(on_add = index_pond)]
pub(super) struct Pond;

/// On a garden: its rabbit eats nothing.
#[derive(Component)]
#[component(on_add = index_fence)]
pub(super) struct Fence;

/// On a garden: a tree that fits nowhere is planted as a flower.
#[derive(Component)]
#[component(on_add = index_seedlings)]
pub(super) struct Seedlings;

/// On the match: in each round, everyone gets its first roll.
#[derive(Component, Default)]
pub(super) struct SameDice {
    latest: Option<(u32, Dice)>,
}

impl SameDice {
    /// `None` until someone has rolled in that round.
    pub(super) fn of_round(&self, round: u32) -> Option<Dice> {
        self.latest.filter(|&(latest, _)| latest == round).map(|(_, dice)| dice)
    }

    pub(super) fn note(&mut self, round: u32, dice: Dice) {
        self.latest = Some((round, self.of_round(round).unwrap_or(dice)));
    }
}

fn index_pond(world: DeferredWorld, context: HookContext) {
    update_index(world, context.entity, Position::flood);
}

fn index_fence(mut world: DeferredWorld, context: HookContext) {
    let mut garden = world.get_mut::<Garden>(context.entity).expect("only a garden is fenced");
    garden.position = garden.position.fenced_if(true);
}

fn index_seedlings(mut world: DeferredWorld, context: HookContext) {
    let mut garden: Mut<Garden> = world.get_mut(context.entity).expect("only a garden has them");
    garden.position = garden.position.seedlings_if(true);
}
