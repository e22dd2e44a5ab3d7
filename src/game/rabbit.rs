//! Each garden's rabbit, which eats one planted square when the dice call it.

use bevy::prelude::*;
use rand::RngExt;

use super::{
    Fact, Phase, Plant, Purpose,
    garden::{CoveredBy, Covers, Garden, Tiles},
    gardener::Match,
    generator,
    turn_order::Turn,
};
use crate::rules::{Position, Seed, Square};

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
    table: Single<(&Match, &Turn)>,
    gardens: Query<(&Garden, &RaidedBy)>,
    mut rabbits: Query<&mut Rabbit>,
) -> Result {
    let (terms, turn) = *table;
    let (garden, rabbit) = gardens.get(turn.garden)?;
    let mut rabbit = rabbits.get_mut(**rabbit)?;
    rabbit.heading_for =
        rabbit.heading_for.or_else(|| any_planted_square(garden.position(), terms.seed, turn));
    Ok(())
}

fn any_planted_square(position: &Position, seed: Seed, turn: &Turn) -> Option<Square> {
    let last = (position.size().area() - position.squares_left()).checked_sub(1)?;
    let mut generator = generator(seed, Purpose::Rabbit, turn.seat, turn.round);
    position.planted().nth(generator.random_range(0..=last as u32) as usize)
}

fn eat_square(
    mut commands: Commands,
    turn: Single<&Turn>,
    gardens: Query<(&Garden, &Tiles, &RaidedBy)>,
    mut rabbits: Query<&mut Rabbit>,
    (covered, plants): (Query<&CoveredBy>, Query<(&Plant, &Covers)>),
    mut facts: MessageWriter<Fact>,
    mut phase: ResMut<NextState<Phase>>,
) -> Result {
    phase.set(Phase::NextTurn);
    let seat = turn.seat;
    let (garden, tiles, rabbit) = gardens.get(turn.garden)?;
    let mut rabbit = rabbits.get_mut(**rabbit)?;
    let Some(at) = rabbit.heading_for.take() else {
        facts.write(Fact::NothingToEat { seat });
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
    facts.write(Fact::Eaten { seat, item: plant.item, at });
    Ok(())
}
