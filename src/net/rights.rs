//! What one token may do in a room. The server refuses by this, and the window fades by it.

use super::{LARGEST_SIDE, Presence, Rejection, SeatState};
use crate::{
    plan::{BadEdit, Edit, Plan, SeatChange, Whom},
    rules::{BadRoster, Creature, Entrant, Seat},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rights {
    /// As the host, or as a deputy.
    pub(crate) may_host: bool,
    pub(crate) own_seats: Vec<Seat>,
}

impl Rights {
    /// `host_seat` is `None` for a host that only shows the game, such as a TV.
    pub(crate) fn new(
        is_host: bool,
        own_seats: Vec<Seat>,
        host_seat: Option<Seat>,
        seats: &[SeatState],
        presence: &Presence,
    ) -> Self {
        let first_person: Option<usize> = seats.iter().position(SeatState::has_person);
        let is_first: bool = own_seats.iter().any(|seat: &Seat| Some(seat.index()) == first_person);
        let host_is_missed: bool = presence.host_away || presence.host_idle;
        let is_deputy: bool =
            (host_is_missed && !own_seats.is_empty()) || (host_seat.is_none() && is_first);
        Self { may_host: is_host || is_deputy, own_seats }
    }

    pub(crate) fn must_host(&self) -> Result<(), Rejection> {
        if self.may_host { Ok(()) } else { Err(Rejection::HostOnly) }
    }

    /// Whether the edit may be tried. The plan may still refuse it.
    pub(crate) fn check(&self, plan: &Plan, edit: &Edit) -> Result<(), Rejection> {
        match *edit {
            Edit::Settings(ref settings) => {
                self.must_host()?;
                if settings.size.side() > LARGEST_SIDE {
                    Err(Rejection::GardenTooLarge)
                } else {
                    Ok(())
                }
            }
            Edit::Add { bot: None, .. } => Ok(()),
            Edit::Add { bot: Some(_), .. } => self.must_host(),
            Edit::Remove(whom) => self.own_or_hosted(plan, whom).map(drop),
            Edit::Change(ref change) => self.check_change(plan, change),
            Edit::MakePerson(_) => Err(Rejection::NotYourSeat),
        }
    }

    /// Nobody's face is taken from them, and no person becomes a computer.
    fn check_change(&self, plan: &Plan, change: &SeatChange) -> Result<(), Rejection> {
        let seat: Seat = self.own_or_hosted(plan, change.whom)?;
        let entrant: &Entrant = &plan.seats[seat.index()].entrant;
        if change.level.is_some() && entrant.bot.is_none() {
            return Err(Rejection::NotABot);
        }
        if change.changes_advantage() {
            self.must_host()?;
        }
        let is_taken = |face: Creature| {
            plan.seats().any(|(other, it)| other != seat && it.entrant.face == Some(face))
        };
        match change.face {
            Some(face) if !entrant.may_wear(face) => {
                Err(Rejection::Roster(BadRoster::PersonAsNancy(entrant.name.clone())))
            }
            Some(face) if is_taken(face) => Err(Rejection::Roster(BadRoster::SameFace(face))),
            _ => Ok(()),
        }
    }

    fn own_or_hosted(&self, plan: &Plan, whom: Whom) -> Result<Seat, Rejection> {
        let seat: Seat = plan.seat_of(whom).ok_or(Rejection::NoSuchSeat)?;
        if self.may_host || self.own_seats.contains(&seat) {
            Ok(seat)
        } else {
            Err(Rejection::NotYourSeat)
        }
    }
}

impl From<BadEdit> for Rejection {
    fn from(fault: BadEdit) -> Self {
        match fault {
            BadEdit::Gone => Self::NoSuchSeat,
            BadEdit::Full => Self::SeatsFull,
            BadEdit::Name(fault) => Self::Name(fault),
            BadEdit::Roster(fault) => Self::Roster(fault),
            BadEdit::Plot(fault) => Self::Plot(fault),
            BadEdit::TeamAtOnce => Self::TeamAtOnce,
        }
    }
}
