//! Who sits where, and every change to that.

use std::collections::HashSet;

use super::{Arrangement, HeldSeat, TokenHash};
use crate::{
    net::{Presence, Rejection, Rights, SeatState},
    plan::{Edit, GameSettings, Plan, PlannedSeat, Whom},
    rules::{Level, Seat},
};

impl HeldSeat {
    /// By a stand-in, or by an offer to any other device.
    pub(crate) fn is_covered(&self) -> bool {
        self.holder.is_some() && (self.state.stand_in || self.state.open)
    }

    fn is_of(&self, token: TokenHash) -> bool {
        self.holder == Some(token)
    }
}

impl Arrangement {
    pub(crate) fn opened(host: TokenHash, settings: &GameSettings) -> Result<Self, Rejection> {
        let empty: Self = Self { host: Some(host), ..Self::default() };
        let rights: Rights = empty.rights(host, &Presence::default());
        empty.edited(&Edit::Settings(settings.clone()), host, &rights)
    }

    pub(crate) fn numbered(&self) -> impl Iterator<Item = (Seat, &HeldSeat)> {
        Seat::all(self.seats.len()).zip(&self.seats)
    }

    pub(crate) fn seats_of(&self, token: TokenHash) -> impl Iterator<Item = Seat> {
        self.numbered()
            .filter_map(move |(seat, held): (Seat, &HeldSeat)| held.is_of(token).then_some(seat))
    }

    pub(crate) fn host_seat(&self) -> Option<Seat> {
        self.seats_of(self.host?).next()
    }

    pub(super) fn devices(&self) -> usize {
        let holders = self.seats.iter().filter_map(|held: &HeldSeat| held.holder);
        holders.collect::<HashSet<TokenHash>>().len()
    }

    pub(super) fn bot_at(&self, seat: Seat) -> Option<Level> {
        self.seats.get(seat.index())?.state.planned.entrant.bot
    }

    pub(crate) fn is_waiting(&self, token: TokenHash) -> bool {
        self.waiting.iter().any(|held: &HeldSeat| held.is_of(token))
    }

    /// Whether they host, have a seat or wait for one.
    pub(crate) fn knows(&self, token: TokenHash) -> bool {
        self.host == Some(token) || self.seats_of(token).next().is_some() || self.is_waiting(token)
    }

    pub(crate) fn covers(&self, token: TokenHash) -> bool {
        self.seats.iter().any(|held: &HeldSeat| held.is_of(token) && held.is_covered())
    }

    pub(crate) fn states(&self) -> Vec<SeatState> {
        self.seats.iter().map(|held: &HeldSeat| held.state.clone()).collect()
    }

    pub(super) fn plan(&self) -> Plan {
        let seats: Vec<PlannedSeat> =
            self.seats.iter().map(|held: &HeldSeat| held.state.planned.clone()).collect();
        Plan { settings: self.settings.clone(), seats }
    }

    pub(super) fn rights(&self, token: TokenHash, presence: &Presence) -> Rights {
        let own: Vec<Seat> = self.seats_of(token).collect();
        Rights::new(self.host == Some(token), own, self.host_seat(), &self.states(), presence)
    }

    /// Without those who have left, and with those who were waiting.
    pub(super) fn for_next_game(&self) -> Self {
        let mut next: Self = self.clone();
        next.seats.retain(|held: &HeldSeat| !held.state.left);
        next.seats.append(&mut next.waiting);
        next
    }

    /// A person who is added belongs to `by`.
    pub(super) fn edited(
        &self,
        edit: &Edit,
        by: TokenHash,
        rights: &Rights,
    ) -> Result<Self, Rejection> {
        let before: Plan = self.plan();
        rights.check(&before, edit)?;
        let after: Plan = before.edited(edit)?;
        let hold = |planned: PlannedSeat| -> HeldSeat {
            match self.seats.iter().find(|held: &&HeldSeat| held.state.planned.who == planned.who) {
                Some(held) => HeldSeat { state: SeatState { planned, ..held.state }, ..*held },
                None => HeldSeat {
                    holder: planned.entrant.bot.is_none().then_some(by),
                    state: SeatState::new(planned),
                },
            }
        };
        let seats: Vec<HeldSeat> = after.seats.into_iter().map(hold).collect();
        Ok(Self { settings: after.settings, seats, ..self.clone() }.with_a_host())
    }

    /// They are judged as if they joined the next game's lobby.
    pub(super) fn with_latecomer(&self, join: &Edit, by: TokenHash) -> Result<Self, Rejection> {
        let mut joined: Self = self.for_next_game().edited(join, by, &Rights::default())?;
        let mut changed: Self = self.clone();
        changed.waiting.extend(joined.seats.pop());
        Ok(changed.with_a_host())
    }

    /// A game keeps its seats to the end, so there a stand-in takes them over.
    pub(super) fn without(&self, token: TokenHash, has_game: bool) -> Result<Self, Rejection> {
        if !self.knows(token) {
            return Err(Rejection::NotYourSeat);
        }
        let mut changed: Self = self.clone();
        changed.host = self.host.filter(|&host: &TokenHash| host != token);
        changed.waiting.retain(|held: &HeldSeat| !held.is_of(token));
        for seat in self.seats_of(token) {
            let held: &mut HeldSeat = &mut changed.seats[seat.index()];
            held.holder = None;
            held.state =
                SeatState { left: true, stand_in: true, open: false, ..held.state.clone() };
        }
        Ok(if has_game { changed } else { changed.for_next_game() }.with_a_host())
    }

    /// For someone who is away or idle.
    pub(super) fn covering(
        &self,
        whom: Whom,
        presence: &Presence,
        cover: impl FnOnce(&mut SeatState),
    ) -> Result<Self, Rejection> {
        let seat: Seat = self.seat_of(whom)?;
        let is_missed: bool = !presence.seats.contains(&seat) || presence.idle.contains(&seat);
        if self.seats[seat.index()].holder.is_none() || !is_missed {
            return Err(Rejection::NotAway);
        }
        let mut changed: Self = self.clone();
        cover(&mut changed.seats[seat.index()].state);
        Ok(changed)
    }

    /// Without the stand-ins and hand-overs of a token that is back.
    pub(crate) fn welcoming(&self, token: TokenHash) -> Self {
        let mut changed: Self = self.clone();
        for seat in self.seats_of(token) {
            changed.uncover(seat);
        }
        changed
    }

    /// The hosting goes with the host's last seat.
    pub(super) fn claimed(&self, whom: Whom, by: TokenHash) -> Result<Self, Rejection> {
        let seat: Seat = self.seat_of(whom)?;
        if !self.seats[seat.index()].state.open {
            return Err(Rejection::NotOpen);
        }
        let mut changed: Self = self.clone();
        changed.uncover(seat);
        let before: Option<TokenHash> = changed.seats[seat.index()].holder.replace(by);
        if before == self.host && changed.host_seat().is_none() {
            changed.host = Some(by);
        }
        Ok(changed)
    }

    fn uncover(&mut self, seat: Seat) {
        let state: &mut SeatState = &mut self.seats[seat.index()].state;
        state.stand_in = false;
        state.open = false;
    }

    pub(super) fn seat_of(&self, whom: Whom) -> Result<Seat, Rejection> {
        self.plan().seat_of(whom).ok_or(Rejection::NoSuchSeat)
    }

    /// The first person, if it has none.
    fn with_a_host(self) -> Self {
        let first: Option<TokenHash> =
            self.seats.iter().chain(&self.waiting).find_map(|held: &HeldSeat| held.holder);
        Self { host: self.host.or(first), ..self }
    }
}
