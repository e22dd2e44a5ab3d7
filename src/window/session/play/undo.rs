//! Undo, redo and the correction of real dice.

use bevy::prelude::*;

use crate::{
    game::Game,
    net::CommandKind,
    record::{Record, TakeBack, Undone},
    window::{
        session::{
            Controller, Controllers, GameInPlay, ShowPosition, Visit, results::EndTakenBack,
        },
        state::{Announcer, AnyMode, Mode, WindowSystems},
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TakeBacks>()
        .add_message::<WantsTakeBack>()
        .add_systems(Update, take_back.in_set(TakingBack).in_set(WindowSystems::Decide))
        .add_systems(Update, note_possible.in_set(WindowSystems::Arrange));
}

#[derive(Message)]
pub(crate) struct WantsTakeBack(pub(crate) TakeBack);

/// The part of [`WindowSystems::Decide`] that answers [`WantsTakeBack`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TakingBack;

/// Those that are possible now. They work during an animation too.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct TakeBacks {
    pub(crate) possible: Vec<TakeBack>,
    /// The one of them that takes back whatever was entered last.
    pub(crate) latest: Option<TakeBack>,
}

impl TakeBacks {
    pub(crate) fn allows(&self, take_back: TakeBack) -> bool {
        self.possible.contains(&take_back)
    }
}

fn note_possible(
    game: Game,
    record: Res<Record>,
    undone: Res<Undone>,
    mode: AnyMode,
    controllers: Res<Controllers>,
    mut take_backs: ResMut<TakeBacks>,
) {
    let is_possible = |kind: &TakeBack| match mode.get() {
        Some(Mode::Playing) => kind.is_possible(&record, &undone, &game),
        Some(Mode::Online) => record
            .last_slip(game.is_over())
            .is_some_and(|(seat, slip)| slip == *kind && controllers.of(seat) == Controller::Here),
        Some(Mode::Viewing | Mode::Replaying) | None => false,
    };
    let possible: Vec<TakeBack> = [TakeBack::Undo, TakeBack::Redo, TakeBack::CorrectRoll]
        .into_iter()
        .filter(is_possible)
        .collect();
    let latest: Option<TakeBack> =
        possible.iter().copied().find(|&kind: &TakeBack| kind == record.latest_entry());
    take_backs.set_if_neq(TakeBacks { possible, latest });
}

fn take_back(
    mut commands: Commands,
    mut wanted: MessageReader<WantsTakeBack>,
    game: Game,
    record: Res<Record>,
    take_backs: Res<TakeBacks>,
    in_play: Option<Res<GameInPlay>>,
    mut visit: Option<ResMut<Visit>>,
    mut announcer: Announcer,
) {
    for &WantsTakeBack(kind) in wanted.read().filter(|wanted| take_backs.allows(wanted.0)) {
        if let Some(visit) = &mut visit {
            visit.command(CommandKind::Undo);
            continue;
        }
        if game.is_over() && in_play.as_ref().is_some_and(|in_play| in_play.scores) {
            commands.write_message(EndTakenBack(record.clone()));
        }
        commands.write_message(ShowPosition::TakenBack(kind));
        announcer.say(|words| match kind {
            TakeBack::Undo => say!(words, "ui-said-undone"),
            TakeBack::Redo => say!(words, "ui-said-redone"),
            TakeBack::CorrectRoll => say!(words, "ui-said-roll-taken-back"),
        });
    }
}
