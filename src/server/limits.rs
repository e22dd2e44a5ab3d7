//! Every limit and lifetime of docs/hosting.md, and the counting that enforces those of an address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota};

use super::{locked, store::LogEnd};
use crate::net::Rejection;

pub(super) const MESSAGE_BYTES: usize = 4096;
pub(super) const ID_BYTES: usize = 128;
pub(super) const QUEUED_MESSAGES: usize = 64;
pub(super) const WATCHERS: usize = 50;
/// Of a room's finished games, counting only those that are some token's last.
pub(super) const RESULTS: usize = 10;
/// A room knows a command that is sent again if it is among so many of its token's latest, and
/// that token among so many of the latest to have one stored.
pub(super) const IDS_A_TOKEN: usize = 200;
pub(super) const TOKENS_REMEMBERED: usize = 30;
pub(super) const SOCKETS_A_TOKEN: usize = 4;
/// From either of these on, a room takes nothing new. The game that is under way has as much again,
/// which is many times the longest game.
const EVENTS: i64 = 50_000;
const LOG_BYTES: i64 = 10_000_000;
/// Of all the logs. From here on, no room or game is begun.
pub(super) const STORED_BYTES: i64 = 1_000_000_000;
/// In memory. From here on no room is opened, and one that nobody is in leaves memory early.
const ROOMS: usize = 12_000;
/// For solved gardens, of which the largest takes half a megabyte.
pub(super) const SOLUTION_BYTES: usize = 128_000_000;
pub(super) const CHECKPOINTS_AT_ONCE: usize = 64;
pub(super) const CONNECTIONS: u64 = 50_000;
const SOCKETS_AN_ADDRESS: usize = 200;
/// Room for those sockets, for people with seats, and for loading the site.
const CONNECTIONS_AN_ADDRESS: usize = 600;
/// A class shares an address. Each child may open a room, or mistype its letters a few times.
const OPENINGS_AT_ONCE: u32 = 40;
const WRONG_CODES_AT_ONCE: u32 = 100;

/// Twice what a full shelf and a family's cards take.
pub(super) const ALBUM_BYTES: usize = 4_000_000;
/// Of all the albums. From here on none is begun, and from twice this none grows.
pub(super) const ALBUMS_BYTES: i64 = 250_000_000;
/// Requests for albums that are in hand, since each may be held whole in memory.
pub(super) const ALBUM_REQUESTS: usize = 32;
const ALBUM_REQUESTS_AN_ADDRESS: usize = 12;

/// For a request, a `hello`, a write to a socket, or storage.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// For a client to answer the closing of its socket.
pub(super) const LINGER: Duration = Duration::from_secs(1);
/// Well inside the minute after which nginx closes a quiet socket.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(15);
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(45);

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_hours(24);

/// Whether a log can take one more event.
pub(super) fn check_log(end: LogEnd, is_for_game_under_way: bool) -> Result<(), Rejection> {
    let share: i64 = if is_for_game_under_way { 2 } else { 1 };
    let has_room: bool = end.v < share * EVENTS && end.bytes < share * LOG_BYTES;
    has_room.then_some(()).ok_or(Rejection::LogFull)
}

/// The waits and rates that tests and benchmarks can speed up.
#[derive(Clone, Copy)]
pub(super) struct Timing(pub(super) NonZeroU32);

impl Timing {
    /// After this, a host who is not connected is away, and whoever is waited for is idle.
    pub(super) fn absence(self) -> Duration {
        MINUTE / self.0.get()
    }

    /// How long a request over HTTP counts as someone being there, for bots to move.
    pub(super) fn attention(self) -> Duration {
        self.absence().max(PATIENCE)
    }

    /// Time to see the last move, and for whoever made it to take it back.
    pub(super) fn bots_pause(self) -> Duration {
        Duration::from_millis(1800) / self.0.get()
    }

    /// Between a room's looks at its clocks and at what other servers have stored.
    pub(super) fn tick(self) -> Duration {
        (PATIENCE / self.0.get()).max(Duration::from_millis(500))
    }

    pub(super) fn sweep(self) -> Duration {
        6 * self.tick()
    }

    /// The most that the database's clock moves in one sweep.
    pub(super) fn clock_gain(self) -> Duration {
        120 * self.absence().max(self.sweep() / 60)
    }

    pub(super) fn time_in_memory(self) -> Duration {
        5 * MINUTE / self.0.get()
    }

    /// An empty room costs nothing to open again, but an invitation may be for next week.
    pub(super) fn life(self, has_been_used: bool) -> Duration {
        (if has_been_used { 30 * DAY } else { DAY }) / self.0.get()
    }

    /// From its last use. A family may play only at Christmas, and miss one.
    pub(super) fn album_life(self) -> Duration {
        3 * 365 * DAY / self.0.get()
    }

    pub(super) fn certificate_retry(self) -> Duration {
        2 * MINUTE / self.0.get()
    }

    /// Of one socket.
    pub(super) fn messages(self) -> Quota {
        self.quota(Duration::from_millis(100), 30)
    }

    fn quota(self, one_every: Duration, burst: u32) -> Quota {
        let period = (one_every / self.0.get()).max(Duration::from_nanos(1));
        let burst = NonZeroU32::new(burst).expect("no burst is empty");
        Quota::with_period(period).expect("it is not zero").allow_burst(burst)
    }
}

/// An IPv4 address, or an IPv6 /64, since one home has a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Household(IpAddr);

impl From<IpAddr> for Household {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// Counts until it is dropped.
#[derive(Clone)]
pub(super) struct Slot {
    _counted: Arc<()>,
}

#[derive(Default)]
struct Slots(Mutex<HashMap<Household, Weak<()>>>);

impl Slots {
    fn take(&self, household: Household, most: usize) -> Result<Slot, Rejection> {
        let mut all = locked(&self.0);
        let counted = all.get(&household).and_then(Weak::upgrade).unwrap_or_default();
        all.insert(household, Arc::downgrade(&counted));
        let has_room = Arc::strong_count(&counted) <= most;
        has_room.then_some(Slot { _counted: counted }).ok_or(Rejection::TooManySockets)
    }
}

pub(super) struct Limits {
    pub(super) rooms: usize,
    connections: Slots,
    sockets: Slots,
    requests: DefaultKeyedRateLimiter<Household>,
    openings: DefaultKeyedRateLimiter<Household>,
    guesses: DefaultKeyedRateLimiter<Household>,
    albums_in_hand: Slots,
    album_requests: DefaultKeyedRateLimiter<Household>,
    new_albums: DefaultKeyedRateLimiter<Household>,
    /// Until when each may not guess.
    barred: Mutex<HashMap<Household, Instant>>,
    bar: Duration,
}

impl Limits {
    pub(super) fn new(timing: Timing) -> Self {
        let limiter = |every, burst| DefaultKeyedRateLimiter::keyed(timing.quota(every, burst));
        Self {
            rooms: ROOMS,
            connections: Slots::default(),
            sockets: Slots::default(),
            requests: limiter(Duration::from_millis(2), 1000),
            openings: limiter(MINUTE / 10, OPENINGS_AT_ONCE),
            guesses: limiter(MINUTE / 30, WRONG_CODES_AT_ONCE),
            albums_in_hand: Slots::default(),
            album_requests: limiter(MINUTE / 60, 100),
            new_albums: limiter(6 * MINUTE, 10),
            barred: Mutex::default(),
            bar: MINUTE / timing.0.get(),
        }
    }

    pub(super) fn connection(&self, from: Household) -> Result<Slot, Rejection> {
        self.connections.take(from, CONNECTIONS_AN_ADDRESS)
    }

    pub(super) fn socket(&self, from: Household) -> Result<Slot, Rejection> {
        self.sockets.take(from, SOCKETS_AN_ADDRESS)
    }

    pub(super) fn request(&self, from: Household) -> Result<(), Rejection> {
        self.requests.check_key(&from).map_err(|_| Rejection::TooManyMessages)
    }

    pub(super) fn opening(&self, from: Household) -> Result<(), Rejection> {
        self.openings.check_key(&from).map_err(|_| Rejection::TooManyRooms)
    }

    pub(super) fn album_request(&self, from: Household) -> Result<Slot, Rejection> {
        self.album_requests.check_key(&from).map_err(|_| Rejection::TooManyMessages)?;
        self.albums_in_hand.take(from, ALBUM_REQUESTS_AN_ADDRESS)
    }

    pub(super) fn new_album(&self, from: Household) -> Result<(), Rejection> {
        self.new_albums.check_key(&from).map_err(|_| Rejection::TooManyMessages)
    }

    /// The first beyond the limit bars any more for a minute.
    pub(super) fn note_wrong_code(&self, from: Household) {
        if self.guesses.check_key(&from).is_err() {
            locked(&self.barred).insert(from, Instant::now() + self.bar);
        }
    }

    pub(super) fn may_guess(&self, from: Household) -> bool {
        locked(&self.barred).get(&from).is_none_or(|&until| until < Instant::now())
    }

    pub(super) fn forget_the_quiet(&self) {
        for limiter in
            [&self.requests, &self.openings, &self.guesses, &self.album_requests, &self.new_albums]
        {
            limiter.retain_recent();
        }
        for slots in [&self.connections, &self.sockets, &self.albums_in_hand] {
            locked(&slots.0).retain(|_, counted| counted.strong_count() > 0);
        }
        locked(&self.barred).retain(|_, until| *until > Instant::now());
    }
}
