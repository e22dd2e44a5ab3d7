//! The game that the command line or a link asks for. A front end asks about whatever is left open.

use std::path::PathBuf;

use crate::{
    bots::{self, HeadStartTooLarge},
    challenges::Day,
    net::RoomLink,
    record::SavedGame,
    rules::{
        AdvantageRequest, Advantages, BadRoster, Creature, Entrant, GardenSize, Plot, Roster,
        SeatRequest, Seating, Seed,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GameOptions {
    /// Always there if `roster` is.
    pub(crate) plot: Option<Plot>,
    pub(crate) roster: Option<Roster>,
    /// Of `roster`'s seats.
    pub(crate) advantages: Advantages,
    pub(crate) seed: Option<Seed>,
    pub(crate) real_dice: bool,
    /// In place of all the above, with who plays it if they were named.
    pub(crate) daily: Option<(Day, Option<Entrant>)>,
    pub(crate) resume: Option<SavedGame>,
    /// In place of everything else.
    pub(crate) join: Option<RoomLink>,
    /// Where to keep the record, in place of the automatic save.
    pub(crate) record_to: Option<PathBuf>,
    /// A link is one game, and changes nothing that is remembered.
    pub(crate) from_link: bool,
}

/// The options of a set-up, each well formed but not yet checked against the others.
#[derive(Debug, Default)]
pub(crate) struct Asked {
    pub(crate) size: Option<GardenSize>,
    pub(crate) garden: Option<Plot>,
    pub(crate) seating: Seating,
    pub(crate) seed: Option<Seed>,
    pub(crate) real_dice: bool,
    pub(crate) daily: Option<Day>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BadOptions {
    Roster(BadRoster),
    SizeAndGarden,
    HeadStart(HeadStartTooLarge),
    /// The day settles everything but one person's name and face.
    DailyAndMore,
}

impl Asked {
    pub(crate) fn checked(self) -> Result<GameOptions, BadOptions> {
        if let Some(day) = self.daily {
            let daily = Some((day, self.daily_player()?));
            return Ok(GameOptions { daily, ..GameOptions::default() });
        }
        let Self { size, garden, seating, seed, real_dice, .. } = self;
        if size.is_some() && garden.is_some() {
            return Err(BadOptions::SizeAndGarden);
        }
        let roster = seating.roster().map_err(BadOptions::Roster)?;
        let plot = garden.or(size.map(Plot::from)).or(roster.is_some().then(Plot::default));
        let advantages = bots::grant(plot.unwrap_or_default(), seating.advantages());
        let advantages = advantages.map_err(BadOptions::HeadStart)?;
        Ok(GameOptions { plot, roster, advantages, seed, real_dice, ..GameOptions::default() })
    }

    fn daily_player(&self) -> Result<Option<Entrant>, BadOptions> {
        let has_more = self.size.is_some()
            || self.garden.is_some()
            || self.seed.is_some()
            || self.real_dice
            || self.seating.advantages().iter().any(|it| *it != AdvantageRequest::default());
        match self.seating.seats().collect::<Vec<_>>()[..] {
            _ if has_more => Err(BadOptions::DailyAndMore),
            [] => Ok(None),
            [(SeatRequest::Person(name), Some(Creature::Nancy))] => {
                Err(BadOptions::Roster(BadRoster::PersonAsNancy(name.clone())))
            }
            [(SeatRequest::Person(name), face)] => {
                Ok(Some(Entrant { face, ..Entrant::person(name.clone()) }))
            }
            _ => Err(BadOptions::DailyAndMore),
        }
    }
}
