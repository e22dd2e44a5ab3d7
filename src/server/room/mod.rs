//! A room as the fold of its log, and what each command would add to that log. It has no clock,
//! sockets or storage.

mod answers;
mod commands;
mod event;
mod moves;
mod results;
mod seating;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::addresses::JoinLink;
use crate::{
    game::Table,
    net::{
        CommandId, FIRST_PROTOCOL, Next, PROTOCOL, Progress, Rejection, RoomState, Scoresheet, Step,
    },
    record::{Record, SeatsDeed},
    rules::{AdvantageRequest, Seat},
};
use answers::Answers;
pub(super) use commands::{Context, NotDone, WorkedOut};
pub(super) use event::{Arrangement, Change, Event, HeldSeat, TokenHash};
use results::Results;
use table::at_a_table;

/// The default is a room before its first event. It is written out only as a checkpoint.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Room {
    v: u64,
    at: u64,
    /// By seat: the `v` of the start, or of the last change to that seat's steps.
    seats_at: Vec<u64>,
    arrangement: Arrangement,
    game: Option<Scoresheet>,
    /// People's seats that a stand-in has filled the garden of.
    filled_by_stand_ins: Vec<Seat>,
    results: Results,
    has_started: bool,
    is_closed: bool,
    answers: Answers,
}

impl Room {
    pub(super) fn v(&self) -> u64 {
        self.v
    }

    pub(super) fn at(&self) -> u64 {
        self.at
    }

    pub(super) fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub(super) fn record(&self) -> Option<Record> {
        Some(self.game.as_ref()?.record().0)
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
        let is_newer: bool = settings.team.is_some()
            || settings.at_once
            || seats.iter().chain(waiting).any(has_seedlings);
        if is_newer { PROTOCOL } else { FIRST_PROTOCOL }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(super) fn answer_to(&self, by: TokenHash, id: &CommandId) -> Option<u64> {
        self.answers.to(by, id)
    }

    /// The seats that may move now, in turn order.
    pub(super) fn awaited(&self) -> Vec<Seat> {
        self.game.as_ref().map(Scoresheet::awaited).unwrap_or_default()
    }

    /// What that seat's move is made against.
    pub(super) fn at_of(&self, seat: Seat) -> u64 {
        let own: Option<&u64> = self.seats_at.get(seat.index());
        own.copied().filter(|_| self.arrangement.settings.at_once).unwrap_or(self.at)
    }

    pub(super) fn progress(&self) -> Progress {
        let next = |seat: Seat| -> Option<Next> {
            Some(Next { seat, at: self.at_of(seat), task: self.game.as_ref()?.task(seat) })
        };
        Progress::new(self.v, self.at, self.awaited().into_iter().filter_map(next).collect())
    }

    /// As that token sees it.
    pub(super) fn state(&self, token: Option<TokenHash>, link: &JoinLink) -> RoomState {
        let room: &Arrangement = &self.arrangement;
        let (record, ahead): (Option<Record>, Option<Vec<SeatsDeed>>) =
            self.game.as_ref().map(Scoresheet::record).unzip();
        RoomState {
            room: link.link.room,
            progress: self.progress(),
            link: link.link.to_string(),
            qr: link.qr.clone(),
            you: token.map(|token: TokenHash| room.seats_of(token).collect()).unwrap_or_default(),
            hosting: token.is_some() && token == room.host,
            host: room.host_seat(),
            settings: room.settings.clone(),
            seats: room.states(),
            record,
            ahead: ahead.unwrap_or_default(),
            seats_at: if room.settings.at_once { self.seats_at.clone() } else { Vec::new() },
            also_filled: self.game.as_ref().map(Scoresheet::also_filled).unwrap_or_default(),
            devices: room.devices(),
            waiting: room.waiting.iter().map(|it: &HeldSeat| it.state.planned.clone()).collect(),
            you_wait: token.is_some_and(|token: TokenHash| room.is_waiting(token)),
            result: token.and_then(|token: TokenHash| self.results.of(token, self.at)),
        }
    }

    /// Adds the next event of the log, unless it is a step that the game refuses.
    pub(super) fn apply(&mut self, Event { command, change }: Event) -> Result<(), Rejection> {
        let v: u64 = self.v + 1;
        match change {
            Change::Arranged(arrangement) => self.arrangement = arrangement,
            Change::Closed => self.is_closed = true,
            Change::Started(record) => self.replace_game(Some(&record), v),
            Change::Cleared => self.replace_game(None, v),
            Change::Stepped { seat, step: deed, judged } => {
                let step: Option<Step> = judged.or_else(|| self.confirm(SeatsDeed { seat, deed }));
                self.write(step.ok_or(Rejection::Damaged)?, command.is_none(), v);
            }
            Change::Undone | Change::UndoneBy(_) => {
                self.erase(self.undoer(&change).ok_or(Rejection::Damaged)?, v);
            }
        }
        self.v = v;
        if let Some((by, id)) = command {
            self.answers.add(by, &id, v);
        }
        Ok(())
    }

    /// Whose step that change would take back.
    pub(super) fn undoer(&self, change: &Change) -> Option<Seat> {
        match *change {
            Change::UndoneBy(seat) => Some(seat),
            Change::Undone => {
                self.game.as_ref()?.seats().find(|&seat: &Seat| self.has_a_slip(seat))
            }
            _ => None,
        }
    }

    fn confirm(&self, made: SeatsDeed) -> Option<Step> {
        let game: &Scoresheet =
            self.game.as_ref().filter(|_| self.awaited().contains(&made.seat))?;
        Some(at_a_table(|table: &mut Table| game.confirm(table, made))?.0)
    }

    fn replace_game(&mut self, game: Option<&Record>, v: u64) {
        self.arrangement = self.arrangement.for_next_game();
        self.has_started |= game.is_some();
        self.game = game.map(|it: &Record| Scoresheet::new(it, self.arrangement.settings.at_once));
        self.filled_by_stand_ins.clear();
        self.at = v;
        self.seats_at = self.game.iter().flat_map(Scoresheet::seats).map(|_| v).collect();
    }

    fn note_move(&mut self, seat: Seat, v: u64) {
        self.at = v;
        if let Some(at) = self.seats_at.get_mut(seat.index()) {
            *at = v;
        }
    }

    fn erase(&mut self, seat: Seat, v: u64) {
        self.note_move(seat, v);
        if let Some(game) = &mut self.game {
            game.erase(seat);
        }
    }

    fn write(&mut self, step: Step, is_by_server: bool, v: u64) {
        self.note_move(step.seat, v);
        if step.ends && is_by_server && self.arrangement.bot_at(step.seat).is_none() {
            self.filled_by_stand_ins.push(step.seat);
        }
        let Some(game) = &mut self.game else { return };
        game.write(step);
        let Some(&Step { seat, .. }) = game.last_step() else { return };
        let record: Record = game.record().0;
        let is_race: bool = !record.is_team();
        if let Some(winner) = self.arrangement.seats.get_mut(seat.index()).filter(|_| is_race) {
            winner.state.wins += 1;
        }
        let stand_in_won: bool = is_race && self.filled_by_stand_ins.contains(&seat);
        self.results.add(v, record, &self.arrangement, stand_in_won);
    }
}
