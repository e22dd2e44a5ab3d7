//! Undo, redo and the correction of real dice.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::Game,
    net::{CommandKind, Mover},
    record::{Record, TakeBack, Undone},
    rules::Seat,
    window::{
        session::{
            Controller, Controllers, GameInPlay, Party, ShowPosition, Visit, results::EndTakenBack,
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

/// In a room, the one step that this device may take back.
#[derive(SystemParam)]
struct Slips<'w> {
    record: Res<'w, Record>,
    controllers: Res<'w, Controllers>,
    party: Option<Res<'w, Party>>,
}

impl Slips<'_> {
    fn own(&self, game: &Game, visit: &Visit) -> Option<(Seat, TakeBack)> {
        match &self.party {
            Some(party) => party.slip(visit.state()?),
            None => (self.record.last_slip(game.is_over()))
                .filter(|&(seat, _)| self.controllers.of(seat) == Controller::Here),
        }
    }
}

fn note_possible(
    game: Game,
    record: Res<Record>,
    undone: Res<Undone>,
    mode: AnyMode,
    slips: Slips,
    visit: Option<Res<Visit>>,
    mut take_backs: ResMut<TakeBacks>,
) {
    let slip: Option<TakeBack> = (visit.filter(|_| mode.is(Mode::Online)))
        .and_then(|visit: Res<Visit>| Some(slips.own(&game, &visit)?.1));
    let is_possible = |kind: &TakeBack| {
        slip == Some(*kind) || (mode.is(Mode::Playing) && kind.is_possible(&record, &undone, &game))
    };
    let possible: Vec<TakeBack> = [TakeBack::Undo, TakeBack::Redo, TakeBack::CorrectRoll]
        .into_iter()
        .filter(is_possible)
        .collect();
    let latest: Option<TakeBack> =
        slip.or(possible.iter().copied().find(|&kind: &TakeBack| kind == record.latest_entry()));
    take_backs.set_if_neq(TakeBacks { possible, latest });
}

fn take_back(
    mut commands: Commands,
    mut wanted: MessageReader<WantsTakeBack>,
    game: Game,
    record: Res<Record>,
    take_backs: Res<TakeBacks>,
    slips: Slips,
    in_play: Option<Res<GameInPlay>>,
    mut visit: Option<ResMut<Visit>>,
    mut announcer: Announcer,
) {
    for &WantsTakeBack(kind) in wanted.read().filter(|wanted| take_backs.allows(wanted.0)) {
        if let Some(visit) = &mut visit {
            if let Some((seat, _)) = slips.own(&game, visit) {
                let mover: Mover = visit.mover(seat);
                visit.command(CommandKind::Undo(mover));
            }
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
