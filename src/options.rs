//! The game that the command line or a link asks for. A front end asks about whatever is left open.

use std::path::PathBuf;

use crate::{
    bots::{HeadStartTooLarge, Steps},
    net::RoomLink,
    plan::{GameSettings, Plan, PlannedSeat},
    record::SavedGame,
    rules::{
        AdvantageRequest, BadRoster, Creature, Day, Entrant, GardenSize, Plot, RabbitChoice,
        Roster, SeatRequest, Seating, Seed,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GameOptions {
    pub(crate) game: WantedGame,
    /// Where to keep the record, in place of the automatic save.
    pub(crate) record_to: Option<PathBuf>,
    /// A link is one game, and changes nothing that is remembered.
    pub(crate) from_link: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WantedGame {
    New(NewGame),
    /// With who plays it, if they were named.
    Daily(Day, Option<Entrant>),
    Resume(Box<SavedGame>),
    Join(RoomLink),
}

impl Default for WantedGame {
    fn default() -> Self {
        Self::New(NewGame::default())
    }
}

impl From<WantedGame> for GameOptions {
    fn from(game: WantedGame) -> Self {
        Self { game, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NewGame {
    /// With no seats unless they were given, in which case it is whole.
    pub(crate) plan: Plan,
    /// Whether the plan's garden is settled.
    pub(crate) has_garden: bool,
    pub(crate) seed: Option<Seed>,
}

impl NewGame {
    pub(crate) fn has_seats(&self) -> bool {
        !self.plan.seats.is_empty()
    }

    /// With whatever it leaves open taken from `usual`.
    pub(crate) fn over(&self, mut usual: Plan) -> Plan {
        if self.has_seats() {
            return self.plan.clone();
        }
        if self.has_garden {
            usual.settings = usual.settings.with_plot(&self.plan.plot());
        }
        usual.settings.real_dice |= self.plan.settings.real_dice;
        usual.settings.team = self.plan.settings.team.or(usual.settings.team);
        usual
    }
}

/// The options of a set-up, each well formed but not yet checked against the others.
#[derive(Debug, Default)]
pub(crate) struct Asked {
    pub(crate) size: Option<GardenSize>,
    pub(crate) garden: Option<Plot>,
    pub(crate) seating: Seating,
    pub(crate) seed: Option<Seed>,
    pub(crate) real_dice: bool,
    pub(crate) team: Option<RabbitChoice>,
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
    pub(crate) fn checked(self) -> Result<WantedGame, BadOptions> {
        match self.daily {
            Some(day) => Ok(WantedGame::Daily(day, self.daily_player()?)),
            None => self.new_game().map(WantedGame::New),
        }
    }

    pub(crate) fn new_game(self) -> Result<NewGame, BadOptions> {
        let Self { size, garden, seating, seed, real_dice, team, .. } = self;
        if size.is_some() && garden.is_some() {
            return Err(BadOptions::SizeAndGarden);
        }
        let roster: Option<Roster> = seating.roster().map_err(BadOptions::Roster)?;
        if let Some(roster) = &roster {
            Roster::check_count(roster.len(), team.is_some()).map_err(BadOptions::Roster)?;
        }
        let plot: Option<Plot> = garden.or(size.map(Plot::from));
        let mut plan: Plan = Plan::default();
        plan.settings =
            GameSettings { real_dice, team, ..plan.settings.with_plot(&plot.unwrap_or_default()) };
        for (entrant, &advantage) in
            roster.as_deref().into_iter().flatten().zip(seating.advantages())
        {
            if advantage.head_start > 0 {
                let steps: Steps =
                    Steps::of(&advantage.in_full(team.is_some()).bare_garden(plan.plot()));
                steps.check(advantage.head_start).map_err(BadOptions::HeadStart)?;
            }
            plan.seats.push(PlannedSeat::named(entrant.clone(), advantage));
        }
        Ok(NewGame { plan, has_garden: plot.is_some() || roster.is_some(), seed })
    }

    fn daily_player(&self) -> Result<Option<Entrant>, BadOptions> {
        let has_more = self.size.is_some()
            || self.garden.is_some()
            || self.seed.is_some()
            || self.real_dice
            || self.team.is_some()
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
