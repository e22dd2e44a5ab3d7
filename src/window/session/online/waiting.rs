//! While a room waits for other devices: for whom, and what this one shows meanwhile.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    net::{Next, RoomState, SeatState},
    rules::Seat,
    window::{
        playback::{Sideshows, Stage},
        session::{Awaited, Controller, Controllers, Replaying, Visit},
        state::{Announcer, Mode, WindowSystems},
        ui::{Shape, Viewport},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    let is_staged = || in_state(Mode::Online).and_then(resource_exists::<Stage>);
    app.add_systems(
        Update,
        (
            keep_own_garden.in_set(WindowSystems::Follow).run_if(is_staged()),
            read_out.in_set(WindowSystems::Arrange).run_if(is_staged()),
        ),
    );
}

#[derive(SystemParam)]
pub(crate) struct RoomWait<'w> {
    stage: Res<'w, Stage>,
    awaited: Res<'w, Awaited>,
    controllers: Res<'w, Controllers>,
    visit: Option<Res<'w, Visit>>,
    sideshows: Option<Res<'w, Sideshows>>,
    replaying: Option<Res<'w, Replaying>>,
}

impl RoomWait<'_> {
    /// `None` unless the stage shows a room's game that is still being played.
    pub(crate) fn room(&self) -> Option<&RoomState> {
        let is_live: bool = self.replaying.is_none() && self.stage.ending.is_none();
        self.visit.as_ref()?.state().filter(|_| is_live)
    }

    /// Whose move is next. In a room, the pictures may still be of the turn before.
    pub(crate) fn mover(&self) -> Seat {
        let is_early: bool = self.awaited.by(Controller::Here).is_some()
            && self.controllers.of(self.stage.seat) != Controller::Here;
        let next: Option<Next> = self.room().and_then(|room: &RoomState| room.progress.next);
        next.filter(|_| is_early).map_or(self.stage.seat, |next: Next| next.seat)
    }

    /// Nobody, while this device has something of its own to do or to see.
    pub(crate) fn for_seats(&self) -> Vec<Seat> {
        let Some(room) = self.room().filter(|_| self.awaited.by(Controller::Here).is_none()) else {
            return Vec::new();
        };
        let seats: Vec<Seat> = match &self.sideshows {
            None => vec![self.stage.seat],
            Some(_) if self.stage.beat.is_some() => Vec::new(),
            Some(_) => {
                let awaited = room.progress.awaited.iter().map(|next: &Next| next.seat);
                awaited.filter(|seat: &Seat| seat.index() < self.stage.setup.roster.len()).collect()
            }
        };
        let is_ours = |&seat: &Seat| self.controllers.of(seat) == Controller::Here;
        if seats.iter().any(is_ours) { Vec::new() } else { seats }
    }

    /// One of those who is away or idle, and has no stand-in.
    pub(crate) fn held_up_by(&self) -> Option<Seat> {
        let visit: &Visit = self.visit.as_deref()?;
        let has_caught_up: bool =
            self.sideshows.is_some() || self.awaited.by(Controller::Remote).is_some();
        let is_absent = |&seat: &Seat| {
            visit.is_missing(seat)
                && visit.seats().get(seat.index()).is_some_and(|it: &SeatState| !it.stand_in)
        };
        self.for_seats().into_iter().find(is_absent).filter(|_| has_caught_up)
    }

    /// Whether the big board is this device's own garden, with nothing to be done in it.
    pub(crate) fn is_resting(&self) -> bool {
        let is_own: bool = match &self.sideshows {
            Some(sideshows) => sideshows.on_board.is_some(),
            None => self.stage.aside().is_some(),
        };
        is_own && !self.for_seats().is_empty()
    }

    pub(crate) fn names(&self, words: &Words) -> String {
        words.list(self.for_seats().into_iter().map(|seat: Seat| self.stage.name(seat).to_string()))
    }
}

/// A phone has room for one large garden, so in a race that is its own, until somebody wins.
fn keep_own_garden(visit: If<Res<Visit>>, viewport: Res<Viewport>, mut stage: ResMut<Stage>) {
    let is_wanted: bool =
        viewport.shape != Shape::Wide && !stage.setup.is_team() && stage.ending.is_none();
    let own: Option<Seat> = match *visit.own_seats() {
        [seat] if is_wanted && seat.index() < stage.setup.roster.len() => Some(seat),
        _ => None,
    };
    stage.reborrow().map_unchanged(|stage: &mut Stage| &mut stage.stays_on_board).set_if_neq(own);
}

/// In a round played at once, the others' turns are not read out.
fn read_out(wait: RoomWait, mut announcer: Announcer, mut was_done: Local<bool>) {
    let is_done: bool = wait.sideshows.is_some() && wait.is_resting();
    if !std::mem::replace(&mut *was_done, is_done) && is_done {
        announcer.say(|words| say!(words, "party-said-done", names = wait.names(words)));
    }
}
