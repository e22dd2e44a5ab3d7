//! What is settled before a match: who sits where, the size and the seed.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{GardenSize, Name};

/// A place at the table, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Seat(u8);

impl Seat {
    pub(crate) fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..seats.min(Roster::MOST) as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The seat that plays `turns` turns after this one.
    pub(crate) fn after(self, turns: usize, seats: usize) -> Self {
        Self(((self.index() + turns) % seats) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Seed(pub(crate) u32);

#[derive(Debug, Error, PartialEq)]
#[error("a seed is a whole number from 0 to {}", u32::MAX)]
pub(crate) struct BadSeed;

impl TryFrom<i64> for Seed {
    type Error = BadSeed;

    fn try_from(number: i64) -> Result<Self, BadSeed> {
        number.try_into().map(Self).map_err(|_| BadSeed)
    }
}

impl FromStr for Seed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        text.trim().parse().map(Self).map_err(|_| BadSeed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// How well a computer gardener plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Debug, Error, PartialEq)]
#[error("a bot is easy, medium or hard")]
pub(crate) struct BadLevel;

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl FromStr for Level {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<Self, BadLevel> {
        let is_named = |level: &Self| level.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(BadLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) bot: Option<Level>,
}

/// A seat as the command line or a link asks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SeatRequest {
    Person(Name),
    Bot(Level),
}

/// Two to ten entrants with different names, by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Entrant>")]
pub(crate) struct Roster(Vec<Entrant>);

#[derive(Debug, Error, PartialEq)]
pub(crate) enum BadRoster {
    #[error("a game takes {} to {} gardeners, not {}", Roster::FEWEST, Roster::MOST, .0)]
    Count(usize),
    #[error("two gardeners are called {0}; each needs a name of their own")]
    SameName(Name),
}

impl Roster {
    pub(crate) const FEWEST: usize = 2;
    pub(crate) const MOST: usize = 10;

    /// Seats the requests in order, giving each bot a ready-made name that nobody has.
    pub(crate) fn seating(requests: &[SeatRequest]) -> Result<Self, BadRoster> {
        Self::check_count(requests.len())?;
        let person = |request: &SeatRequest| match request {
            SeatRequest::Person(name) => Some(name.clone()),
            SeatRequest::Bot(_) => None,
        };
        let mut taken: Vec<Name> = requests.iter().filter_map(person).collect();
        let entrant = |(index, request): (usize, &SeatRequest)| match request {
            SeatRequest::Person(name) => Entrant { name: name.clone(), bot: None },
            SeatRequest::Bot(level) => {
                let name = Self::spare_name(index, &taken);
                taken.push(name.clone());
                Entrant { name, bot: Some(*level) }
            }
        };
        requests.iter().enumerate().map(entrant).collect::<Vec<Entrant>>().try_into()
    }

    /// The ready-made name of the seat at `index`, or the next one that is not `taken`.
    pub(crate) fn spare_name(index: usize, taken: &[Name]) -> Name {
        let mut names = Name::ready_made();
        names.rotate_left(index % Self::MOST);
        let spare = names.iter().position(|name| !taken.contains(name));
        names[spare.unwrap_or_default()].clone()
    }

    pub(crate) fn check_count(seats: usize) -> Result<(), BadRoster> {
        (Self::FEWEST..=Self::MOST).contains(&seats).then_some(()).ok_or(BadRoster::Count(seats))
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Entrant)> {
        Seat::all(self.0.len()).zip(&self.0)
    }
}

impl TryFrom<Vec<Entrant>> for Roster {
    type Error = BadRoster;

    fn try_from(entrants: Vec<Entrant>) -> Result<Self, BadRoster> {
        Self::check_count(entrants.len())?;
        for (index, entrant) in entrants.iter().enumerate() {
            if entrants[..index].iter().any(|earlier| earlier.name == entrant.name) {
                return Err(BadRoster::SameName(entrant.name.clone()));
            }
        }
        Ok(Self(entrants))
    }
}

impl Deref for Roster {
    type Target = [Entrant];

    fn deref(&self) -> &[Entrant] {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) size: GardenSize,
    pub(crate) roster: Roster,
    pub(crate) seed: Seed,
    /// People roll their own dice and enter them.
    pub(crate) real_dice: bool,
}

#[cfg(test)]
impl Setup {
    /// People with the ready-made names.
    pub(crate) fn of_people(size: i64, seats: usize, seed: u32) -> Self {
        let people = Name::ready_made().map(SeatRequest::Person);
        Self {
            size: size.try_into().expect("a legal size"),
            roster: Roster::seating(&people[..seats]).expect("a legal number of seats"),
            seed: Seed(seed),
            real_dice: false,
        }
    }

    pub(crate) fn of_bots(size: i64, levels: &[Level], seed: u32) -> Self {
        let bots: Vec<SeatRequest> = levels.iter().copied().map(SeatRequest::Bot).collect();
        let roster = Roster::seating(&bots).expect("a legal number of seats");
        Self { roster, ..Self::of_people(size, levels.len(), seed) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn person(name: &str) -> SeatRequest {
        SeatRequest::Person(name.parse().unwrap())
    }

    #[test]
    fn a_bot_never_takes_a_name_that_a_person_chose() {
        let bot = SeatRequest::Bot(Level::Easy);
        let roster = Roster::seating(&[bot.clone(), bot, person("Poppy")]).unwrap();
        let names: Vec<&str> = roster.iter().map(|entrant| entrant.name.as_str()).collect();
        assert_eq!(names, ["Basil", "Hazel", "Poppy"]);
    }

    #[test]
    fn a_roster_needs_two_to_ten_different_names() {
        assert_eq!(Roster::seating(&[person("a")]), Err(BadRoster::Count(1)));
        let crowd = vec![SeatRequest::Bot(Level::Hard); 11];
        assert_eq!(Roster::seating(&crowd), Err(BadRoster::Count(11)));
        let twice = Roster::seating(&[person("a"), person(" a ")]);
        assert_eq!(twice, Err(BadRoster::SameName("a".parse().unwrap())));
    }
}
