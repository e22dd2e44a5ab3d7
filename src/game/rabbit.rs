//! Each garden's rabbit, which eats one planted square when the dice call it.

use bevy::prelude::*;
use bevy_rand::prelude::WyRand;
use rand::RngExt;

use super::{
    Fact, Phase,
    flow::Answer,
    garden::{CoveredBy, Covers, Garden, PlantedAs, Tiles},
    turn_order::Turn,
    twists::Fence,
};
use crate::rules::{Position, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Rabbit), (choose_square, eat_square).chain());
}

#[derive(Component, Default)]
pub(super) struct Rabbit {
    pub(super) heading_for: Option<Square>,
    pub(super) meals: u32,
}

#[derive(Component)]
#[relationship(relationship_target = RaidedBy)]
pub(super) struct Raids(pub(super) Entity);

/// A garden's one rabbit.
#[derive(Component, Deref)]
#[relationship_target(relationship = Raids, linked_spawn)]
pub(super) struct RaidedBy(Entity);

fn choose_square(
    turns: Query<&Turn>,
    gardens: Query<(&Garden, Has<Fence>)>,
    mut rabbits: Query<(&mut Rabbit, &mut WyRand)>,
) -> Result {
    let turn = turns.single()?;
    let (garden, is_fenced) = gardens.get(turn.garden)?;
    let (mut rabbit, mut generator) = rabbits.get_mut(turn.rabbit)?;
    if rabbit.heading_for.is_none() && !is_fenced {
        rabbit.heading_for = any_planted_square(garden.position(), &mut generator);
    }
    Ok(())
}

fn any_planted_square(position: &Position, generator: &mut WyRand) -> Option<Square> {
    let last = position.squares_planted().checked_sub(1)?;
    position.planted().nth(generator.random_range(0..=last as u32) as usize)
}

fn eat_square(
    mut commands: Commands,
    turns: Query<&Turn>,
    gardens: Query<(&Garden, &Tiles, Has<Fence>)>,
    mut rabbits: Query<&mut Rabbit>,
    covered: Query<&CoveredBy>,
    plants: Query<(&PlantedAs, &Covers)>,
    mut answer: Answer,
) -> Result {
    answer.go_to(Phase::NextTurn);
    let turn = turns.single()?;
    let seat = turn.seat;
    let (garden, tiles, is_fenced) = gardens.get(turn.garden)?;
    let mut rabbit = rabbits.get_mut(turn.rabbit)?;
    let Some(at) = rabbit.heading_for.take() else {
        answer.tell(if is_fenced { Fact::FencedOut { seat } } else { Fact::NothingToEat { seat } });
        return Ok(());
    };
    let tile = tiles.at(garden.position().size(), at);
    let &CoveredBy(eaten) = covered.get(tile)?;
    let (plant, covers) = plants.get(eaten)?;
    commands.entity(tile).remove::<CoveredBy>();
    if covers.len() == 1 {
        commands.entity(eaten).despawn();
    }
    rabbit.meals += 1;
    answer.tell(Fact::Eaten { seat, item: plant.item, at });
    Ok(())
}
