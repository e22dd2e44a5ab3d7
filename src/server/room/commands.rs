//! What each command would add to a room's log.

use std::{collections::HashMap, ops::RangeInclusive};

use bevy_rand::prelude::WyRand;

use super::{Arrangement, Change, Room, TokenHash};
use crate::{
    bots::{RabbitOdds, Steps},
    game::Action,
    net::{Command, CommandKind, Presence, Rejection, Rights, Scoresheet, SeatState},
    plan::Edit,
    rules::{Position, Seat},
};

/// What a start needs that takes too long to work out while the room waits.
#[derive(Default)]
pub(crate) struct WorkedOut {
    /// By bare garden.
    pub(crate) head_starts: HashMap<Position, Steps>,
    /// With the gardens that they hold for.
    pub(crate) odds: Option<(Vec<Position>, RabbitOdds)>,
}

/// All that a command is judged by, apart from the room.
pub(crate) struct Context<'a> {
    pub(crate) by: TokenHash,
    pub(crate) presence: &'a Presence,
    pub(crate) worked_out: &'a WorkedOut,
    pub(crate) chance: WyRand,
}

#[derive(Debug, PartialEq)]
pub(crate) enum NotDone {
    Refused(Rejection),
    /// It can be tried again once this garden's have been worked out, which may take a while.
    NeedsHeadStarts(Box<Position>),
    /// Likewise for the rabbit's odds in these gardens.
    NeedsOdds(Vec<Position>),
}

impl From<Rejection> for NotDone {
    fn from(rejection: Rejection) -> Self {
        Self::Refused(rejection)
    }
}

impl Room {
    pub(crate) fn decide(&self, command: &Command, context: Context) -> Result<Change, NotDone> {
        let Context { by, presence, worked_out, chance } = context;
        let seat: Option<Seat> = self.mover_of(&command.kind, by)?;
        if command.kind.needs_at()
            && !self.fresh_ats(&command.kind, seat).contains(&command.at.ok_or(Rejection::NoAt)?)
        {
            return Err(Rejection::Stale.into());
        }
        Ok(match command.kind {
            CommandKind::Roll { dice, .. } => self.roll(self.in_play(by, seat)?, dice, chance)?,
            CommandKind::Plant { square, .. } => {
                self.play(self.in_play(by, seat)?, Action::Plant(square))?
            }
            CommandKind::Undo(_) => self.undo(by, seat)?,
            CommandKind::Start => {
                self.must_host_between_games(by, presence)?;
                self.start(worked_out, chance)?
            }
            CommandKind::Lobby => {
                self.must_host_between_games(by, presence)?;
                Change::Cleared
            }
            CommandKind::GiveUp => {
                self.arrangement.rights(by, presence).must_host()?;
                self.must_be_under_way()?;
                Change::Cleared
            }
            CommandKind::Close => {
                // Only a host who is away has deputies for what cannot be undone.
                if self.arrangement.host != Some(by) && !presence.host_away {
                    return Err(Rejection::HostOnly.into());
                }
                self.arrangement.rights(by, presence).must_host()?;
                Change::Closed
            }
            _ => Change::Arranged(self.rearranged(&command.kind, by, presence)?),
        })
    }

    fn fresh_ats(&self, kind: &CommandKind, mover: Option<Seat>) -> RangeInclusive<u64> {
        let latest: u64 = mover.map_or(self.at, |seat: Seat| self.at_of(seat));
        if !matches!(kind, CommandKind::GiveUp) || self.must_be_under_way().is_err() {
            return latest..=latest;
        }
        // At once, somebody is always about to move, so giving up is stale only when everybody has.
        let seats = self.game.iter().flat_map(Scoresheet::seats);
        seats.map(|seat: Seat| self.at_of(seat)).min().unwrap_or(latest)..=latest
    }

    /// Whether a game that is under way may depend on it.
    pub(crate) fn is_for_game_under_way(&self, kind: &CommandKind) -> bool {
        self.must_be_under_way().is_ok() && !matches!(kind, CommandKind::Wait { .. })
    }

    fn must_host_between_games(&self, by: TokenHash, presence: &Presence) -> Result<(), Rejection> {
        self.arrangement.rights(by, presence).must_host()?;
        if self.awaited().is_empty() { Ok(()) } else { Err(Rejection::Started) }
    }

    fn rearranged(
        &self,
        kind: &CommandKind,
        by: TokenHash,
        presence: &Presence,
    ) -> Result<Arrangement, Rejection> {
        let now: &Arrangement = &self.arrangement;
        let rights: Rights = now.rights(by, presence);
        let has_game: bool = self.game.is_some();
        match *kind {
            CommandKind::StandIn(whom) => {
                rights.must_host()?;
                now.covering(whom, presence, |seat: &mut SeatState| seat.stand_in = true)
            }
            CommandKind::HandOver(whom) => {
                rights.must_host()?;
                now.covering(whom, presence, |seat: &mut SeatState| seat.open = true)
            }
            CommandKind::Claim(whom) => now.claimed(whom, by),
            CommandKind::Leave => now.without(by, has_game),
            CommandKind::Wait { ref name, face } => {
                let join: Edit = Edit::Add { name: Some(name.clone()), bot: None, face };
                if has_game {
                    now.with_latecomer(&join, by)
                } else {
                    now.edited(&join, by, &rights)
                }
            }
            _ if has_game => Err(Rejection::Started),
            _ => now.edited(&kind.edit().ok_or(Rejection::NoRoute)?, by, &rights),
        }
    }
}
