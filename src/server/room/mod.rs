//! A room as the fold of its log, and what each command would add to that log. It has no clock,
//! sockets or storage.

mod event;
mod lobby;
mod moves;
mod referee;
mod tables;

use std::collections::HashMap;

use super::thinker::Thinker;
use crate::{
    net::{Command, CommandId, CommandKind, Next, Presence, Progress, Rejection, Rights},
    record::Record,
    rules::Seat,
};
pub(super) use event::{Arrangement, Change, Event, Holder};
use referee::Referee;

#[derive(Default)]
pub(super) struct Room {
    v: u64,
    at: u64,
    arrangement: Arrangement,
    record: Option<Record>,
    has_started: bool,
    is_closed: bool,
    /// The `v` that each stored command made.
    answered: HashMap<(Holder, CommandId), u64>,
    referee: Referee,
}

impl Room {
    pub(super) fn v(&self) -> u64 {
        self.v
    }

    pub(super) fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub(super) fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// At any time, even if it is in its lobby again now.
    pub(super) fn has_started(&self) -> bool {
        self.has_started
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(super) fn answer_to(&self, by: Holder, id: &CommandId) -> Option<u64> {
        self.answered.get(&(by, id.clone())).copied()
    }

    pub(super) fn progress(&mut self) -> Result<Progress, Rejection> {
        Ok(Progress { v: self.v, at: self.at, next: self.next()? })
    }

    fn next(&mut self) -> Result<Option<Next>, Rejection> {
        self.record.as_ref().map_or(Ok(None), |record| self.referee.next(record))
    }

    /// What a command would change. A move is then ahead of the log, so either
    /// [`apply`](Self::apply) it or [`forget_match`](Self::forget_match).
    pub(super) async fn decide(
        &mut self,
        by: Holder,
        Command { at, kind, .. }: &Command,
        presence: &Presence,
        thinker: &Thinker,
    ) -> Result<Change, Rejection> {
        if kind.needs_at() && at.ok_or(Rejection::NoAt)? != self.at {
            return Err(Rejection::Stale);
        }
        let is_seated = self.arrangement.seats_of(by).next().is_some();
        let may_host = self.arrangement.host == Some(by) || (presence.host_away && is_seated);
        let caller = lobby::Caller {
            holder: by,
            rights: Rights { may_host, own_seats: self.arrangement.seats_of(by).collect() },
            presence,
        };
        match *kind {
            CommandKind::Roll { dice } => self.roll(by, dice),
            CommandKind::Plant { square } => self.plant(by, square),
            CommandKind::Undo => self.undo(by),
            CommandKind::Start | CommandKind::Lobby | CommandKind::Close if !may_host => {
                Err(Rejection::HostOnly)
            }
            CommandKind::Start | CommandKind::Lobby if self.next()?.is_some() => {
                Err(Rejection::Started)
            }
            CommandKind::Start => self.start(thinker).await,
            CommandKind::Lobby => Ok(Change::Cleared),
            CommandKind::Close => Ok(Change::Closed),
            _ => {
                self.arrangement.changed(kind, &caller, self.record.is_some()).map(Change::Arranged)
            }
        }
    }

    /// Adds the next event of the log.
    pub(super) fn apply(&mut self, Event { command, change }: Event) {
        self.v += 1;
        self.answered.extend(command.map(|command| (command, self.v)));
        match change {
            Change::Arranged(arrangement) => return self.arrangement = arrangement,
            Change::Closed => return self.is_closed = true,
            Change::Started(record) => {
                (self.record, self.has_started) = (Some(*record), true);
                self.forget_match();
            }
            Change::Cleared => {
                self.record = None;
                self.forget_match();
            }
            Change::Stepped { seat, step, wins } => {
                self.record.iter_mut().for_each(|record| record.push(step));
                if let Some(place) = self.arrangement.places.get_mut(seat.index()) {
                    place.seat.wins += u32::from(wins);
                }
            }
            Change::Undone => {
                self.record.iter_mut().for_each(Record::pop);
                self.forget_match();
            }
        }
        self.at = self.v;
    }

    /// It is replayed from the record when it is next needed.
    pub(super) fn forget_match(&mut self) {
        self.referee = Referee::default();
    }

    fn holds(&self, by: Holder, seat: Seat) -> bool {
        self.arrangement.seats_of(by).any(|held| held == seat)
    }
}
