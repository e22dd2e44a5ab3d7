//! Clearing the table, and laying out a new match or one turn of an old one.

use bevy::prelude::*;

use super::{
    Action, Fact, GardenView, LoneTurn, Phase, Refusal,
    flow::{Answer, OnAction, Request},
    garden::spawn_garden,
    gardener::{Gardener, Match, SeatedAt, TendedBy},
    rabbit::{Rabbit, Raids},
    roll_off::RollOffSoFar,
    team::{RabbitWinsAt, Team},
    turn_order::TurnsGiven,
    twists::SameDice,
};
use crate::rules::{Seat, Setup};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnAction, start_match);
}

fn start_match(
    mut commands: Commands,
    mut request: ResMut<Request>,
    previous: Query<Entity, With<Match>>,
    mut answer: Answer,
) {
    let begins = |action: &mut Action| matches!(action, Action::Start(_) | Action::TakeUp(_));
    match request.0.take_if(begins) {
        Some(Action::Start(opening)) => {
            let setup: Setup = opening.setup;
            if let Err((seat, fault)) = setup.check_head_starts() {
                return answer.refuse(Refusal::HeadStart(seat, fault));
            }
            let gardens = Seat::all(setup.roster.len())
                .map(|seat: Seat| Some(GardenView::at_start(&setup, seat)));
            let game: Entity = replace_match(&mut commands, &previous, &setup, gardens);
            commands
                .entity(game)
                .insert(RollOffSoFar { restarts: opening.restarts, given: opening.roll_off_dice });
            answer.tell(Fact::Began(Box::new(setup)));
            answer.go_to(Phase::RollOff);
        }
        Some(Action::TakeUp(turn)) => {
            let LoneTurn { setup, order, number, gardens } = *turn;
            let game: Entity = replace_match(&mut commands, &previous, &setup, gardens);
            commands.entity(game).insert(TurnsGiven::all_before(order, number));
            answer.go_to(Phase::NextTurn);
        }
        _ => {}
    }
}

fn replace_match(
    commands: &mut Commands,
    previous: &Query<Entity, With<Match>>,
    setup: &Setup,
    gardens: impl IntoIterator<Item = Option<GardenView>>,
) -> Entity {
    for previous in previous {
        commands.entity(previous).despawn();
    }
    let game: Entity = commands
        .spawn(Match { seed: setup.seed, real_dice: setup.real_dice })
        .insert_if(SameDice::default(), || setup.same_dice)
        .id();
    if let Some(bites) = setup.kind.bites() {
        commands.entity(game).insert((Team, RabbitWinsAt(bites)));
    }
    for (entrant, view) in setup.roster.iter().zip(gardens) {
        let gardener: Entity = commands.spawn((Gardener(entrant.clone()), SeatedAt(game))).id();
        if let Some(view) = view {
            let garden: Entity = spawn_garden(commands, &view, TendedBy(gardener));
            commands.spawn((Rabbit { heading_for: None, meals: view.meals }, Raids(garden)));
        }
    }
    game
}
