//! Offering each item of a roll that has room, and planting it where the gardener says.

use bevy::prelude::*;

use super::{
    Action, Fact, Phase, Plant,
    chance::ItemChance,
    flow::{Answer, Check, OnAction, Request},
    garden::{Garden, Tiles, spawn_plant},
    team::Gift,
    turn_order::Turn,
    win::Ended,
};
use crate::rules::Seat;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::Checking),
        offer_next_item.in_set(Check::NextItem).run_if(not(any_with_component::<Ended>)),
    )
    .add_systems(OnAction, plant_item.run_if(in_state(Phase::Planting)));
}

/// Whose garden the item in hand is for, and that garden.
pub(super) fn host(turn: &Turn, gift: Option<&Gift>) -> (Seat, Entity) {
    gift.map_or((turn.seat, turn.garden), |gift: &Gift| (gift.to, gift.garden))
}

fn offer_next_item(
    mut turns: Query<(&mut Turn, Option<&Gift>)>,
    gardens: Query<&Garden>,
    mut answer: Answer,
) -> Result {
    let (mut turn, gift) = turns.single_mut()?;
    let (seat, garden): (Seat, Entity) = host(&turn, gift);
    let position = gardens.get(garden)?.position();
    while let Some((&item, rest)) = turn.items.split_first() {
        if let Some(fitting) = position.planted_as(item) {
            if fitting != item {
                turn.swap_tree_for_flower(&mut answer);
            }
            answer.tell(Fact::Offered {
                seat,
                item: fitting,
                places: position.count_places(fitting),
            });
            answer.go_to(Phase::Planting);
            return Ok(());
        }
        answer.tell(Fact::NoRoom { seat, item });
        turn.items = rest;
    }
    if turn.planted == 0 {
        answer.tell(Fact::TurnLost { seat });
    }
    answer.go_to(Phase::NextTurn);
    Ok(())
}

fn plant_item(
    mut commands: Commands,
    mut request: ResMut<Request>,
    mut turns: Query<(&mut Turn, Option<&Gift>)>,
    mut gardeners: Query<&mut ItemChance>,
    gardens: Query<(&Garden, &Tiles)>,
    mut answer: Answer,
) -> Result {
    let (mut turn, gift) = turns.single_mut()?;
    let (&Some(Action::Plant(at)), &[item, ref rest @ ..]) = (&request.0, turn.items) else {
        return Ok(());
    };
    request.0 = None;

    let (seat, grows_in): (Seat, Entity) = host(&turn, gift);
    let (garden, tiles) = gardens.get(grows_in)?;
    if let Err(misfit) = garden.position().check(item, at) {
        answer.refuse(misfit.into());
        return Ok(());
    }
    let mut chance = gardeners.get_mut(turn.gardener)?;
    let looks = chance.looks();
    chance.move_to_next_item();
    let covered = item.covers(at).map(|square| tiles.at(garden.position().size(), square));
    spawn_plant(&mut commands, Plant { item, at, looks }, grows_in, covered);
    turn.items = rest;
    turn.planted += 1;
    answer.tell(Fact::Planted { seat, item, at, looks });
    answer.go_to(Phase::Checking);
    Ok(())
}
