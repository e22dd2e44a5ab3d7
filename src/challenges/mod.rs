//! Games that the game sets: Nancy's tour and the garden of the day. Each is an ordinary set-up for
//! one person and one computer on the same dice, so a record alone says which it is.

mod daily;
mod day;
mod stars;
#[cfg(test)]
pub(crate) mod tests;
mod tour;

use crate::rules::{Creature, Entrant, Level, Name, Plot, Roster, Seat, Seed, Setup};
pub(crate) use day::{BadDay, Day};
pub(crate) use stars::Stars;
pub(crate) use tour::{Season, TourGarden};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    Tour(TourGarden),
    Daily(Day),
}

impl Challenge {
    /// A garden of the day comes round again, so this takes the day that is nearest to `today`.
    pub(crate) fn of(setup: &Setup, today: Day) -> Option<Self> {
        let player = &setup.roster[Self::seat().index()];
        let daily = daily::day_of(setup.seed, today).map(Self::Daily);
        let is_it = |challenge: &Self| {
            challenge.ground().1 == setup.seed && challenge.setup(player) == *setup
        };
        let could_be = setup.same_dice && player.bot.is_none();
        TourGarden::all().map(Self::Tour).chain(daily).filter(|_| could_be).find(is_it)
    }

    /// The same, but a day that was `asked` for keeps its date, however far away it is.
    pub(crate) fn asked_or_of(asked: Option<Self>, setup: &Setup, today: Day) -> Option<Self> {
        let as_asked = match asked {
            Some(Self::Daily(day)) => Self::of(setup, day).filter(|&it| Some(it) == asked),
            _ => None,
        };
        as_asked.or_else(|| Self::of(setup, today))
    }

    /// The person has [`Self::seat`], and the seed lets them go first.
    pub(crate) fn setup(self, player: &Entrant) -> Setup {
        let (plot, seed) = (self.plot(), self.ground().1);
        let roster = Roster::try_from(vec![player.clone(), self.rival_for(player)]);
        Setup { same_dice: true, ..Setup::new(plot, roster.expect("the rival gives way"), seed) }
    }

    pub(crate) fn seat() -> Seat {
        Seat::default()
    }

    pub(crate) fn plot(self) -> Plot {
        self.ground().0.parse().expect("a test plays every garden")
    }

    fn ground(self) -> (&'static str, Seed) {
        match self {
            Self::Tour(garden) => garden.ground(),
            Self::Daily(day) => daily::ground(day),
        }
    }

    fn rival(self) -> (Level, Creature) {
        match self {
            Self::Tour(garden) => garden.season().rival(),
            Self::Daily(_) => (Level::Hard, Creature::Nancy),
        }
    }

    /// With a name and a face that `player` does not have.
    fn rival_for(self, player: &Entrant) -> Entrant {
        let (level, face) = self.rival();
        let face = if player.face == Some(face) { Creature::Owl } else { face };
        let ready_made = Roster::spare_name(face as usize, std::slice::from_ref(&player.name));
        // A record is the same in every language, so her name is not translated.
        let nancy = Name::typed("Nancy", [&player.name]).ok().filter(|_| face == Creature::Nancy);
        Entrant { name: nancy.unwrap_or(ready_made), bot: Some(level), face: Some(face) }
    }
}
