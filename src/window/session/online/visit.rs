//! The room that this window is in.

use bevy::prelude::*;

use crate::{
    net::{
        Code, CommandKind, Follower, Hello, Mover, PROTOCOL, Presence, Reaction, Request, Rights,
        RoomLink, RoomState, SeatState, ServerUrl, Token,
    },
    plan::{Edit, GameSettings, Plan, PlannedSeat},
    rules::{Name, Seat},
    window::session::Outage,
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
    /// Why the last socket ended, or never opened.
    pub(crate) outage: Option<Outage>,
    /// Those on show, each with the seconds that it has left.
    pub(crate) reactions: Vec<(Seat, Reaction, f32)>,
    /// Little gardeners who have asked this device for a seat. Their switch goes on once they have it.
    pub(crate) little_arrivals: Vec<Name>,
    /// This computer hosts, and nobody has come for a good while.
    pub(crate) lacks_phones: bool,
    /// On the hosting computer's own screen, the QR code also has the key of the family's album.
    pub(crate) family_qr: Option<Vec<String>>,
}

impl Visit {
    pub(crate) fn new(server: ServerUrl, room: Option<Code>, token: Token) -> Self {
        Self {
            follower: default(),
            server,
            room,
            token,
            outage: None,
            reactions: Vec::new(),
            little_arrivals: Vec::new(),
            lacks_phones: false,
            family_qr: None,
        }
    }

    pub(crate) fn link(&self) -> Option<RoomLink> {
        Some(RoomLink { server: self.server.clone(), room: self.room? })
    }

    pub(crate) fn is_hosted_here(&self) -> bool {
        self.server.is_this_computer()
    }

    /// The link for others, which has the server's address as they see it.
    pub(crate) fn invitation(&self) -> Option<RoomLink> {
        self.state()?.link.parse().ok()
    }

    /// No other device is connected.
    pub(super) fn is_alone(&self) -> bool {
        self.presence().is_none_or(|it: &Presence| {
            it.watching <= usize::from(self.is_watching())
                && it.seats.iter().all(|seat: &Seat| self.own_seats().contains(seat))
        })
    }

    pub(crate) fn seats(&self) -> &[SeatState] {
        self.state().map_or(&[], |state| &state.seats)
    }

    pub(crate) fn own_seats(&self) -> &[Seat] {
        self.state().map_or(&[], |state| &state.you)
    }

    pub(crate) fn mover(&self, seat: Seat) -> Mover {
        self.plan().whom(seat).into()
    }

    pub(crate) fn is_watching(&self) -> bool {
        self.own_seats().is_empty()
    }

    /// With the settings as they will be once our own changes have arrived.
    pub(crate) fn plan(&self) -> Plan {
        let plan: Plan = self.state().map(RoomState::plan).unwrap_or_default();
        Plan { settings: self.settings().cloned().unwrap_or_default(), ..plan }
    }

    /// Of whoever will have a seat in the next game.
    pub(crate) fn names_taken(&self) -> Vec<Name> {
        let staying = self
            .seats()
            .iter()
            .filter(|it: &&SeatState| !it.left)
            .map(|it: &SeatState| &it.planned);
        let waiting = self.state().into_iter().flat_map(|state: &RoomState| &state.waiting);
        staying.chain(waiting).map(|it: &PlannedSeat| it.entrant.name.clone()).collect()
    }

    pub(crate) fn rights(&self) -> Rights {
        let Some(state) = self.state() else { return Rights::default() };
        let presence: Presence = self.presence().cloned().unwrap_or_default();
        Rights::new(state.hosting, state.you.clone(), state.host, &state.seats, &presence)
    }

    pub(crate) fn may_host(&self) -> bool {
        self.rights().may_host
    }

    /// Outside the lobby, a person who is added waits for the next game.
    pub(crate) fn edit(&mut self, edit: Edit) {
        let has_a_game: bool = self.state().is_some_and(|state: &RoomState| state.record.is_some());
        match CommandKind::of_edit(edit) {
            Some(CommandKind::Join { name, face }) if has_a_game => {
                self.command(CommandKind::Wait { name, face })
            }
            Some(command) => self.command(command),
            None => {}
        }
    }

    /// A person's seat, whose device is not connected or who has left.
    pub(crate) fn is_away(&self, seat: Seat) -> bool {
        let Some(state) = self.seats().get(seat.index()) else { return false };
        state.left
            || (state.has_person()
                && self.presence().is_some_and(|it: &Presence| !it.seats.contains(&seat)))
    }

    /// The same, or one whose person has not answered and so may be covered for.
    pub(crate) fn is_missing(&self, seat: Seat) -> bool {
        let is_covered: bool =
            self.seats().get(seat.index()).is_some_and(|it: &SeatState| it.stand_in || it.open);
        self.is_away(seat)
            || is_covered
            || self.presence().is_some_and(|it: &Presence| it.idle.contains(&seat))
    }

    /// Those that any device may claim.
    pub(crate) fn open_seats(&self) -> impl Iterator<Item = Seat> {
        let seats = Seat::all(self.seats().len()).zip(self.seats());
        seats.filter(|(seat, it)| it.open && !self.own_seats().contains(seat)).map(|(seat, _)| seat)
    }

    /// Nobody has gone, and nobody waits for a seat.
    pub(crate) fn has_the_same_people(&self) -> bool {
        let has_newcomers: bool =
            self.state().is_some_and(|state: &RoomState| !state.waiting.is_empty());
        !has_newcomers && Seat::all(self.seats().len()).all(|seat: Seat| !self.is_missing(seat))
    }

    /// Whether this device hosts, has a seat or waits for one.
    pub(crate) fn is_of_the_room(&self) -> bool {
        !self.is_watching()
            || self.state().is_some_and(|state: &RoomState| state.hosting || state.you_wait)
    }

    /// Nobody is left who could hand a seat over to this device.
    pub(crate) fn is_deserted(&self) -> bool {
        let mut people = Seat::all(self.seats().len())
            .zip(self.seats())
            .filter(|(_, it)| it.has_person())
            .peekable();
        self.is_watching()
            && self.is_under_way()
            && people.peek().is_some()
            && people.all(|(seat, _)| self.is_missing(seat))
    }

    pub(super) fn hello(&self, open: Option<GameSettings>, words: &Words) -> String {
        let language = Some(words.language().tag().to_owned());
        let hello =
            Hello { protocol: PROTOCOL, room: self.room, open, token: Some(self.token), language };
        serde_json::to_string(&Request::Hello(hello)).expect("a hello is plain data")
    }
}
