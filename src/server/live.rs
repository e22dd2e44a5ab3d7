//! A room in memory. It takes one command at a time: judges it, stores it, and only then tells
//! everyone.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, timeout};

use super::{
    addresses::Invitation,
    guests::{Gathering, Guest, Guests},
    hub::Hub,
    limits::{EVENTS, PATIENCE},
    neighbours::News,
    room::{Change, Event, Holder, Room},
    store::{RoomId, time_after},
    wire,
    writer::Row,
};
use crate::net::{
    Code, Command, CommandKind, Progress, Reaction, Rejection, Reply, RoomState, ServerUrl,
};

/// Each lost race means that another server has stored something, so a few are enough.
const TRIES: usize = 8;

pub(super) struct LiveRoom {
    id: RoomId,
    pub(super) code: Code,
    pub(super) room: Room,
    pub(super) guests: Guests,
    /// As other servers were last told it.
    announced: Gathering,
    /// The log may hold more: after a failed write, or a nudge from another server.
    pub(super) is_behind: bool,
    is_damaged: bool,
    expires: i64,
    pub(super) changed: Instant,
    /// The last request over HTTP.
    pub(super) visited: Option<Instant>,
    /// The last one made. Most of a room's guests come by one address.
    invitation: Option<Arc<Invitation>>,
}

impl LiveRoom {
    pub(super) fn unread(id: RoomId, code: Code) -> Self {
        Self {
            id,
            code,
            room: Room::default(),
            guests: Guests::default(),
            announced: Gathering::default(),
            is_behind: true,
            is_damaged: false,
            expires: 0,
            changed: Instant::now(),
            visited: None,
            invitation: None,
        }
    }

    /// Takes up whatever other servers have stored. A room that has ended sends its guests away.
    pub(super) async fn catch_up(&mut self, hub: &Hub) -> Result<(), Rejection> {
        self.is_behind = true;
        let read = timeout(PATIENCE, hub.store.events_after(self.id, self.room.v())).await;
        let rows = read.map_err(|_| Rejection::Unavailable)?.map_err(super::unavailable)?;
        self.is_behind = false;
        let is_few = rows.len() <= TRIES;
        for Row { v, body, expires, .. } in rows {
            match serde_json::from_str(&body) {
                Ok(event) if v as u64 == self.room.v() + 1 => self.take(event, expires, is_few),
                _ => {
                    tracing::error!(room = self.id, v, "an event cannot be read");
                    self.is_damaged = true;
                    break;
                }
            }
        }
        if !is_few {
            self.tell_state();
        }
        self.check()
    }

    pub(super) fn check(&mut self) -> Result<(), Rejection> {
        let outcome = if self.is_damaged {
            Err(Rejection::Damaged)
        } else if self.room.is_closed() || self.expires < time_after(Duration::ZERO) {
            Err(Rejection::NoRoom)
        } else {
            self.room.progress().map(drop)
        };
        outcome.inspect_err(|reason| self.guests.dismiss_all(reason))
    }

    /// Gives the `v` that it made, now or when it first came.
    pub(super) async fn command(
        &mut self,
        hub: &Hub,
        by: Holder,
        command: &Command,
    ) -> Result<u64, Rejection> {
        // Nothing is refused on a copy that another server may have left behind.
        let mut is_fresh = false;
        for _ in 0..TRIES {
            if self.is_behind {
                self.catch_up(hub).await?;
                is_fresh = true;
            }
            if let Some(v) = self.room.answer_to(by, &command.id) {
                return Ok(v);
            }
            let outcome = match self.check() {
                Ok(()) if self.room.v() >= EVENTS && command.kind != CommandKind::Close => {
                    Err(Rejection::LogFull)
                }
                Ok(()) => self.room.decide(by, command, &self.guests.presence, &hub.thinker).await,
                Err(reason) => Err(reason),
            };
            match outcome {
                Ok(change) => {
                    let event = Event { command: Some((by, command.id.clone())), change };
                    if self.store(hub, event).await? {
                        return Ok(self.room.v());
                    }
                }
                Err(rejection) if is_fresh => return Err(rejection),
                Err(_) => self.is_behind = true,
            }
        }
        Err(Rejection::Unavailable)
    }

    /// False if another server stored something first.
    pub(super) async fn store(&mut self, hub: &Hub, event: Event) -> Result<bool, Rejection> {
        let life = match event.change {
            Change::Closed => Duration::ZERO,
            Change::Started(_) => hub.pace.life(true),
            _ => hub.pace.life(self.room.has_started()),
        };
        let (v, expires) = (self.room.v() + 1, time_after(life));
        let body = serde_json::to_string(&event).expect("an event is plain data");
        let outcome =
            hub.store.writer.append(Row { room: self.id, v: v as i64, body, expires }).await;
        if outcome != Ok(true) {
            self.is_behind = true;
            self.room.forget_match();
            return outcome;
        }
        hub.metrics.events.inc();
        hub.tell_neighbours(self.code, News::Stored(v));
        self.take(event, expires, true);
        Ok(true)
    }

    fn take(&mut self, event: Event, expires: i64, is_told: bool) {
        let (step, is_undo) = match event.change {
            Change::Stepped { seat, step, wins } => (Some((seat, step, wins)), false),
            _ => (None, event.change == Change::Undone),
        };
        self.room.apply(event);
        (self.expires, self.changed) = (expires, Instant::now());
        if !is_told || self.guests.is_empty() || self.room.is_closed() {
            return;
        }
        let Ok(progress) = self.room.progress() else { return };
        if let Some((seat, step, _)) = step {
            self.guests.tell_all(&Reply::Step { progress, seat, step });
        }
        match step {
            Some((.., false)) => {}
            None if is_undo => self.guests.tell_all(&Reply::Undone(progress)),
            // After a win, for the seats' scores.
            _ => self.tell_state(),
        }
    }

    /// Subscribes and takes the snapshot in one step.
    pub(super) fn admit(&mut self, hub: &Hub, guest: Guest) -> Result<(), Rejection> {
        let state = self.state(guest.holder, &guest.invitation)?;
        let (outbox, known) = (guest.outbox.clone(), self.guests.presence.clone());
        self.guests.admit(guest, self.room.arrangement())?;
        let _ = outbox.try_send(wire::text(&state));
        self.count_guests(hub, false);
        if self.guests.presence == known {
            let _ = outbox.try_send(wire::text(&Reply::Here(known)));
        }
        Ok(())
    }

    pub(super) fn count_guests(&mut self, hub: &Hub, is_wanted_elsewhere: bool) {
        let own = self.guests.count(self.room.arrangement(), hub.pace);
        if own != self.announced || is_wanted_elsewhere {
            self.announced = own.clone();
            hub.tell_neighbours(self.code, News::Here(own));
        }
    }

    /// It is shown over the sender's first seat.
    pub(super) fn react(
        &mut self,
        hub: &Hub,
        by: Holder,
        picture: Reaction,
    ) -> Result<(), Rejection> {
        let seat = self.room.arrangement().seats_of(by).next().ok_or(Rejection::NotYourSeat)?;
        self.guests.tell_all(&Reply::Reaction { seat, picture });
        hub.tell_neighbours(self.code, News::Reaction(seat, picture));
        Ok(())
    }

    pub(super) fn invitation(&mut self, server: ServerUrl) -> Arc<Invitation> {
        let last = self.invitation.take().filter(|last| last.link.server == server);
        let made = last.unwrap_or_else(|| Arc::new(Invitation::to(server, self.code)));
        self.invitation.insert(made).clone()
    }

    pub(super) fn state(
        &mut self,
        holder: Option<Holder>,
        invitation: &Invitation,
    ) -> Result<Reply, Rejection> {
        let progress = self.room.progress()?;
        Ok(state(&self.room, progress, holder, invitation))
    }

    fn tell_state(&mut self) {
        let Some(Ok(progress)) = (!self.guests.is_empty()).then(|| self.room.progress()) else {
            return;
        };
        let state = |guest: &Guest| state(&self.room, progress, guest.holder, &guest.invitation);
        self.guests.tell_each(|guest| wire::text(&state(guest)));
    }
}

fn state(
    room: &Room,
    progress: Progress,
    holder: Option<Holder>,
    invitation: &Invitation,
) -> Reply {
    let arrangement = room.arrangement();
    Reply::State(Box::new(RoomState {
        room: invitation.link.room,
        progress,
        link: invitation.link.to_string(),
        qr: invitation.qr.clone(),
        you: holder.iter().flat_map(|&holder| arrangement.seats_of(holder)).collect(),
        hosting: holder.is_some() && holder == arrangement.host,
        host: arrangement.host.and_then(|host| arrangement.seats_of(host).next()),
        settings: arrangement.settings.clone(),
        seats: arrangement.places.iter().map(|place| place.seat.clone()).collect(),
        record: room.record().cloned(),
        waiting: Vec::new(),
        you_wait: false,
        result: None,
    }))
}
