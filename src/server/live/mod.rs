//! A room in memory. It takes one command at a time: judges it, stores it, and only then tells
//! everyone.

mod bots;
mod checkpoint;
mod presence;
mod task;

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use tokio::{sync::mpsc, time::Instant};

use super::{
    addresses::JoinLink,
    attendance::{Attendance, Connected},
    clock::system_time,
    hub::Hub,
    limits::check_log,
    neighbours::News,
    room::{Change, Context, Event, NotDone, Room, TokenHash, WorkedOut},
    store::{LogEnd, RoomId, Row},
    subscribers::{Subscriber, Subscribers},
    wire,
};
use crate::{
    net::{
        Code, Command, CommandKind, Presence, Progress, Rejection, Reply, ServerUrl, fresh_chance,
    },
    record::SeatsDeed,
    rules::Seat,
};
use bots::PendingChoice;
pub(super) use task::RoomHandle;

/// Each lost race means that another server has stored something, so a few are enough.
const TRIES: usize = 8;
/// More events than this are told as one state.
const EVENTS_TOLD_SINGLY: usize = 8;

pub(super) struct LiveRoom {
    id: RoomId,
    code: Code,
    pub(super) room: Room,
    /// Of the log that `room` is the fold of.
    end: LogEnd,
    /// The `v` of the latest checkpoint that this server knows of.
    checkpointed: i64,
    /// The stored log may differ: after a failed write, or a nudge from another server.
    is_behind: bool,
    is_damaged: bool,
    changed: Instant,
    subscribers: Subscribers,
    attendance: Attendance,
    /// As the subscribers were last told it.
    presence: Presence,
    /// As other servers were last told it, with whether the host was idle.
    announced: Option<(Connected, bool)>,
    /// The last request over HTTP.
    requested: Option<Instant>,
    choice: Option<Box<PendingChoice>>,
    /// The last one made. Most of a room's players come by one address.
    link: Option<Arc<JoinLink>>,
}

impl LiveRoom {
    fn unread(hub: &Hub, id: RoomId, code: Code) -> Self {
        Self {
            id,
            code,
            room: Room::default(),
            end: LogEnd::default(),
            checkpointed: 0,
            is_behind: true,
            is_damaged: false,
            changed: Instant::now(),
            subscribers: Subscribers::default(),
            attendance: Attendance::new(hub.timing, Instant::now()),
            presence: Presence::default(),
            announced: None,
            requested: None,
            choice: None,
            link: None,
        }
    }

    /// Becomes what is stored, which after a failover or a deletion may be less than it was. A room
    /// that has ended sends its subscribers away.
    pub(super) async fn catch_up(&mut self, hub: &Hub) -> Result<(), Rejection> {
        self.is_behind = true;
        if self.end.v == 0 {
            self.start_from_checkpoint(hub).await?;
        }
        let later: Option<Vec<Row>> = hub.store.events_after(self.id, self.end).await?;
        let is_few: bool =
            later.as_ref().is_some_and(|it: &Vec<Row>| it.len() <= EVENTS_TOLD_SINGLY);
        let rows: Vec<Row> = match later {
            Some(rows) => rows,
            None => self.start_afresh(hub).await?,
        };
        self.is_behind = false;
        self.is_damaged = false;
        for Row { end, body } in rows {
            let event: Option<Event> =
                serde_json::from_str(&body).ok().filter(|_| end.v == self.end.v + 1);
            if event.is_none_or(|event: Event| self.take(event, end, is_few).is_err()) {
                tracing::error!(room = self.id, v = end.v, "an event cannot be read");
                self.is_damaged = true;
                break;
            }
        }
        self.check(hub)?;
        if !is_few {
            self.tell_state();
        }
        Ok(())
    }

    /// Gives the whole log.
    async fn start_afresh(&mut self, hub: &Hub) -> Result<Vec<Row>, Rejection> {
        let rows: Vec<Row> =
            hub.store.events_after(self.id, LogEnd::default()).await?.unwrap_or_default();
        if !rows.is_empty() {
            tracing::warn!(room = self.id, "the database has lost changes, so the room goes back");
        }
        self.room = Room::default();
        self.end = LogEnd::default();
        self.checkpointed = 0;
        Ok(rows)
    }

    fn check(&mut self, hub: &Hub) -> Result<(), Rejection> {
        // An empty log has expired too.
        let outcome: Result<(), Rejection> = if self.is_damaged {
            Err(Rejection::Damaged)
        } else if self.room.is_closed() || hub.clock.has_passed(self.end.expires, system_time()) {
            Err(Rejection::NoRoom)
        } else {
            Ok(())
        };
        outcome.inspect_err(|reason: &Rejection| self.subscribers.dismiss_all(reason))
    }

    /// Gives the `v` that it made, now or when it first came.
    async fn command(
        &mut self,
        hub: &Hub,
        by: TokenHash,
        command: &Command,
        worked_out: &WorkedOut,
    ) -> Result<u64, NotDone> {
        // Nothing is refused or repeated on a copy that may differ from what is stored.
        let mut is_fresh: bool = false;
        let mut has_signed: bool = false;
        for _ in 0..TRIES {
            if self.is_behind || self.room.answer_to(by, &command.id).is_some() {
                let caught_up: Result<(), Rejection> = self.catch_up(hub).await;
                match self.room.answer_to(by, &command.id) {
                    Some(v) if !self.is_behind => return Ok(v),
                    _ => caught_up?,
                }
                is_fresh = true;
            }
            has_signed = has_signed || self.note_sign(hub, by);
            match self.judge(hub, by, command, worked_out) {
                Ok(change) => {
                    let event: Event = Event { command: Some((by, command.id.clone())), change };
                    if self.store(hub, event).await? {
                        if !has_signed {
                            self.note_sign(hub, by);
                        }
                        return Ok(self.room.v());
                    }
                }
                Err(not_done) if is_fresh => return Err(not_done),
                Err(_) => self.is_behind = true,
            }
        }
        Err(Rejection::Unavailable.into())
    }

    fn judge(
        &mut self,
        hub: &Hub,
        by: TokenHash,
        command: &Command,
        worked_out: &WorkedOut,
    ) -> Result<Change, NotDone> {
        self.check(hub)?;
        match command.kind {
            CommandKind::Close | CommandKind::Leave => {}
            ref kind if self.room.is_for_game_under_way(kind) => check_log(self.end, true)?,
            _ => {
                check_log(self.end, false)?;
                hub.check_storage()?;
            }
        }
        self.update_presence(hub, false);
        let presence: &Presence = &self.presence;
        self.room.decide(command, Context { by, presence, worked_out, chance: fresh_chance() })
    }

    /// False if the stored log is no longer the one that the event was to follow.
    async fn store(&mut self, hub: &Hub, event: Event) -> Result<bool, Rejection> {
        let life: Duration = hub.timing.life(self.room.is_used_after(&event.change));
        let expires: i64 =
            if event.change == Change::Closed { 0 } else { hub.clock.expiry(life, system_time()) };
        let body: String = serde_json::to_string(&event).expect("an event is plain data");
        let row: Row = self.end.with(body, expires);
        let end: LogEnd = row.end;
        let outcome: Result<bool, Rejection> = hub.store.append(self.id, self.end, row).await;
        if outcome != Ok(true) {
            self.is_behind = true;
            return outcome;
        }
        hub.metrics.events.inc();
        hub.tell_neighbours(self.code, News::Stored);
        self.take(event, end, true)?;
        Ok(true)
    }

    fn take(&mut self, event: Event, end: LogEnd, is_told: bool) -> Result<(), Rejection> {
        let step: Option<SeatsDeed> = match event.change {
            Change::Stepped { seat, step: deed, .. } => Some(SeatsDeed { seat, deed }),
            _ => None,
        };
        let undoer: Option<Seat> = self.room.undoer(&event.change);
        self.room.apply(event)?;
        if step.is_none() {
            self.subscribers.dismiss_older_than(self.room.protocol());
        }
        self.end = end;
        self.changed = Instant::now();
        self.attendance.note_change(self.room.at() == self.room.v(), self.changed);
        if !is_told || self.subscribers.is_empty() || self.room.is_closed() {
            return Ok(());
        }
        let progress: Progress = self.room.progress();
        // After a win too, for the seats' scores and each player's result.
        let needs_state: bool = progress.next.is_none() || (step.is_none() && undoer.is_none());
        if let Some(step) = step {
            self.subscribers.tell_all(&Reply::Step { progress, step });
        } else if let Some(seat) = undoer {
            self.subscribers.tell_all(&Reply::Undone { progress, seat });
        }
        if needs_state {
            self.tell_state();
        }
        Ok(())
    }

    /// Subscribes and takes the snapshot in one step.
    pub(super) fn admit(&mut self, hub: &Hub, new: Subscriber) -> Result<(), Rejection> {
        if new.protocol < self.room.protocol() {
            return Err(Rejection::OldClient);
        }
        let state: Reply = self.state(new.token, &new.link);
        let outbox: mpsc::Sender<Utf8Bytes> = new.outbox.clone();
        let token: Option<TokenHash> = new.token;
        self.subscribers.admit(new, self.room.arrangement())?;
        let _ = outbox.try_send(wire::text(&state));
        if let Some(token) = token {
            self.note_sign(hub, token);
        }
        if !self.update_presence(hub, false) {
            let _ = outbox.try_send(wire::text(&Reply::Here(self.presence.clone())));
        }
        Ok(())
    }

    pub(super) fn link(&mut self, server: ServerUrl) -> Arc<JoinLink> {
        let last: Option<Arc<JoinLink>> =
            self.link.take().filter(|last: &Arc<JoinLink>| last.link.server == server);
        self.link.insert(last.unwrap_or_else(|| Arc::new(JoinLink::to(server, self.code)))).clone()
    }

    pub(super) fn state(&self, token: Option<TokenHash>, link: &JoinLink) -> Reply {
        Reply::State(Box::new(self.room.state(token, link)))
    }

    fn tell_state(&mut self) {
        self.subscribers.tell_each(|it: &Subscriber| {
            wire::text(&Reply::State(Box::new(self.room.state(it.token, &it.link))))
        });
    }
}
