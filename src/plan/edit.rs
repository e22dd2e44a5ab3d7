//! Every change that can be made to a plan. Who may make one in a room is for `net::Rights` to say.

use serde::{Deserialize, Serialize};

use super::{GameSettings, Plan, PlannedSeat, Who, Whom};
use crate::rules::{
    AdvantageRequest, BadName, BadPlot, BadRoster, Creature, Entrant, Level, Name, Plot, Roster,
    Seat, faces,
};

/// Names are as typed, so that a refusal can say what is wrong with one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Settings(GameSettings),
    /// With a ready-made name if there is none. A face that is taken is left out, since two people
    /// may reach for one at once.
    Add {
        name: Option<String>,
        bot: Option<Level>,
        face: Option<Creature>,
    },
    Remove(Whom),
    Change(SeatChange),
    /// A person takes a computer's seat over.
    MakePerson(Whom),
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatChange {
    #[serde(flatten)]
    pub(crate) whom: Whom,
    pub(crate) name: Option<String>,
    pub(crate) face: Option<Creature>,
    pub(crate) level: Option<Level>,
    pub(crate) fence: Option<bool>,
    pub(crate) seedlings: Option<bool>,
    pub(crate) little: Option<bool>,
    pub(crate) head_start: Option<u8>,
}

impl SeatChange {
    pub(crate) fn of(whom: Whom) -> Self {
        Self { whom, ..Self::default() }
    }

    /// Whether it touches what evens a game up. Being little is a part of who someone is.
    pub(crate) fn changes_advantage(&self) -> bool {
        self.fence.is_some() || self.seedlings.is_some() || self.head_start.is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BadEdit {
    Gone,
    Full,
    Name(BadName),
    Roster(BadRoster),
    Plot(BadPlot),
    TeamAtOnce,
}

impl Plan {
    pub(crate) fn edited(&self, edit: &Edit) -> Result<Self, BadEdit> {
        let mut plan: Self = self.clone();
        let seat_of = |whom: Whom| self.seat_of(whom).ok_or(BadEdit::Gone);
        match *edit {
            Edit::Settings(GameSettings { team: Some(_), at_once: true, .. }) => {
                return Err(BadEdit::TeamAtOnce);
            }
            Edit::Settings(ref settings) => {
                let plot: Plot = settings.plot().map_err(BadEdit::Plot)?;
                plan.settings = settings.with_plot(&plot);
            }
            Edit::Add { ref name, bot, face } => plan.add(name.as_deref(), bot, face)?,
            Edit::Remove(whom) => {
                plan.seats.remove(seat_of(whom)?.index());
            }
            Edit::Change(ref change) => plan.change(seat_of(change.whom)?, change)?,
            Edit::MakePerson(whom) => {
                let entrant: &mut Entrant = &mut plan.seats[seat_of(whom)?.index()].entrant;
                entrant.bot = None;
                entrant.face = entrant.face.filter(|&face: &Creature| entrant.may_wear(face));
            }
        }
        faces::check(&plan.entrants()).map_err(BadEdit::Roster)?;
        Ok(plan)
    }

    /// With every face as if it had been chosen, so that seats can come and go without changing any.
    pub(crate) fn with_faces_pinned(mut self) -> Self {
        self.dress(faces::pin);
        self
    }

    fn add(
        &mut self,
        name: Option<&str>,
        bot: Option<Level>,
        face: Option<Creature>,
    ) -> Result<(), BadEdit> {
        if self.seats.len() >= Roster::MOST {
            return Err(BadEdit::Full);
        }
        let taken: Vec<Name> = self.names();
        let name: Name = match name {
            Some(typed) => Name::typed(typed, &taken).map_err(BadEdit::Name)?,
            None => Roster::spare_name(taken.len(), &taken),
        };
        let is_chosen: bool = self.seats.iter().any(|seat: &PlannedSeat| seat.entrant.face == face);
        let entrant: Entrant = Entrant { name, bot, face: face.filter(|_| !is_chosen) };
        self.seats.push(PlannedSeat {
            who: Who::fresh(),
            entrant,
            advantage: AdvantageRequest::default(),
        });
        Ok(())
    }

    fn change(&mut self, seat: Seat, change: &SeatChange) -> Result<(), BadEdit> {
        let mut others: Vec<Name> = self.names();
        others.remove(seat.index());
        let PlannedSeat { entrant, advantage, .. } = &mut self.seats[seat.index()];
        if let Some(typed) = &change.name {
            entrant.name = Name::typed(typed, &others).map_err(BadEdit::Name)?;
        }
        entrant.bot = change.level.or(entrant.bot);
        advantage.fence = change.fence.unwrap_or(advantage.fence);
        advantage.seedlings = change.seedlings.unwrap_or(advantage.seedlings);
        advantage.little = change.little.unwrap_or(advantage.little) && entrant.bot.is_none();
        advantage.head_start = change.head_start.unwrap_or(advantage.head_start);
        if let Some(face) = change.face {
            self.dress(|entrants: &mut [Entrant]| faces::choose(entrants, seat, face));
        }
        Ok(())
    }

    fn dress(&mut self, change: impl FnOnce(&mut [Entrant])) {
        let mut entrants: Vec<Entrant> = self.entrants();
        change(&mut entrants);
        for (seat, entrant) in self.seats.iter_mut().zip(entrants) {
            seat.entrant = entrant;
        }
    }
}
