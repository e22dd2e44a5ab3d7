//! Who may change a room's seats and settings, and how.

use super::{Arrangement, Holder, event::Place};
use crate::{
    net::{LARGEST_SIDE, Presence, Rejection, RoomSettings, SeatChange, SeatState, Wish},
    rules::{Creature, Entrant, Level, Name, Roster, Seat, faces},
};

pub(super) struct Caller<'a> {
    pub(super) holder: Holder,
    pub(super) may_host: bool,
    pub(super) presence: &'a Presence,
}

impl Caller<'_> {
    fn must_host(&self) -> Result<(), Rejection> {
        self.may_host.then_some(()).ok_or(Rejection::HostOnly)
    }
}

impl Arrangement {
    pub(crate) fn opened(host: Holder, settings: &RoomSettings) -> Result<Self, Rejection> {
        Ok(Self { host: Some(host), settings: checked(settings)?, places: Vec::new() })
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
        wish: &Wish,
        caller: &Caller,
        has_match: bool,
    ) -> Result<Self, Rejection> {
        let mut changed = self.clone();
        match *wish {
            Wish::StandIn { seat } => changed.absentee(seat, caller)?.stand_in = true,
            Wish::HandOver { seat } => changed.absentee(seat, caller)?.open = true,
            Wish::Claim { seat } => changed.claim(seat, caller.holder)?,
            _ if has_match => return Err(Rejection::Started),
            Wish::Join { ref name, face } => {
                changed.add(Some(caller.holder), Some(name), None, face)?;
                changed.host.get_or_insert(caller.holder);
            }
            Wish::AddBot { level, ref name, face } => {
                caller.must_host()?;
                changed.add(None, name.as_deref(), Some(level), face)?;
            }
            Wish::Edit(ref change) => changed.edit(change, caller)?,
            Wish::Remove { seat } => {
                changed.own_or_hosted(seat, caller)?;
                changed.places.remove(seat.index());
            }
            Wish::Leave => changed.leave(caller.holder)?,
            Wish::Set(ref settings) => {
                caller.must_host()?;
                changed.settings = checked(settings)?;
            }
            Wish::Start | Wish::Lobby | Wish::Close => unreachable!("the room decides these"),
            Wish::Roll { .. } | Wish::Plant { .. } | Wish::Undo => unreachable!("they are moves"),
        }
        faces::check(&changed.entrants()).map_err(Rejection::Roster)?;
        Ok(changed)
    }

    /// Two people may reach for one face at once. The second is still seated, with another.
    fn add(
        &mut self,
        holder: Option<Holder>,
        name: Option<&str>,
        bot: Option<Level>,
        face: Option<Creature>,
    ) -> Result<(), Rejection> {
        if self.places.len() == Roster::MOST {
            return Err(Rejection::SeatsFull);
        }
        let others = self.entrants();
        let taken: Vec<Name> = others.iter().map(|it| it.name.clone()).collect();
        let name = match name {
            Some(typed) => Name::typed(typed, &taken).map_err(Rejection::Name)?,
            None => Roster::spare_name(taken.len(), &taken),
        };
        let face = face.filter(|&face| others.iter().all(|other| other.face != Some(face)));
        self.places.push(Place { holder, seat: SeatState::new(Entrant { name, bot, face }) });
        Ok(())
    }

    fn edit(&mut self, change: &SeatChange, caller: &Caller) -> Result<(), Rejection> {
        let SeatChange { seat, ref name, face, level, fence, head_start } = *change;
        let others = self.entrants();
        let it = self.own_or_hosted(seat, caller)?;
        if let Some(typed) = name {
            let others = others.iter().map(|other| &other.name).filter(|&o| *o != it.entrant.name);
            it.entrant.name = Name::typed(typed, others).map_err(Rejection::Name)?;
        }
        if level.is_some() {
            it.entrant.bot = it.entrant.bot.and(level).map(Some).ok_or(Rejection::NotABot)?;
        }
        if fence.is_some() || head_start.is_some() {
            caller.must_host()?;
        }
        it.entrant.face = face.or(it.entrant.face);
        (it.fence, it.head_start) =
            (fence.unwrap_or(it.fence), head_start.unwrap_or(it.head_start));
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
    fn claim(&mut self, seat: Seat, holder: Holder) -> Result<(), Rejection> {
        let place = self.place(seat)?;
        std::mem::take(&mut place.seat.open).then_some(()).ok_or(Rejection::NotOpen)?;
        place.seat.stand_in = false;
        let before = place.holder.replace(holder);
        if before == self.host && self.places.iter().all(|place| place.holder != before) {
            self.host = Some(holder);
        }
        Ok(())
    }

    fn absentee(&mut self, seat: Seat, caller: &Caller) -> Result<&mut SeatState, Rejection> {
        caller.must_host()?;
        let place = self.place(seat)?;
        let is_away = place.holder.is_some() && !caller.presence.seats.contains(&seat);
        is_away.then_some(&mut place.seat).ok_or(Rejection::NotAway)
    }

    fn own_or_hosted(&mut self, seat: Seat, caller: &Caller) -> Result<&mut SeatState, Rejection> {
        let place = self.place(seat)?;
        let is_allowed = caller.may_host || place.holder == Some(caller.holder);
        is_allowed.then_some(&mut place.seat).ok_or(Rejection::NotYourSeat)
    }

    fn place(&mut self, seat: Seat) -> Result<&mut Place, Rejection> {
        self.places.get_mut(seat.index()).ok_or(Rejection::NoSuchSeat)
    }
}

fn checked(settings: &RoomSettings) -> Result<RoomSettings, Rejection> {
    if settings.size.side() > LARGEST_SIDE {
        return Err(Rejection::GardenTooLarge);
    }
    Ok(RoomSettings::new(&settings.plot().map_err(Rejection::Plot)?, settings.real_dice))
}
