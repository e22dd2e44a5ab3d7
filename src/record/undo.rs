//! Taking back a planting or a mistyped roll, by loading the record without it.

use std::collections::VecDeque;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Record, load,
    steps::{Deed, Step},
};
use crate::{
    game::{Action, AfterAction, Fact, Game, Phase},
    rules::Seat,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UndoneRolls>()
        .add_systems(AfterAction, (forget_other_games, follow_play).chain());
}

/// What each seat did in the steps that were taken back, soonest first. The seed alone could not
/// bring back real dice or those of someone else's record. `None` is a roll to be entered afresh.
#[derive(Resource, Debug, Default)]
pub(crate) struct UndoneRolls(HashMap<Seat, VecDeque<Option<Deed>>>);

fn forget_other_games(mut undone: ResMut<UndoneRolls>, mut facts: MessageReader<Fact>) {
    if facts.read().filter(|fact| matches!(fact, Fact::Began(_))).count() > 0 {
        undone.0.clear();
    }
}

fn follow_play(mut undone: ResMut<UndoneRolls>, mut facts: MessageReader<Fact>) {
    let Some((seat, deed)) = Deed::told_by(facts.read()) else { return };
    let Some(to_come) = undone.0.get_mut(&seat) else { return };
    let came_again = to_come.front() == Some(&Some(deed));
    if came_again || deed.is_roll() {
        to_come.pop_front();
    }
    if !came_again {
        // This garden now differs, so its old plantings and bites may be impossible. Its dice stand.
        to_come.retain(|deed| deed.is_none_or(Deed::is_roll));
        for deed in to_come.iter_mut().flatten() {
            if let Deed::Roll { bite, .. } = deed {
                *bite = None;
            }
        }
    }
}

/// The action that rolls now, or `None` when a person must enter real dice.
pub(crate) fn next_roll(undone: &UndoneRolls, game: &Game) -> Option<Action> {
    match undone.0.get(&game.turn().seat).and_then(VecDeque::front) {
        Some(&Some(roll @ Deed::Roll { .. })) => Some(roll.into()),
        _ => (!game.wants_real_dice()).then_some(Action::Roll),
    }
}

pub(crate) fn can_undo(record: &Record, game: &Game) -> bool {
    latest_planting(record, game.phase()).is_some()
}

/// Goes back to just before the latest planting by a person. Returns every fact from the start.
pub(crate) fn undo(world: &mut World) -> Option<Vec<Fact>> {
    let record = world.get_resource::<Record>()?.clone();
    let planting = latest_planting(&record, **world.resource::<State<Phase>>())?;
    Some(take_back(world, &record, planting))
}

pub(crate) fn can_correct_roll(record: &Record, game: &Game) -> bool {
    game.winner().is_none() && correctable_roll(record).is_some()
}

/// Takes back a person's latest real-dice roll, while nothing has been planted or eaten since.
/// Returns every fact from the start.
pub(crate) fn correct_roll(world: &mut World) -> Option<Vec<Fact>> {
    let record = world.get_resource::<Record>()?.clone();
    let roll = correctable_roll(&record)?;
    let facts = take_back(world, &record, roll);
    let seat = record.seat_of(record.steps[roll].turn);
    *world.resource_mut::<UndoneRolls>().0.get_mut(&seat)?.front_mut()? = None;
    Some(facts)
}

fn latest_planting(record: &Record, phase: Phase) -> Option<usize> {
    let is_persons_planting = |step: &Step| !step.deed.is_roll() && is_by_person(record, step);
    let has_a_person = record.setup.roster.iter().any(|entrant| entrant.bot.is_none());
    (has_a_person && phase != Phase::Won)
        .then(|| record.steps.iter().rposition(is_persons_planting))?
}

fn correctable_roll(record: &Record) -> Option<usize> {
    let latest_first = record.steps.iter().enumerate().rev();
    latest_first
        .take_while(|(_, step)| matches!(step.deed, Deed::Roll { bite: None, .. }))
        .find(|(_, step)| record.setup.real_dice && is_by_person(record, step))
        .map(|(index, _)| index)
}

fn is_by_person(record: &Record, step: &Step) -> bool {
    record.gardener_of(step.turn).bot.is_none()
}

fn take_back(world: &mut World, record: &Record, steps_kept: usize) -> Vec<Fact> {
    // Out of the world while it reloads, which would look like another game starting.
    let mut undone = std::mem::take(&mut *world.resource_mut::<UndoneRolls>());
    for step in record.steps[steps_kept..].iter().rev() {
        undone.0.entry(record.seat_of(step.turn)).or_default().push_front(Some(step.deed));
    }
    let facts = load(world, &record.cut(steps_kept)).expect("these steps have been played before");
    world.insert_resource(undone);
    facts
}
