//! Who may change a room's seats and settings, and how.

use super::{Arrangement, Holder, event::Place};
use crate::{
    net::{CommandKind, LARGEST_SIDE, Presence, Rejection, Rights, SeatState},
    plan::{Edit, GameSettings, Plan, SeatChange, Whom},
    rules::{Creature, Entrant, Level, Name, Roster, Seat, faces},
};

pub(super) struct Caller<'a> {
    pub(super) holder: Holder,
    pub(super) rights: Rights,
    pub(super) presence: &'a Presence,
}

impl Arrangement {
    pub(crate) fn opened(host: Holder, settings: &GameSettings) -> Result<Self, Rejection> {
        let mut opened: Self = Self { host: Some(host), ..Self::default() };
        let rights: Rights = Rights { may_host: true, ..Rights::default() };
        opened.edit(&Edit::Settings(settings.clone()), host, &rights)?;
        Ok(opened)
    }

    /// Without the stand-ins and hand-overs of these seats, whose people are back. `None` if they
    /// have none.
    pub(crate) fn welcoming(&self, present: &[Seat]) -> Option<Self> {
        let is_covered = |seat: &&Seat| {
            self.places.get(seat.index()).is_some_and(|it| it.seat.stand_in || it.seat.open)
        };
        let back = present.iter().find(is_covered)?;
        let mut changed = self.clone();
        let seat = &mut changed.places[back.index()].seat;
        (seat.stand_in, seat.open) = (false, false);
        Some(changed.welcoming(present).unwrap_or(changed))
    }

    pub(super) fn changed(
        &self,
        kind: &CommandKind,
        caller: &Caller,
        has_match: bool,
    ) -> Result<Self, Rejection> {
        let mut changed = self.clone();
        match *kind {
            CommandKind::StandIn(whom) => changed.absentee(whom, caller)?.stand_in = true,
            CommandKind::HandOver(whom) => changed.absentee(whom, caller)?.open = true,
            CommandKind::Claim(whom) => changed.claim(whom, caller.holder)?,
            _ if has_match => return Err(Rejection::Started),
            CommandKind::Leave => changed.leave(caller.holder)?,
            _ => changed.edit(
                &kind.edit().ok_or(Rejection::NoRoute)?,
                caller.holder,
                &caller.rights,
            )?,
        }
        Ok(changed)
    }

    /// A person who is added belongs to `by`.
    fn edit(&mut self, edit: &Edit, by: Holder, rights: &Rights) -> Result<(), Rejection> {
        rights.check(&self.plan(), edit)?;
        let Plan { settings, seats } = self.plan().edited(edit)?;
        let before: Vec<Place> = std::mem::take(&mut self.places);
        self.settings = settings;
        for planned in seats {
            self.places.push(
                match before.iter().find(|place: &&Place| place.seat.planned.who == planned.who) {
                    Some(place) => {
                        Place { holder: place.holder, seat: SeatState { planned, ..place.seat } }
                    }
                    None => Place {
                        holder: planned.entrant.bot.is_none().then_some(by),
                        seat: SeatState::new(planned),
                    },
                },
            );
        }
        self.host = self.host.or(self.places.iter().find_map(|place: &Place| place.holder));
        Ok(())
    }

    fn leave(&mut self, holder: Holder) -> Result<(), Rejection> {
        self.knows(holder).then_some(()).ok_or(Rejection::NotYourSeat)?;
        self.places.retain(|place| place.holder != Some(holder));
        let first_person = self.places.iter().find_map(|place| place.holder);
        self.host = self.host.filter(|&host| host != holder).or(first_person);
        Ok(())
    }

    /// The hosting goes with the host's last seat.
    fn claim(&mut self, whom: Whom, holder: Holder) -> Result<(), Rejection> {
        let (_, place) = self.place(whom)?;
        std::mem::take(&mut place.seat.open).then_some(()).ok_or(Rejection::NotOpen)?;
        place.seat.stand_in = false;
        let before = place.holder.replace(holder);
        if before == self.host && self.places.iter().all(|place| place.holder != before) {
            self.host = Some(holder);
        }
        Ok(())
    }

    fn absentee(&mut self, whom: Whom, caller: &Caller) -> Result<&mut SeatState, Rejection> {
        caller.rights.must_host()?;
        let (seat, place) = self.place(whom)?;
        let is_away = place.holder.is_some() && !caller.presence.seats.contains(&seat);
        is_away.then_some(&mut place.seat).ok_or(Rejection::NotAway)
    }

    fn place(&mut self, whom: Whom) -> Result<(Seat, &mut Place), Rejection> {
        let seat: Seat = self.plan().seat_of(whom).ok_or(Rejection::NoSuchSeat)?;
        Ok((seat, &mut self.places[seat.index()]))
    }
}
