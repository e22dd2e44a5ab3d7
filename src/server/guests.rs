//! The sockets that a room has on this server, and who other servers say that they have.
//! Presence is worked out from these alone, so it cannot go stale.

use std::{collections::HashMap, sync::Arc};

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use tokio::{sync::mpsc, time::Instant};

use super::{
    addresses::Invitation,
    limits::{Pace, SOCKETS_A_TOKEN, WATCHERS},
    neighbours::ServerId,
    room::{Arrangement, Holder},
    wire,
};
use crate::{
    net::{Presence, Rejection, Reply},
    rules::Seat,
    words::Language,
};

/// Dropping one closes its socket, once what is queued has gone.
pub(super) struct Guest {
    pub(super) holder: Option<Holder>,
    pub(super) invitation: Arc<Invitation>,
    pub(super) language: Language,
    pub(super) outbox: mpsc::Sender<Utf8Bytes>,
}

/// Who one server has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Gathering {
    seats: Vec<Seat>,
    watching: usize,
    has_host: bool,
}

pub(super) struct Guests {
    /// The oldest first.
    here: Vec<Guest>,
    elsewhere: HashMap<ServerId, (Gathering, Instant)>,
    host_seen: Instant,
    /// As the guests were last told it.
    pub(super) presence: Presence,
}

impl Default for Guests {
    fn default() -> Self {
        let (here, elsewhere, presence) = Default::default();
        Self { here, elsewhere, host_seen: Instant::now(), presence }
    }
}

impl Guests {
    pub(super) fn is_empty(&self) -> bool {
        self.here.is_empty()
    }

    pub(super) fn has_any_anywhere(&self) -> bool {
        !self.is_empty() || self.elsewhere.values().any(|(it, _)| *it != Gathering::default())
    }

    /// A token always gets in, even before its last socket is known to be dead.
    pub(super) fn admit(&mut self, guest: Guest, room: &Arrangement) -> Result<(), Rejection> {
        self.here.retain(|guest| !guest.outbox.is_closed());
        let is_watcher = |guest: &&Guest| !guest.holder.is_some_and(|holder| room.knows(holder));
        if is_watcher(&&guest) && self.here.iter().filter(is_watcher).count() >= WATCHERS {
            return Err(Rejection::WatchersFull);
        }
        let is_twin = |other: &Guest| other.holder.is_some() && other.holder == guest.holder;
        if self.here.iter().filter(|other| is_twin(other)).count() >= SOCKETS_A_TOKEN
            && let Some(oldest) = self.here.iter().position(is_twin)
        {
            let Guest { outbox, language, .. } = self.here.remove(oldest);
            let _ = outbox.try_send(wire::bye(&Rejection::Replaced, language));
        }
        self.here.push(guest);
        Ok(())
    }

    pub(super) fn tell_all(&mut self, reply: &Reply) {
        let text = wire::text(reply);
        self.tell_each(|_| text.clone());
    }

    /// One whose queue is full is let go. It gets the whole state when it comes back.
    pub(super) fn tell_each(&mut self, text_for: impl Fn(&Guest) -> Utf8Bytes) {
        self.here.retain(|guest| guest.outbox.try_send(text_for(guest)).is_ok());
    }

    pub(super) fn dismiss_all(&mut self, reason: &Rejection) {
        self.tell_each(|guest| wire::bye(reason, guest.language));
        self.here.clear();
    }

    pub(super) fn note_host(&mut self) {
        self.host_seen = Instant::now();
    }

    /// Says whether that server is new to this room.
    pub(super) fn note_elsewhere(&mut self, server: ServerId, gathering: Gathering) -> bool {
        self.elsewhere.insert(server, (gathering, Instant::now())).is_none()
    }

    /// Tells the guests of any change, and gives this server's share.
    pub(super) fn count(&mut self, room: &Arrangement, pace: Pace) -> Gathering {
        self.here.retain(|guest| !guest.outbox.is_closed());
        self.elsewhere.retain(|_, (_, heard)| heard.elapsed() < 3 * pace.tick());
        let holders = || self.here.iter().flat_map(|guest| guest.holder);
        let seated = holders().filter(|&holder| room.seats_of(holder).next().is_some());
        let own = Gathering {
            seats: distinct(holders().flat_map(|holder| room.seats_of(holder))),
            watching: self.here.len() - seated.count(),
            has_host: holders().any(|holder| room.host == Some(holder)),
        };
        let all = || self.elsewhere.values().map(|(gathering, _)| gathering).chain([&own]);
        if all().any(|gathering| gathering.has_host) {
            self.host_seen = Instant::now();
        }
        let presence = Presence {
            seats: distinct(all().flat_map(|gathering| gathering.seats.iter().copied())),
            watching: all().map(|gathering| gathering.watching).sum(),
            host_away: self.host_seen.elapsed() >= pace.host_absence(),
            ..Presence::default()
        };
        if presence != self.presence {
            self.presence = presence.clone();
            self.tell_all(&Reply::Here(presence));
        }
        own
    }
}

fn distinct(seats: impl Iterator<Item = Seat>) -> Vec<Seat> {
    std::collections::BTreeSet::from_iter(seats).into_iter().collect()
}
