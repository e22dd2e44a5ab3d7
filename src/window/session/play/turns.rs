//! Who controls each seat, whose move is awaited, and the one way in which a move reaches the game.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Action, Fact, Game, Offer, Phase, Refusal},
    net::{CommandKind, Mover, RoomState},
    record,
    record::{Prompt, Undone},
    rules::{Entrant, Level, Roster, Seat},
    window::{
        playback::{Beat, Playback, Stage},
        session::{LookingAt, Party, Visit},
        state::{AnyMode, CheckStore, InMatch, Mode, Screen, WindowSystems, no_dialog},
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

/// What the game waits for, and from whom. Nobody is asked until the pictures of their own moves have
/// caught up, or while another garden is being looked at.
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
    mut commands: Commands,
    mode: AnyMode,
    party: Option<Res<Party>>,
    mut moves: MessageReader<Move>,
    mut awaited: ResMut<Awaited>,
    mut playback: ResMut<Playback>,
    mut visit: Option<ResMut<Visit>>,
) {
    for Move { by, action } in moves.read() {
        let Some(prompt) = awaited.by(*by) else { continue };
        let Some(visit) = visit.as_mut().filter(|_| mode.is(Mode::Online)) else {
            commands.write_message(action.clone());
            awaited.0 = None;
            continue;
        };
        let seat: Option<Seat> = match &party {
            Some(party) => party.prompt().map(|&(seat, _)| seat),
            None => visit.state().and_then(|room: &RoomState| Some(room.progress.next?.seat)),
        };
        let mover: Mover = seat.map(|seat: Seat| visit.mover(seat)).unwrap_or_default();
        match as_command(action, prompt, mover) {
            Ok(command) => visit.command(command),
            Err(refusal) => {
                commands.write_message(refusal);
            }
        }
        if playback.is_playing() {
            playback.skip();
        }
        awaited.0 = None;
    }
}

/// A place that does not fit is refused at once, without asking the room.
fn as_command(action: &Action, prompt: &Prompt, mover: Mover) -> Result<CommandKind, Refusal> {
    match (action, prompt) {
        (&Action::Plant(square), Prompt::Place(offer)) => {
            offer.position.check(offer.item, square)?;
            Ok(CommandKind::Plant { square, mover })
        }
        (&Action::RollAs { dice, .. }, _) => Ok(CommandKind::Roll { dice: Some(dice), mover }),
        (Action::Roll, _) => Ok(CommandKind::Roll { dice: None, mover }),
        _ => Err(Refusal::RollFirst),
    }
}

#[derive(SystemParam)]
struct Pictures<'w> {
    playback: Res<'w, Playback>,
    stage: Option<Res<'w, Stage>>,
    screen: Res<'w, State<Screen>>,
    controllers: Res<'w, Controllers>,
}

impl Pictures<'_> {
    /// In a room, nobody waits to roll while another device's turn is still being shown.
    fn are_of_others(&self, game: &Game) -> bool {
        let is_here = |seat: Seat| self.controllers.of(seat) == Controller::Here;
        let shows_no_move_of_ours = |stage: &Res<Stage>| {
            !is_here(stage.seat) || matches!(stage.beat, Some(Beat::Fact(Fact::TurnBegan { .. })))
        };
        *self.screen == Screen::Play
            && game.phase() == Phase::Rolling
            && is_here(game.turn().seat)
            && self.stage.as_ref().is_some_and(shows_no_move_of_ours)
    }
}

fn ask(
    mut commands: Commands,
    game: Game,
    undone: Res<Undone>,
    pictures: Pictures,
    mode: Res<State<Mode>>,
    looking_at: Res<LookingAt>,
    visit: Option<Res<Visit>>,
    party: Option<Res<Party>>,
    mut refusals: MessageReader<Refusal>,
    mut awaited: ResMut<Awaited>,
) {
    let was_refused: bool = refusals.read().count() > 0;
    let is_online: bool = *mode == Mode::Online;
    let is_sending: bool = is_online && visit.is_some_and(|visit| visit.is_waiting());
    let has_caught_up: bool = pictures.playback.has_caught_up(**mode);
    let is_due: bool = match &party {
        Some(party) => has_caught_up && party.prompt().is_some(),
        None => has_caught_up || (is_online && pictures.are_of_others(&game)),
    };
    match (is_due && looking_at.0.is_none() && !is_sending, &awaited.0) {
        (false, Some(_)) => awaited.0 = None,
        (true, None) => {
            let next: Option<(Seat, Prompt)> = match &party {
                Some(party) => party.prompt().cloned(),
                None => record::prompt(&undone, &game).map(|it: Prompt| (game.turn().seat, it)),
            };
            let Some((seat, prompt)) = next else { return };
            awaited.0 = Some((pictures.controllers.of(seat), prompt));
            if !was_refused {
                commands.write_message(Prompted);
                // A bot must not play on from a position that another window has left.
                commands.write_message(CheckStore);
            }
        }
        _ => {}
    }
}
