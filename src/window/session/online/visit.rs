//! The room that this window is in.

use bevy::prelude::*;

use crate::{
    net::{
        Code, Follower, Hello, PROTOCOL, Reaction, Request, RoomLink, SeatState, ServerUrl, Token,
    },
    plan::GameSettings,
    rules::Seat,
    words::Words,
};

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Visit {
    #[deref]
    follower: Follower,
    pub(super) server: ServerUrl,
    /// Not known yet while a new room is being opened.
    pub(super) room: Option<Code>,
    pub(super) token: Token,
    /// The last socket ended, or never opened.
    pub(crate) is_cut_off: bool,
    /// Those on show, each with the seconds that it has left.
    pub(crate) reactions: Vec<(Seat, Reaction, f32)>,
}

impl Visit {
    pub(crate) fn new(server: ServerUrl, room: Option<Code>, token: Token) -> Self {
        Self { follower: default(), server, room, token, is_cut_off: false, reactions: Vec::new() }
    }

    pub(crate) fn link(&self) -> Option<RoomLink> {
        Some(RoomLink { server: self.server.clone(), room: self.room? })
    }

    pub(crate) fn seats(&self) -> &[SeatState] {
        self.state().map_or(&[], |state| &state.seats)
    }

    pub(crate) fn own_seats(&self) -> &[Seat] {
        self.state().map_or(&[], |state| &state.you)
    }

    pub(crate) fn is_watching(&self) -> bool {
        self.own_seats().is_empty()
    }

    pub(crate) fn may_host(&self) -> bool {
        let is_deputy = !self.is_watching() && self.presence().is_some_and(|it| it.host_away);
        is_deputy || self.state().is_some_and(|state| state.hosting)
    }

    /// A person's seat, whose device is not connected.
    pub(crate) fn is_away(&self, seat: Seat) -> bool {
        let is_person = self.seats().get(seat.index()).is_some_and(|it| it.entrant.bot.is_none());
        is_person && self.presence().is_some_and(|presence| !presence.seats.contains(&seat))
    }

    pub(super) fn hello(&self, open: Option<GameSettings>, words: &Words) -> String {
        let language = Some(words.language().tag().to_owned());
        let hello =
            Hello { protocol: PROTOCOL, room: self.room, open, token: Some(self.token), language };
        serde_json::to_string(&Request::Hello(hello)).expect("a hello is plain data")
    }
}
