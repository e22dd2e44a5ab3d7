//! The plan that the set-up's controls show, at this screen or in a room, and the edit that each
//! of them makes.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    net::Rights,
    plan::{Edit, GameSettings, Plan, SeatChange, Whom},
    rules::{
        AdvantageRequest, BadPlot, GardenSize, Level, Name, Plot, Position, RabbitChoice, Roster,
        Seat,
    },
    window::{
        session::{LaunchOptions, Visit},
        state::{Settings, intent::SetUp},
    },
};

#[derive(Deref)]
pub(crate) struct Draft {
    #[deref]
    plan: Plan,
    /// In a room.
    rights: Option<Rights>,
    /// Those that a newcomer to a room may not have.
    pub(super) names_taken: Vec<Name>,
}

#[derive(SystemParam)]
pub(crate) struct Planned<'w> {
    options: Res<'w, LaunchOptions>,
    settings: Res<'w, Settings>,
    visit: Option<Res<'w, Visit>>,
}

impl Planned<'_> {
    pub(crate) fn draft(&self) -> Draft {
        Draft::of(&self.options, &self.settings, self.visit.as_deref())
    }
}

impl Draft {
    pub(super) fn of(options: &LaunchOptions, settings: &Settings, visit: Option<&Visit>) -> Self {
        match visit {
            Some(visit) => Self {
                plan: visit.plan().with_faces_pinned(),
                rights: Some(visit.rights()),
                names_taken: visit.names_taken(),
            },
            None => Self {
                plan: options.plan_over(&settings.usual),
                rights: None,
                names_taken: Vec::new(),
            },
        }
    }

    pub(crate) fn is_of_a_room(&self) -> bool {
        self.rights.is_some()
    }

    /// For a control. A room's seats move up as people leave, and these stay put.
    pub(crate) fn control_of(&self, seat: Seat) -> Whom {
        if self.is_of_a_room() { self.whom(seat) } else { seat.into() }
    }

    /// `None` for a control that changes no plan. `most` is a bare garden's largest head start, if that is known.
    pub(super) fn edit_for(
        &self,
        intent: SetUp,
        most: impl Fn(&Position) -> Option<u8>,
    ) -> Result<Option<Edit>, BadPlot> {
        let garden = |plot: Plot| Edit::Settings(self.settings.with_plot(&plot));
        let advantage = |whom: Whom| self.advantage_of(whom);
        let way = |team: Option<RabbitChoice>| {
            let at_once: bool = self.settings.at_once && team.is_none();
            let settings: GameSettings =
                GameSettings { team, at_once, ..self.settings.with_plot(&self.plot()) };
            (team != self.settings.team).then_some(Edit::Settings(settings))
        };
        Ok(Some(match intent {
            SetUp::Race => return Ok(way(None)),
            SetUp::Team => return Ok(way(Some(self.settings.team.unwrap_or_default()))),
            SetUp::Rabbit(appetite) => return Ok(way(Some(RabbitChoice::Appetite(appetite)))),
            SetUp::Size(size) => garden(size.into()),
            SetUp::Resize(by) => garden(self.resized(by).unwrap_or(self.settings.size).into()),
            SetUp::Dig(square) => garden(self.plot().toggled(square)?),
            SetUp::RealDice => Edit::Settings(GameSettings {
                real_dice: !self.settings.real_dice,
                ..self.settings.with_plot(&self.plot())
            }),
            SetUp::AtOnce => Edit::Settings(GameSettings {
                at_once: !self.settings.at_once,
                ..self.settings.with_plot(&self.plot())
            }),
            // In a room it is always named, so that nobody's face changes when a seat before it goes.
            SetUp::AddSeat if self.is_of_a_room() => {
                Edit::Add { name: None, bot: Some(Level::Medium), face: self.free_face(None) }
            }
            SetUp::AddSeat => Edit::Add { name: None, bot: None, face: None },
            SetUp::RemoveSeat(whom) => Edit::Remove(whom),
            SetUp::Player(whom, None) if self.is_a_computer(whom) => Edit::MakePerson(whom),
            SetUp::Player(whom, level) => {
                Edit::Change(SeatChange { level, ..SeatChange::of(whom) })
            }
            SetUp::Computer(whom) if self.is_a_computer(whom) => return Ok(None),
            SetUp::Computer(whom) => {
                Edit::Change(SeatChange { level: Some(Level::Medium), ..SeatChange::of(whom) })
            }
            SetUp::Little(whom) => Edit::Change(SeatChange {
                little: Some(!advantage(whom).little),
                ..SeatChange::of(whom)
            }),
            SetUp::Seedlings(whom) => Edit::Change(SeatChange {
                seedlings: Some(!advantage(whom).seedlings),
                ..SeatChange::of(whom)
            }),
            SetUp::Face(whom, face) => {
                Edit::Change(SeatChange { face: Some(face), ..SeatChange::of(whom) })
            }
            SetUp::Fence(whom) => Edit::Change(SeatChange {
                fence: Some(!advantage(whom).fence),
                ..SeatChange::of(whom)
            }),
            SetUp::HeadStart(whom, by) => {
                let now: AdvantageRequest = advantage(whom);
                let most: u8 = most(&now.bare_garden(self.plot())).unwrap_or(u8::MAX);
                let moved: u8 = now.head_start.min(most).saturating_add_signed(by).min(most);
                Edit::Change(SeatChange { head_start: Some(moved), ..SeatChange::of(whom) })
            }
            SetUp::Choose(_) | SetUp::Rename(_) | SetUp::AcceptName => return Ok(None),
        }))
    }

    pub(crate) fn allows(&self, intent: SetUp) -> bool {
        let edit: Option<Edit> = match intent {
            SetUp::Resize(by) if self.resized(by).is_none() => return false,
            SetUp::AtOnce if self.is_team() => return false,
            SetUp::AddSeat if self.seats.len() == Roster::MOST => return false,
            SetUp::RemoveSeat(_) if !self.is_of_a_room() => {
                return self.seats.len() > self.fewest_seats();
            }
            SetUp::Little(whom) if self.is_a_computer(whom) => return false,
            SetUp::Fence(whom) if self.comes_of_being_little(whom).fence => return false,
            SetUp::Seedlings(whom) if self.comes_of_being_little(whom).seedlings => return false,
            SetUp::Rename(whom) => Some(Edit::Change(SeatChange::of(whom))),
            // Whoever may dig is told why a pond does not fit.
            SetUp::Dig(_) => Some(Edit::Settings(self.settings.clone())),
            _ => self.edit_for(intent, |_| None).unwrap_or_default(),
        };
        self.rights
            .as_ref()
            .zip(edit)
            .is_none_or(|(rights, edit)| rights.check(self, &edit).is_ok())
    }

    fn advantage_of(&self, whom: Whom) -> AdvantageRequest {
        self.seat_of(whom).map(|seat: Seat| self.advantage(seat)).unwrap_or_default()
    }

    fn comes_of_being_little(&self, whom: Whom) -> AdvantageRequest {
        let little: bool = self.advantage_of(whom).little;
        AdvantageRequest { little, ..default() }.in_full(self.is_team())
    }

    fn resized(&self, by: i8) -> Option<GardenSize> {
        (i64::from(self.settings.size.side()) + i64::from(by)).try_into().ok()
    }

    fn is_a_computer(&self, whom: Whom) -> bool {
        self.seat_of(whom).is_some_and(|seat: Seat| self.seats[seat.index()].entrant.bot.is_some())
    }
}
