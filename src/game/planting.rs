//! Offering each item of a roll that has room, and planting it where the gardener says.

use bevy::prelude::*;

use super::{
    Action, Fact, Phase, Plant, Refusal,
    flow::{Check, OnAction, Request},
    garden::{Garden, Tiles, spawn_plant},
    gardener::{Match, Winner},
    turn_order::Turn,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::Checking),
        offer_next_item.in_set(Check::NextItem).run_if(not(any_with_component::<Winner>)),
    )
    .add_systems(OnAction, plant_item.run_if(in_state(Phase::Planting)));
}

fn offer_next_item(
    mut turn: Single<&mut Turn>,
    gardens: Query<&Garden>,
    mut facts: MessageWriter<Fact>,
    mut phase: ResMut<NextState<Phase>>,
) -> Result {
    let position = gardens.get(turn.garden)?.position();
    let seat = turn.seat;
    while let Some((&item, rest)) = turn.items.split_first() {
        let places = position.count_places(item);
        if places > 0 {
            facts.write(Fact::Offered { seat, item, places });
            phase.set(Phase::Planting);
            return Ok(());
        }
        facts.write(Fact::NoRoom { seat, item });
        turn.items = rest;
    }
    if turn.planted == 0 {
        facts.write(Fact::TurnLost { seat });
    }
    phase.set(Phase::NextTurn);
    Ok(())
}

fn plant_item(
    mut commands: Commands,
    mut request: ResMut<Request>,
    mut table: Single<(&Match, &mut Turn)>,
    gardens: Query<(&Garden, &Tiles)>,
    mut facts: MessageWriter<Fact>,
    mut refusals: MessageWriter<Refusal>,
    mut phase: ResMut<NextState<Phase>>,
) -> Result {
    let (terms, turn) = &mut *table;
    let (&Some(Action::Plant(at)), &[item, ref rest @ ..]) = (&request.0, turn.items) else {
        return Ok(());
    };
    request.0 = None;

    let (garden, tiles) = gardens.get(turn.garden)?;
    if let Err(misfit) = garden.position().check(item, at) {
        refusals.write(misfit.into());
        return Ok(());
    }
    let plant = Plant { item, at, looks: turn.item_looks(terms.seed) };
    let covered = item.covers(at).map(|square| tiles.at(garden.position().size(), square));
    spawn_plant(&mut commands, plant, turn.garden, covered);
    turn.items = rest;
    turn.planted += 1;
    facts.write(Fact::Planted { seat: turn.seat, item, at });
    phase.set(Phase::Checking);
    Ok(())
}
