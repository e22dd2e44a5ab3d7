//! A room as the fold of its log, and what each command would add to that log. It has no clock,
//! sockets or storage.

mod commands;
mod event;
mod moves;
mod referee;
mod results;
mod seating;
mod tables;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, sync::Arc};

use super::addresses::JoinLink;
use crate::{
    net::{CommandId, FIRST_PROTOCOL, Next, PROTOCOL, Progress, Rejection, RoomState},
    record::{Deed, Record},
    rules::{AdvantageRequest, Seat},
};
pub(super) use commands::{Context, NotDone, WorkedOut};
pub(super) use event::{Arrangement, Change, Event, HeldSeat, TokenHash};
use referee::Referee;
use results::Results;
pub(super) use tables::Tables;

pub(super) struct Room {
    v: u64,
    at: u64,
    arrangement: Arrangement,
    record: Option<Record>,
    results: Results,
    has_started: bool,
    is_closed: bool,
    /// The `v` that each stored command made.
    answered: HashMap<(TokenHash, CommandId), u64>,
    referee: Referee,
}

impl Room {
    /// Before its first event.
    pub(super) fn new(tables: &Arc<Tables>) -> Self {
        Self {
            v: 0,
            at: 0,
            arrangement: Arrangement::default(),
            record: None,
            results: Results::default(),
            has_started: false,
            is_closed: false,
            answered: HashMap::new(),
            referee: Referee::new(tables),
        }
    }

    pub(super) fn v(&self) -> u64 {
        self.v
    }

    pub(super) fn at(&self) -> u64 {
        self.at
    }

    pub(super) fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub(super) fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// Whether, after that change, it has a seat or has ever had a game.
    pub(super) fn is_used_after(&self, change: &Change) -> bool {
        let after: &Arrangement = match change {
            Change::Arranged(arrangement) => arrangement,
            _ => &self.arrangement,
        };
        self.has_started || !after.seats.is_empty()
    }

    /// The oldest that can follow it.
    pub(super) fn protocol(&self) -> u32 {
        let Arrangement { settings, seats, waiting, .. } = &self.arrangement;
        let has_seedlings = |held: &HeldSeat| -> bool {
            let asked: AdvantageRequest = held.state.planned.advantage;
            asked.in_full(false).seedlings
        };
        let is_newer: bool =
            settings.team.is_some() || seats.iter().chain(waiting).any(has_seedlings);
        if is_newer { PROTOCOL } else { FIRST_PROTOCOL }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(super) fn answer_to(&self, by: TokenHash, id: &CommandId) -> Option<u64> {
        self.answered.get(&(by, id.clone())).copied()
    }

    pub(super) fn progress(&mut self) -> Result<Progress, Rejection> {
        Ok(Progress { v: self.v, at: self.at, next: self.next()? })
    }

    pub(super) fn next(&mut self) -> Result<Option<Next>, Rejection> {
        self.record.as_ref().map_or(Ok(None), |record: &Record| self.referee.next(record))
    }

    /// As that token sees it.
    pub(super) fn state(
        &self,
        progress: Progress,
        token: Option<TokenHash>,
        link: &JoinLink,
    ) -> RoomState {
        let room: &Arrangement = &self.arrangement;
        RoomState {
            room: link.link.room,
            progress,
            link: link.link.to_string(),
            qr: link.qr.clone(),
            you: token.map(|token: TokenHash| room.seats_of(token).collect()).unwrap_or_default(),
            hosting: token.is_some() && token == room.host,
            host: room.host_seat(),
            settings: room.settings.clone(),
            seats: room.states(),
            record: self.record.clone(),
            waiting: room.waiting.iter().map(|it: &HeldSeat| it.state.planned.clone()).collect(),
            you_wait: token.is_some_and(|token: TokenHash| room.is_waiting(token)),
            result: token.and_then(|token: TokenHash| self.results.of(token, self.at)),
        }
    }

    /// Adds the next event of the log.
    pub(super) fn apply(&mut self, Event { command, change }: Event) {
        self.v += 1;
        let is_by_server: bool = command.is_none();
        if let Some(command) = command {
            self.answered.insert(command, self.v);
        }
        if !matches!(change, Change::Arranged(_) | Change::Closed) {
            self.at = self.v;
        }
        match change {
            Change::Arranged(arrangement) => self.arrangement = arrangement,
            Change::Closed => self.is_closed = true,
            Change::Started(record) => self.replace_game(Some(*record)),
            Change::Cleared => self.replace_game(None),
            Change::Stepped { seat, step, wins } => self.step(seat, step, wins, is_by_server),
            Change::Undone => {
                if let Some(record) = &mut self.record {
                    record.pop();
                }
                self.forget_match();
            }
        }
    }

    fn replace_game(&mut self, record: Option<Record>) {
        self.has_started |= record.is_some();
        self.record = record;
        self.arrangement = self.arrangement.for_next_game();
        self.forget_match();
    }

    fn step(&mut self, seat: Seat, step: Deed, wins: bool, is_by_server: bool) {
        let Some(record) = &mut self.record else { return };
        record.push(step);
        if wins && record.is_team() {
            self.results.add(self.at, record, &self.arrangement, false);
        } else if wins
            && let Some(HeldSeat { state, .. }) = self.arrangement.seats.get_mut(seat.index())
        {
            state.wins += 1;
            let stand_in_won: bool = is_by_server && state.planned.entrant.bot.is_none();
            self.results.add(self.at, record, &self.arrangement, stand_in_won);
        }
    }

    /// It is replayed from the record when it is next needed.
    pub(super) fn forget_match(&mut self) {
        self.referee.forget();
    }
}
