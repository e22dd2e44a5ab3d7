//! Each garden's rabbit, which eats one planted square when the dice call it.

use bevy::prelude::*;
use bevy_rand::prelude::WyRand;

use super::{
    Fact, Phase,
    flow::Answer,
    garden::{CoveredBy, Covers, Garden, PlantedAs, Tiles},
    turn_order::Turn,
    twists::Fence,
};
use crate::rules::Square;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Rabbit), (choose_square, eat_square).chain());
}

#[derive(Component)]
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
    gardens: Query<&Garden>,
    mut rabbits: Query<(&mut Rabbit, &Raids, &mut WyRand)>,
) -> Result {
    let (mut rabbit, &Raids(garden), mut generator) = rabbits.get_mut(turns.single()?.rabbit)?;
    if rabbit.heading_for.is_none() {
        rabbit.heading_for = gardens.get(garden)?.position().any_bite(&mut *generator);
    }
    Ok(())
}

pub(super) fn eat_square(
    mut commands: Commands,
    turns: Query<&Turn>,
    gardens: Query<(&Garden, &Tiles, Has<Fence>)>,
    mut rabbits: Query<(&mut Rabbit, &Raids)>,
    covered: Query<&CoveredBy>,
    plants: Query<(&PlantedAs, &Covers)>,
    mut answer: Answer,
) -> Result {
    answer.go_to(Phase::NextTurn);
    let turn = turns.single()?;
    let seat = turn.raided;
    let (mut rabbit, &Raids(garden)) = rabbits.get_mut(turn.rabbit)?;
    let (garden, tiles, is_fenced) = gardens.get(garden)?;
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
