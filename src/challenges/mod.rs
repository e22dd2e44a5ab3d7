//! Games that the game sets: Nancy's tour and the garden of the day. Each is an ordinary race of
//! one person and one computer on the same dice.

mod daily;
#[cfg(test)]
pub(crate) mod tests;
mod tips;
mod tour;

use crate::rules::{
    Challenge, Creature, Day, Entrant, GameKind, Level, Name, Plot, Roster, Seat, Seed, Setup,
    TourGarden,
};
pub(crate) use tips::Tip;
pub(crate) use tour::Season;

/// About when the last record was written that does not state its challenge.
const UNSTATED_UNTIL: &str = "2026-12-30";

impl Challenge {
    /// For a record that does not state its challenge: the one with this garden, seed and rival.
    pub(crate) fn recognise(setup: &Setup) -> Option<Self> {
        let player: &Entrant = &setup.roster[Self::seat().index()];
        if !Self::could_be(setup) {
            return None;
        }
        // A garden of the day comes round again, so it is taken to be the nearest.
        let then: Day = UNSTATED_UNTIL.parse().expect("it is a date");
        let daily: Option<Self> = daily::day_of(setup.seed, then).map(Self::Daily);
        TourGarden::all().map(Self::Tour).chain(daily).find(|challenge: &Self| {
            let Setup { kind, seed, .. } = *setup;
            challenge.unstated_seed() == seed
                && Setup { kind, seed, ..challenge.setup(player, &Name::nancy()) } == *setup
        })
    }

    /// Whether it has what every challenge has: a person against one computer, on the same dice.
    pub(crate) fn could_be(setup: &Setup) -> bool {
        setup.same_dice
            && matches!(&setup.roster[..], [player, rival] if player.bot.is_none() && rival.bot.is_some())
    }

    /// The person has [`Self::seat`], and the seed lets them go first. `nancy` is her name in their language.
    pub(crate) fn setup(self, player: &Entrant, nancy: &Name) -> Setup {
        let entrants: Vec<Entrant> = vec![player.clone(), self.rival_for(player, nancy)];
        let roster: Roster = entrants.try_into().expect("the rival gives way");
        Setup {
            kind: GameKind::Challenge(self),
            same_dice: true,
            ..Setup::new(self.plot(), roster, self.ground().1)
        }
    }

    /// Whether finishing it earns stars. A day's garden counts past midnight, and a day early for
    /// a link from further east.
    pub(crate) fn counts_on(self, today: Day) -> bool {
        match self {
            Self::Tour(_) => true,
            Self::Daily(day) => (today.after(-1)..=today.after(1)).contains(&day),
        }
    }

    /// Its day, if it is the garden of any day but today.
    pub(crate) fn other_day(self, today: Day) -> Option<Day> {
        match self {
            Self::Daily(day) if day != today => Some(day),
            _ => None,
        }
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

    /// The seed that it has in a record that does not state it.
    fn unstated_seed(self) -> Seed {
        match self {
            Self::Tour(garden) => garden.first_seed(),
            Self::Daily(day) => daily::ground(day).1,
        }
    }

    fn rival(self) -> (Level, Creature) {
        match self {
            Self::Tour(garden) => garden.season().rival(),
            Self::Daily(_) => (Level::Hard, Creature::Nancy),
        }
    }

    /// With a name and a face that `player` does not have.
    fn rival_for(self, player: &Entrant, nancy: &Name) -> Entrant {
        let (level, face) = self.rival();
        let face = if player.face == Some(face) { Creature::Owl } else { face };
        let ready_made = Roster::spare_name(face as usize, std::slice::from_ref(&player.name));
        let nancy =
            Name::typed(nancy.as_str(), [&player.name]).ok().filter(|_| face == Creature::Nancy);
        Entrant { name: nancy.unwrap_or(ready_made), bot: Some(level), face: Some(face) }
    }
}
