//! A game that is being set up. The set-up screen, a room's lobby, links, the command line and the
//! terminal all hold one, change it by an [`Edit`], and turn it into a [`Setup`] in the same way.

mod edit;
mod seat;
mod settings;
#[cfg(test)]
mod tests;

use crate::{
    bots::{RabbitOdds, Steps},
    rules::{
        Advantage, AdvantageRequest, BadRoster, Creature, Entrant, GameKind, HeadStart, Name, Plot,
        Position, RabbitChoice, Roster, Seat, Seed, Setup, faces,
    },
};
pub(crate) use edit::{BadEdit, Edit, SeatChange};
pub(crate) use seat::{PlannedSeat, Who, Whom};
pub(crate) use settings::GameSettings;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plan {
    pub(crate) settings: GameSettings,
    /// There may be too few for a game so far.
    pub(crate) seats: Vec<PlannedSeat>,
}

impl Plan {
    /// `steps_of` gives a bare garden's head starts, and is asked only for seats that want one.
    /// One too large for the garden is the largest that it has. `odds_of` is asked only about
    /// [`Self::starting_gardens`], and only if [`Self::needs_odds`].
    pub(crate) fn to_setup(
        &self,
        seed: Seed,
        mut steps_of: impl FnMut(&Position) -> Steps,
        odds_of: impl FnOnce(&[Position]) -> RabbitOdds,
    ) -> Result<Setup, BadRoster> {
        Roster::check_count(self.seats.len(), self.is_team())?;
        let roster: Roster = self.entrants().try_into()?;
        let kind: GameKind = match self.settings.team {
            None => GameKind::Race,
            Some(RabbitChoice::Bites(bites)) => GameKind::Team(bites),
            Some(RabbitChoice::Appetite(appetite)) => {
                GameKind::Team(odds_of(&self.starting_gardens(&mut steps_of)).bites(appetite))
            }
        };
        Ok(Setup {
            kind,
            real_dice: self.settings.real_dice,
            advantages: Seat::all(roster.len())
                .map(|seat: Seat| self.granted(seat, &mut steps_of))
                .collect(),
            ..Setup::new(self.plot(), roster, seed)
        })
    }

    /// By seat, with their head starts.
    pub(crate) fn starting_gardens(
        &self,
        mut steps_of: impl FnMut(&Position) -> Steps,
    ) -> Vec<Position> {
        let garden = |seat: Seat| -> Position {
            self.granted(seat, &mut steps_of)
                .garden_on(self.plot())
                .expect("a head start fits its garden")
        };
        Seat::all(self.seats.len()).map(garden).collect()
    }

    fn granted(&self, seat: Seat, steps_of: &mut dyn FnMut(&Position) -> Steps) -> Advantage {
        let asked: AdvantageRequest = self.advantage(seat);
        asked.granted(match asked.head_start {
            0 => HeadStart::default(),
            step => steps_of(&self.bare_garden(seat)).at_most(step).head_start.clone(),
        })
    }

    /// The bare gardens whose head starts [`Self::to_setup`] will ask for.
    pub(crate) fn gardens_with_head_starts(&self) -> impl Iterator<Item = Position> {
        let helped =
            Seat::all(self.seats.len()).filter(|&seat: &Seat| self.advantage(seat).head_start > 0);
        helped.map(|seat: Seat| self.bare_garden(seat))
    }

    pub(crate) fn is_team(&self) -> bool {
        self.settings.team.is_some()
    }

    /// Whether its rabbit's bites have to be worked out.
    pub(crate) fn needs_odds(&self) -> bool {
        matches!(self.settings.team, Some(RabbitChoice::Appetite(_))) && !self.seats.is_empty()
    }

    pub(crate) fn fewest_seats(&self) -> usize {
        Roster::fewest(self.is_team())
    }

    /// Without its ponds if they do not fit, as in a file that was edited by hand.
    pub(crate) fn plot(&self) -> Plot {
        self.settings.plot().unwrap_or(self.settings.size.into())
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &PlannedSeat)> {
        Seat::all(self.seats.len()).zip(&self.seats)
    }

    pub(crate) fn entrants(&self) -> Vec<Entrant> {
        self.seats.iter().map(|seat: &PlannedSeat| seat.entrant.clone()).collect()
    }

    pub(crate) fn names(&self) -> Vec<Name> {
        self.seats.iter().map(|seat: &PlannedSeat| seat.entrant.name.clone()).collect()
    }

    /// Names whoever has that seat now.
    pub(crate) fn whom(&self, seat: Seat) -> Whom {
        Whom { seat, who: self.seats.get(seat.index()).map(|it: &PlannedSeat| it.who) }
    }

    /// Where they sit now. `None` if they have gone.
    pub(crate) fn seat_of(&self, whom: Whom) -> Option<Seat> {
        let is_them = |&(seat, it): &(Seat, &PlannedSeat)| match whom.who {
            Some(who) => it.who == who,
            None => seat == whom.seat,
        };
        self.seats().find(is_them).map(|(seat, _)| seat)
    }

    pub(crate) fn face(&self, seat: Seat) -> Creature {
        faces::shown(&self.entrants(), seat)
    }

    pub(crate) fn wearer(&self, face: Creature) -> Option<Seat> {
        Seat::all(self.seats.len()).find(|&seat: &Seat| self.face(seat) == face)
    }

    /// `wanted` if nobody has it, or else the first that nobody has.
    pub(crate) fn free_face(&self, wanted: Option<Creature>) -> Option<Creature> {
        wanted.into_iter().chain(Creature::ALL).find(|&face: &Creature| self.wearer(face).is_none())
    }

    /// With all that being little implies.
    pub(crate) fn advantage(&self, seat: Seat) -> AdvantageRequest {
        self.seats
            .get(seat.index())
            .map(|it: &PlannedSeat| it.advantage.in_full(self.is_team()))
            .unwrap_or_default()
    }

    pub(crate) fn bare_garden(&self, seat: Seat) -> Position {
        self.advantage(seat).bare_garden(self.plot())
    }
}
