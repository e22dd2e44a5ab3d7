//! Clearing the table and laying out a new match.

use bevy::prelude::*;

use super::{
    Action, Fact, Phase, Refusal,
    flow::{Answer, OnAction, Request},
    garden::spawn_garden,
    gardener::{Gardener, Match, SeatedAt, TendedBy},
    rabbit::{Rabbit, Raids},
    roll_off::RollOffSoFar,
    team::{RabbitWinsAt, Team},
    twists::SameDice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnAction, start_match);
}

fn start_match(
    mut commands: Commands,
    mut request: ResMut<Request>,
    previous: Query<Entity, With<Match>>,
    mut answer: Answer,
) {
    let is_start = |action: &mut Action| matches!(action, Action::Start(_));
    let Some(Action::Start(opening)) = request.0.take_if(is_start) else {
        return;
    };
    if let Err((seat, fault)) = opening.setup.check_head_starts() {
        return answer.refuse(Refusal::HeadStart(seat, fault));
    }
    for previous in &previous {
        commands.entity(previous).despawn();
    }
    let setup = opening.setup;
    let game = commands
        .spawn((
            Match { seed: setup.seed, real_dice: setup.real_dice },
            RollOffSoFar { restarts: opening.restarts, given: opening.roll_off_dice },
        ))
        .insert_if(SameDice::default(), || setup.same_dice)
        .id();
    if let Some(bites) = setup.kind.bites() {
        commands.entity(game).insert((Team, RabbitWinsAt(bites)));
    }
    for (seat, entrant) in setup.roster.seats() {
        let gardener = commands.spawn((Gardener(entrant.clone()), SeatedAt(game))).id();
        let garden =
            spawn_garden(&mut commands, &setup.plot, &setup.advantages[seat], TendedBy(gardener));
        commands.spawn((Rabbit::default(), Raids(garden)));
    }
    answer.tell(Fact::Began(Box::new(setup)));
    answer.go_to(Phase::RollOff);
}
