//! Who sits where.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{BadLevel, BadName, Creature, Level, Name, Seat, faces};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) bot: Option<Level>,
    /// What was chosen. [`Roster::face`] is what is shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) face: Option<Creature>,
}

impl Entrant {
    pub(crate) fn person(name: Name) -> Self {
        Self { name, bot: None, face: None }
    }
}

/// A seat as the command line or a link asks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SeatRequest {
    Person(Name),
    Bot(Level),
    NamedBot(Level, Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadBot {
    Level(BadLevel),
    Name(BadName),
}

impl SeatRequest {
    /// Reads `LEVEL` or `LEVEL:NAME`.
    pub(crate) fn bot(text: &str) -> Result<Self, BadBot> {
        let level = |text: &str| text.parse().map_err(BadBot::Level);
        Ok(match text.split_once(':') {
            Some((key, name)) => Self::NamedBot(level(key)?, name.parse().map_err(BadBot::Name)?),
            None => Self::Bot(level(text)?),
        })
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) | Self::NamedBot(_, name) => Some(name),
            Self::Bot(_) => None,
        }
    }

    fn level(&self) -> Option<Level> {
        match *self {
            Self::Bot(level) | Self::NamedBot(level, _) => Some(level),
            Self::Person(_) => None,
        }
    }
}

/// One to ten entrants with different names and faces, by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Entrant>")]
pub(crate) struct Roster(Vec<Entrant>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadRoster {
    Count(usize),
    SameName(Name),
    SameFace(Creature),
    PersonAsNancy(Name),
    /// Given before any seat, or for a seat that has one.
    StrayFace(Creature),
}

impl Roster {
    /// In a race.
    pub(crate) const FEWEST: usize = 2;
    pub(crate) const MOST: usize = 10;

    /// Seats the requests in order, giving each unnamed bot a ready-made name that nobody has.
    pub(crate) fn seating(requests: &[SeatRequest]) -> Result<Self, BadRoster> {
        Self::check_count(requests.len(), true)?;
        let mut taken: Vec<Name> = requests.iter().filter_map(SeatRequest::name).cloned().collect();
        let entrant = |(index, request): (usize, &SeatRequest)| {
            let name = request.name().cloned().unwrap_or_else(|| Self::spare_name(index, &taken));
            taken.push(name.clone());
            Entrant { name, bot: request.level(), face: None }
        };
        requests.iter().enumerate().map(entrant).collect::<Vec<Entrant>>().try_into()
    }

    /// The ready-made name of the seat at `index`, or the next one that is not `taken`.
    pub(crate) fn spare_name(index: usize, taken: &[Name]) -> Name {
        let mut names = Name::ready_made();
        names.rotate_left(index % Self::MOST);
        let spare = names.iter().position(|name| !taken.iter().any(|other| other.reads_like(name)));
        names[spare.unwrap_or_default()].clone()
    }

    pub(crate) fn fewest(is_team: bool) -> usize {
        if is_team { 1 } else { Self::FEWEST }
    }

    pub(crate) fn check_count(seats: usize, is_team: bool) -> Result<(), BadRoster> {
        let is_legal: bool = (Self::fewest(is_team)..=Self::MOST).contains(&seats);
        is_legal.then_some(()).ok_or(BadRoster::Count(seats))
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Entrant)> {
        Seat::all(self.0.len()).zip(&self.0)
    }
}

impl TryFrom<Vec<Entrant>> for Roster {
    type Error = BadRoster;

    fn try_from(entrants: Vec<Entrant>) -> Result<Self, BadRoster> {
        Self::check_count(entrants.len(), true)?;
        for (index, entrant) in entrants.iter().enumerate() {
            if entrants[..index].iter().any(|earlier| earlier.name == entrant.name) {
                return Err(BadRoster::SameName(entrant.name.clone()));
            }
        }
        faces::check(&entrants)?;
        Ok(Self(entrants))
    }
}

impl Deref for Roster {
    type Target = [Entrant];

    fn deref(&self) -> &[Entrant] {
        &self.0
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
    fn a_bot_may_be_given_a_name() {
        let requests = ["Hard:Dr: Who", "easy"].map(|text| SeatRequest::bot(text).unwrap());
        let roster = Roster::seating(&requests).unwrap();
        assert_eq!((roster[0].name.as_str(), roster[0].bot), ("Dr: Who", Some(Level::Hard)));
        assert_eq!(SeatRequest::bot("hard:"), Err(BadBot::Name(BadName::Empty)));
        assert_eq!(SeatRequest::bot("Ann:hard"), Err(BadBot::Level(BadLevel)));
    }

    #[test]
    fn a_race_needs_two_to_ten_different_names_and_a_team_may_have_one() {
        assert_eq!(Roster::check_count(1, false), Err(BadRoster::Count(1)));
        assert_eq!(Roster::check_count(1, true), Ok(()));
        assert_eq!(Roster::seating(&[]), Err(BadRoster::Count(0)));
        let crowd = vec![SeatRequest::Bot(Level::Hard); 11];
        assert_eq!(Roster::seating(&crowd), Err(BadRoster::Count(11)));
        let twice = Roster::seating(&[person("a"), person(" a ")]);
        assert_eq!(twice, Err(BadRoster::SameName("a".parse().unwrap())));
    }
}
