//! Undo, redo and the correction of real dice.

use bevy::prelude::*;

use super::{Controller, Controllers, Visit, attempt, score, table::show_facts};
use crate::{
    game::Game,
    net::CommandKind,
    record::{self, Record, TakeBack, Undone},
    window::state::{Announcer, Mode, WindowSystems},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TakeBacks>()
        .add_systems(Update, note_possible.in_set(WindowSystems::Arrange));
}

/// Those that are possible now. They work during an animation too.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct TakeBacks(pub(crate) Vec<TakeBack>);

impl TakeBacks {
    pub(crate) fn allows(&self, take_back: TakeBack) -> bool {
        self.0.contains(&take_back)
    }
}

fn note_possible(
    game: Game,
    record: Res<Record>,
    undone: Res<Undone>,
    mode: Res<State<Mode>>,
    controllers: Res<Controllers>,
    mut possible: ResMut<TakeBacks>,
) {
    let is_possible = |kind: &TakeBack| match **mode {
        Mode::Playing => kind.is_possible(&record, &undone, &game),
        Mode::Online => record
            .last_slip(game.is_over())
            .is_some_and(|(seat, slip)| slip == *kind && controllers.of(seat) == Controller::Here),
        Mode::NoGame | Mode::Looking | Mode::Replaying => false,
    };
    let all = [TakeBack::Undo, TakeBack::Redo, TakeBack::CorrectRoll];
    possible.set_if_neq(TakeBacks(all.into_iter().filter(is_possible).collect()));
}

pub(crate) fn take_back(world: &mut World, kind: TakeBack) {
    if !world.resource::<TakeBacks>().allows(kind) {
        return;
    }
    if let Some(mut visit) = world.get_resource_mut::<Visit>() {
        return visit.command(CommandKind::Undo);
    }
    world.run_system_cached(score::take_back_win).expect("a match is in play");
    world.run_system_cached_with(attempt::set_helped, true).expect("a match is in play");
    if let Some(facts) = record::take_back(world, kind) {
        world.run_system_cached_with(announce, kind).expect("it needs only the words");
        show_facts(world, facts, Mode::Playing);
    }
}

fn announce(In(kind): In<TakeBack>, mut announcer: Announcer) {
    announcer.say(|words| match kind {
        TakeBack::Undo => say!(words, "ui-said-undone"),
        TakeBack::Redo => say!(words, "ui-said-redone"),
        TakeBack::CorrectRoll => say!(words, "ui-said-roll-taken-back"),
    });
}
