//! Who controls each seat, whose move is awaited, and the one way in which a move reaches the game.

use bevy::prelude::*;

use crate::{
    game::{Action, Game, Offer, Refusal},
    net::CommandKind,
    record,
    record::{Prompt, Undone},
    rules::{Entrant, Level, Roster, Seat},
    window::{
        playback::Playback,
        session::{LookingAt, Visit},
        state::{AnyMode, CheckStore, InMatch, Mode, WindowSystems, no_dialog},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controllers>()
        .init_resource::<Awaited>()
        .add_message::<Move>()
        .add_message::<Prompted>()
        .configure_sets(Update, WindowSystems::Act.run_if(no_dialog))
        .add_systems(Update, submit_moves.in_set(WindowSystems::Submit))
        .add_systems(Update, ask.in_set(WindowSystems::Follow).run_if(in_state(InMatch)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controller {
    /// A person at this screen.
    Here,
    Bot(Level),
    /// A room's server, for another device or a bot of its own.
    Remote,
    /// The record that is being replayed.
    Replay,
}

/// By seat. It is no part of the record.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Controllers(Vec<Controller>);

impl Controllers {
    pub(crate) fn at_this_screen(roster: &Roster) -> Self {
        let controller = |entrant: &Entrant| entrant.bot.map_or(Controller::Here, Controller::Bot);
        Self(roster.iter().map(controller).collect())
    }

    pub(crate) fn in_a_room(roster: &Roster, ours: &[Seat]) -> Self {
        let controller =
            |(seat, _)| if ours.contains(&seat) { Controller::Here } else { Controller::Remote };
        Self(roster.seats().map(controller).collect())
    }

    pub(crate) fn replaying(roster: &Roster) -> Self {
        Self(vec![Controller::Replay; roster.len()])
    }

    pub(crate) fn with_person_at(mut self, seat: Seat) -> Self {
        self.0[seat.index()] = Controller::Here;
        self
    }

    pub(crate) fn of(&self, seat: Seat) -> Controller {
        self.0[seat.index()]
    }
}

/// What the game waits for, and from whom. Nobody is asked until the pictures have caught up, or
/// while another garden is being looked at.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Awaited(pub(crate) Option<(Controller, Prompt)>);

impl Awaited {
    pub(crate) fn by(&self, wanted: Controller) -> Option<&Prompt> {
        self.0.as_ref().filter(|(controller, _)| *controller == wanted).map(|(_, prompt)| prompt)
    }

    /// The item that anyone is being asked to place.
    pub(crate) fn offer(&self) -> Option<&Offer> {
        match &self.0 {
            Some((_, Prompt::Place(offer))) => Some(offer),
            _ => None,
        }
    }

    /// The item that a person at this screen is being asked to place.
    pub(crate) fn persons_offer(&self) -> Option<&Offer> {
        self.by(Controller::Here).and(self.offer())
    }
}

/// A new move is awaited. The same one again, after a refusal, is not new.
#[derive(Message)]
pub(crate) struct Prompted;

/// It counts only if it is awaited from that controller.
#[derive(Message)]
pub(crate) struct Move {
    pub(crate) by: Controller,
    pub(crate) action: Action,
}

fn submit_moves(
    mode: AnyMode,
    mut moves: MessageReader<Move>,
    mut awaited: ResMut<Awaited>,
    mut actions: MessageWriter<Action>,
    mut visit: Option<ResMut<Visit>>,
) {
    for Move { by, action } in moves.read() {
        let Some(prompt) = awaited.by(*by) else { continue };
        match visit.as_mut().filter(|_| mode.is(Mode::Online)).zip(as_command(action, prompt)) {
            Some((visit, command)) => visit.command(command),
            None => {
                actions.write(action.clone());
            }
        }
        awaited.0 = None;
    }
}

/// `None` for a place that does not fit. The game here refuses that at once, and changes nothing.
fn as_command(action: &Action, prompt: &Prompt) -> Option<CommandKind> {
    match (action, prompt) {
        (&Action::Plant(square), Prompt::Place(offer)) => {
            offer.position.check(offer.item, square).ok().map(|()| CommandKind::Plant { square })
        }
        (&Action::RollAs { dice, .. }, _) => Some(CommandKind::Roll { dice: Some(dice) }),
        (Action::Roll, _) => Some(CommandKind::Roll { dice: None }),
        (Action::Plant(_) | Action::Start(_) | Action::RollWith { .. }, _) => None,
    }
}

fn ask(
    mut commands: Commands,
    game: Game,
    undone: Res<Undone>,
    controllers: Res<Controllers>,
    playback: Res<Playback>,
    mode: Res<State<Mode>>,
    looking_at: Res<LookingAt>,
    visit: Option<Res<Visit>>,
    mut refusals: MessageReader<Refusal>,
    mut awaited: ResMut<Awaited>,
) {
    let was_refused = refusals.read().count() > 0;
    let is_sending = *mode == Mode::Online && visit.is_some_and(|visit| visit.is_waiting());
    let is_ready = playback.has_caught_up(**mode) && looking_at.0.is_none() && !is_sending;
    match (is_ready, &awaited.0) {
        (false, Some(_)) => awaited.0 = None,
        (true, None) => {
            let Some(prompt) = record::prompt(&undone, &game) else { return };
            awaited.0 = Some((controllers.of(game.turn().seat), prompt));
            if !was_refused {
                commands.write_message(Prompted);
                // A bot must not play on from a position that another window has left.
                commands.write_message(CheckStore);
            }
        }
        _ => {}
    }
}
