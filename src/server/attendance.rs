//! Who is connected, away or idle, here and on other servers. It is worked out afresh from the open
//! sockets and the signs of life, so it cannot go stale. The caller tells it the time.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{
    limits::Timing,
    neighbours::ServerId,
    room::{Arrangement, HeldSeat, TokenHash},
};
use crate::{net::Presence, plan::Who, rules::Seat};

/// Whose sockets one server has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Connected {
    gardeners: Vec<Who>,
    watching: usize,
    has_host: bool,
}

impl Connected {
    /// `sockets` has each one's token.
    pub(super) fn of(sockets: &[Option<TokenHash>], room: &Arrangement) -> Self {
        let is_here = |token: Option<TokenHash>| token.is_some() && sockets.contains(&token);
        let is_seated = |token: &&TokenHash| room.seats_of(**token).next().is_some();
        Self {
            gardeners: (room.seats.iter())
                .filter_map(|it: &HeldSeat| is_here(it.holder).then_some(it.state.planned.who))
                .collect(),
            watching: sockets.len() - sockets.iter().flatten().filter(is_seated).count(),
            has_host: is_here(room.host),
        }
    }
}

/// How long a room has waited, for a server that has only just loaded it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Waits {
    for_seat: Duration,
    for_host: Duration,
}

pub(super) struct Attendance {
    timing: Timing,
    elsewhere: HashMap<ServerId, (Connected, Instant)>,
    /// Each token's last, until it is too old to matter.
    signs: HashMap<TokenHash, Instant>,
    /// Tokens that have given a sign while a seat of theirs was covered.
    returned: HashSet<TokenHash>,
    changed: Instant,
    /// The last change to the match.
    moved: Instant,
    host_seen: Instant,
    had_host: bool,
    /// A host stays idle until a sign, or each change by a deputy would end its own right to make it.
    idle_host: Option<TokenHash>,
}

impl Attendance {
    pub(super) fn new(timing: Timing, now: Instant) -> Self {
        Self {
            timing,
            elsewhere: HashMap::new(),
            signs: HashMap::new(),
            returned: HashSet::new(),
            changed: now,
            moved: now,
            host_seen: now,
            had_host: false,
            idle_host: None,
        }
    }

    pub(super) fn note_change(&mut self, is_to_match: bool, now: Instant) {
        self.changed = now;
        if is_to_match {
            self.moved = now;
        }
    }

    /// A request over HTTP shows that its sender is not away, but not that anyone is looking.
    pub(super) fn note_request(&mut self, token: TokenHash, room: &Arrangement, now: Instant) {
        if room.host == Some(token) {
            self.host_seen = now;
        }
    }

    /// On any server.
    pub(super) fn note_sign(&mut self, token: TokenHash, room: &Arrangement, now: Instant) {
        self.note_request(token, room, now);
        self.signs.insert(token, now);
        self.idle_host.take_if(|host: &mut TokenHash| *host == token);
    }

    /// On this server, which is then the one to welcome them back.
    pub(super) fn note_own_sign(&mut self, token: TokenHash, room: &Arrangement, now: Instant) {
        self.note_sign(token, room, now);
        if room.covers(token) {
            self.returned.insert(token);
        }
    }

    /// Says whether that server is new to this room.
    pub(super) fn note_elsewhere(
        &mut self,
        server: ServerId,
        has: Connected,
        now: Instant,
    ) -> bool {
        self.elsewhere.insert(server, (has, now)).is_none()
    }

    /// They must be of the room as it stands here.
    pub(super) fn note_waits(&mut self, waits: Waits, now: Instant) {
        let since = |wait: Duration| -> Instant { now.checked_sub(wait).unwrap_or(now) };
        self.moved = self.moved.min(since(waits.for_seat));
        self.changed = self.changed.min(since(waits.for_host));
    }

    pub(super) fn has_sockets_elsewhere(&self) -> bool {
        self.elsewhere.values().any(|(has, _): &(Connected, Instant)| *has != Connected::default())
    }

    /// A token whose stand-ins and hand-overs should end. One that is connected and lately gave a
    /// sign was covered by a server that had not yet heard so.
    pub(super) fn who_is_back(
        &mut self,
        sockets: &[Option<TokenHash>],
        room: &Arrangement,
        now: Instant,
    ) -> Option<TokenHash> {
        self.returned.retain(|&token: &TokenHash| room.covers(token));
        let is_back = |token: &TokenHash| room.covers(*token) && self.is_lively(*token, now);
        let connected: Option<TokenHash> = sockets.iter().flatten().copied().find(is_back);
        self.returned.iter().next().copied().or(connected)
    }

    pub(super) fn presence(
        &mut self,
        own: &Connected,
        room: &Arrangement,
        awaited: &[Seat],
        now: Instant,
    ) -> Presence {
        let absence: Duration = self.timing.absence();
        let silence: Duration = 3 * self.timing.tick();
        self.elsewhere.retain(|_, (_, heard): &mut (Connected, Instant)| now - *heard < silence);
        self.signs.retain(|_, sign: &mut Instant| now - *sign < absence);
        let mut all: Connected = own.clone();
        for (other, _) in self.elsewhere.values() {
            all.gardeners.extend(&other.gardeners);
            all.watching += other.watching;
            all.has_host |= other.has_host;
        }
        if all.has_host || self.had_host {
            self.host_seen = now;
        }
        self.had_host = all.has_host;

        let waits: Waits = self.waits(room, awaited, now);
        self.idle_host = room.host.filter(|_| waits.for_host >= absence);
        let mut presence: Presence = Presence {
            watching: all.watching,
            host_away: now - self.host_seen >= absence,
            host_idle: self.idle_host.is_some(),
            ..Presence::default()
        };
        for (seat, held) in room.numbered() {
            let Some(token) = held.holder else { continue };
            let is_connected: bool = all.gardeners.contains(&held.state.planned.who);
            if is_connected {
                presence.seats.push(seat);
            }
            // A stand-in's moves end the waiting, but its person is as idle as before.
            let is_still_idle: bool =
                is_connected && held.is_covered() && !self.is_lively(token, now);
            let is_late: bool =
                awaited.contains(&seat) && self.wait(Some(token), self.moved, now) >= absence;
            if is_still_idle || is_late {
                presence.idle.push(seat);
            }
        }
        presence
    }

    pub(super) fn waits(&self, room: &Arrangement, awaited: &[Seat], now: Instant) -> Waits {
        let holders = awaited.iter().filter_map(|seat: &Seat| room.seats.get(seat.index()));
        let for_seats = holders.map(|held: &HeldSeat| self.wait(held.holder, self.moved, now));
        let is_host_idle: bool = self.idle_host.is_some() && self.idle_host == room.host;
        Waits {
            for_seat: for_seats.max().unwrap_or_default(),
            for_host: if is_host_idle {
                self.timing.absence()
            } else {
                self.wait(room.host, self.changed, now)
            },
        }
    }

    /// When the presence may next change with nothing but time passing.
    pub(super) fn next_change(&self, now: Instant) -> Option<Instant> {
        (self.signs.values().chain([&self.changed, &self.moved, &self.host_seen]))
            .map(|&since: &Instant| since + self.timing.absence())
            .filter(|&due: &Instant| due > now)
            .min()
    }

    /// Since `began`, or that token's last sign if it is later.
    fn wait(&self, token: Option<TokenHash>, began: Instant, now: Instant) -> Duration {
        let sign: Option<&Instant> = token.and_then(|token: TokenHash| self.signs.get(&token));
        now - began.max(sign.copied().unwrap_or(began))
    }

    fn is_lively(&self, token: TokenHash, now: Instant) -> bool {
        self.signs.get(&token).is_some_and(|&sign: &Instant| now - sign < self.timing.absence())
    }
}
