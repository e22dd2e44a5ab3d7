//! The game that is being set up, at this screen or in a room, and what may be changed in it from here.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Invitation, Solving, Visit, resized};
use crate::{
    bots::Steps,
    net::LARGEST_SIDE,
    rules::{AdvantageRequest, Creature, Entrant, Plot, Position, Roster, Seat, faces},
    window::state::{Settings, UsualGame, intent::SetUp},
};

pub(crate) struct Draft {
    pub(crate) plot: Plot,
    pub(crate) real_dice: bool,
    /// A room may have fewer than two.
    pub(crate) entrants: Vec<Entrant>,
    advantages: Vec<AdvantageRequest>,
    room: Option<Rights>,
}

struct Rights {
    may_host: bool,
    own_seats: Vec<Seat>,
}

#[derive(SystemParam)]
pub(crate) struct Planned<'w> {
    invitation: Res<'w, Invitation>,
    settings: Res<'w, Settings>,
    visit: Option<Res<'w, Visit>>,
}

impl Planned<'_> {
    pub(crate) fn draft(&self) -> Draft {
        Draft::of(&self.invitation.over(&self.settings.usual), self.visit.as_deref())
    }
}

impl Draft {
    pub(super) fn of(usual: &UsualGame, visit: Option<&Visit>) -> Self {
        let Some(visit) = visit else {
            let advantages =
                Seat::all(usual.gardeners.len()).map(|seat| usual.advantage(seat)).collect();
            let entrants = usual.gardeners.to_vec();
            return Self {
                plot: usual.plot(),
                real_dice: usual.real_dice,
                entrants,
                advantages,
                room: None,
            };
        };
        let (settings, seats) = (visit.settings().cloned().unwrap_or_default(), visit.seats());
        Self {
            plot: settings.plot().unwrap_or_default(),
            real_dice: settings.real_dice,
            entrants: seats.iter().take(Roster::MOST).map(|seat| seat.entrant.clone()).collect(),
            advantages: seats.iter().map(|seat| seat.advantage()).collect(),
            room: Some(Rights {
                may_host: visit.may_host(),
                own_seats: visit.own_seats().to_vec(),
            }),
        }
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Entrant)> {
        Seat::all(self.entrants.len()).zip(&self.entrants)
    }

    pub(crate) fn face(&self, seat: Seat) -> Creature {
        faces::shown(&self.entrants, seat)
    }

    pub(crate) fn wearer(&self, face: Creature) -> Option<Seat> {
        Seat::all(self.entrants.len()).find(|&seat| self.face(seat) == face)
    }

    pub(crate) fn advantage(&self, seat: Seat) -> AdvantageRequest {
        self.advantages.get(seat.index()).copied().unwrap_or_default()
    }

    pub(crate) fn bare_garden(&self, seat: Seat) -> Position {
        Position::empty(self.plot).fenced_if(self.advantage(seat).fence)
    }

    pub(super) fn head_start_moved(&self, seat: Seat, by: i8, solving: &Solving) -> u8 {
        let most = solving.steps(&self.bare_garden(seat)).map_or(u8::MAX, Steps::most);
        self.advantage(seat).head_start.min(most).saturating_add_signed(by).min(most)
    }

    pub(crate) fn allows(&self, intent: SetUp) -> bool {
        let size_after = |by: i8| resized(self.plot.size(), by);
        let Some(Rights { may_host, ref own_seats }) = self.room else {
            return match intent {
                SetUp::RemoveSeat(_) => self.entrants.len() > Roster::FEWEST,
                SetUp::Resize(by) => size_after(by).is_some(),
                _ => true,
            };
        };
        let is_bot =
            |seat: Seat| self.entrants.get(seat.index()).is_some_and(|it| it.bot.is_some());
        let is_ours = |seat: Seat| may_host || own_seats.contains(&seat);
        match intent {
            SetUp::Choose(_) | SetUp::AcceptName => true,
            SetUp::Rename(seat) | SetUp::RemoveSeat(seat) => is_ours(seat),
            SetUp::Face(seat, face) => {
                let is_free = self.wearer(face).is_none_or(|wearer| wearer == seat);
                is_ours(seat) && is_free && (face != Creature::Nancy || is_bot(seat))
            }
            SetUp::Player(seat, level) => is_ours(seat) && level.is_some() == is_bot(seat),
            SetUp::Resize(by) => {
                may_host && size_after(by).is_some_and(|it| it.side() <= LARGEST_SIDE)
            }
            SetUp::AddSeat => may_host && self.entrants.len() < Roster::MOST,
            SetUp::Size(_)
            | SetUp::Dig(_)
            | SetUp::RealDice
            | SetUp::Fence(_)
            | SetUp::HeadStart(..) => may_host,
        }
    }
}
