//! What every connection shares: the rooms in memory, and the one way to open or enter one.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
};

use sqlx::postgres::PgListener;
use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    addresses::{Addresses, Requester},
    albums::Albums,
    clock::{Clock, system_time},
    limits::{CHECKPOINTS_AT_ONCE, Limits, SOLUTION_BYTES, STORED_BYTES, Timing},
    live::{LiveRoom, RoomHandle},
    locked,
    metrics::Metrics,
    neighbours::{self, Neighbours, News, ServerId},
    room::{Arrangement, Change, Event, TokenHash},
    store::{CannotOpen, Database, LogEnd, RoomId, RoomStore},
    thinker::Thinker,
};
use crate::{
    net::{Code, Rejection},
    plan::GameSettings,
};

type Rooms = HashMap<Code, Arc<RoomHandle>>;

pub(super) struct Hub {
    pub(super) store: RoomStore,
    pub(super) albums: Albums,
    /// Places for those on their way to the store.
    pub(super) checkpoints: Arc<Semaphore>,
    pub(super) clock: Clock,
    pub(super) neighbours: Option<Neighbours>,
    pub(super) addresses: Addresses,
    pub(super) timing: Timing,
    pub(super) limits: Limits,
    pub(super) thinker: Thinker,
    pub(super) metrics: Metrics,
    pub(super) stopping: CancellationToken,
    /// What a clean stop waits for.
    pub(super) tasks: TaskTracker,
    /// Never held across an `await`.
    rooms: Mutex<Rooms>,
    /// As of the last sweep.
    stored_bytes: AtomicI64,
}

impl Hub {
    pub(super) async fn start(
        database: &Database,
        addresses: Addresses,
        timing: Timing,
        limits: Limits,
    ) -> Result<Arc<Self>, CannotOpen> {
        let store: RoomStore = RoomStore::open(database, system_time()).await?;
        let clock: Clock = Clock::new(store.time_at_opening, timing);
        let (neighbours, listener): (Option<Neighbours>, Option<PgListener>) = match database {
            Database::Postgres(url) => Some(Neighbours::join(url, timing).await?).unzip(),
            Database::Sqlite(_) => (None, None),
        };
        let metrics: Metrics = Metrics::default();
        let hub: Arc<Self> = Arc::new(Self {
            store,
            albums: Albums::default(),
            checkpoints: Arc::new(Semaphore::new(CHECKPOINTS_AT_ONCE)),
            clock,
            neighbours,
            addresses,
            timing,
            limits,
            thinker: Thinker::new(SOLUTION_BYTES, metrics.solves.clone()),
            metrics,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            rooms: Mutex::default(),
            stored_bytes: AtomicI64::default(),
        });
        tokio::spawn(hub.clone().sweep_for_ever());
        if let Some(listener) = listener {
            tokio::spawn(neighbours::listen_for_ever(hub.clone(), listener));
        }
        Ok(hub)
    }

    /// A token opens one room, so asking again is safe.
    pub(super) async fn open(
        &self,
        from: &Requester,
        host: TokenHash,
        settings: &GameSettings,
    ) -> Result<Code, Rejection> {
        let change: Change = Change::Arranged(Arrangement::opened(host, settings)?);
        let body: String = serde_json::json!(Event { command: None, change }).to_string();
        loop {
            if let Some(code) = self.store.opened_by(host).await? {
                return Ok(code);
            }
            self.limits.opening(from.household)?;
            self.check_storage()?;
            if self.is_crowded() {
                return Err(Rejection::ServerFull);
            }
            let expires: i64 = self.clock.expiry(self.timing.life(false), system_time());
            self.store.create(host, LogEnd::default().with(body.clone(), expires)).await?;
            self.metrics.rooms_opened.inc();
        }
    }

    /// The room, up to date. Someone who has guessed too often learns nothing, unless the room
    /// knows their token.
    pub(super) async fn enter(
        self: &Arc<Self>,
        from: &Requester,
        code: Option<Code>,
        token: Option<TokenHash>,
    ) -> Result<Arc<RoomHandle>, Rejection> {
        let found: Result<(Arc<RoomHandle>, bool), Rejection> = async {
            let handle: Arc<RoomHandle> = self.load(code.ok_or(Rejection::NoRoom)?).await?;
            handle.wake.notify_one();
            let live: &mut LiveRoom = &mut *handle.live.lock().await;
            live.catch_up(self).await?;
            let is_known: bool =
                token.is_some_and(|it: TokenHash| live.room.arrangement().knows(it));
            Ok((handle.clone(), is_known))
        }
        .await;
        // Only now, or guesses made all at once would all be answered.
        let may_guess: bool = self.limits.may_guess(from.household);
        match found {
            Ok((handle, is_known)) if is_known || may_guess => Ok(handle),
            Err(Rejection::Unavailable) => Err(Rejection::Unavailable),
            Err(Rejection::NoRoom) if may_guess => {
                self.limits.note_wrong_code(from.household);
                Err(Rejection::NoRoom)
            }
            Err(rejection) if may_guess => Err(rejection),
            _ => Err(Rejection::TooManyGuesses),
        }
    }

    /// However many are in memory, since its game may be under way.
    async fn load(self: &Arc<Self>, code: Code) -> Result<Arc<RoomHandle>, Rejection> {
        if let Some(handle) = locked(&self.rooms).get(&code) {
            return Ok(handle.clone());
        }
        let id: RoomId = self.store.find(code).await?.ok_or(Rejection::NoRoom)?;
        let mut rooms: MutexGuard<Rooms> = locked(&self.rooms);
        Ok(rooms.entry(code).or_insert_with(|| RoomHandle::start(self, id, code)).clone())
    }

    pub(super) fn unload(&self, code: Code) {
        locked(&self.rooms).remove(&code);
    }

    /// Unless anyone has it but this map and its own task.
    pub(super) fn unload_if_unheld(&self, code: Code, handle: &Arc<RoomHandle>) -> bool {
        let mut rooms: MutexGuard<Rooms> = locked(&self.rooms);
        Arc::strong_count(handle) == 2 && rooms.remove(&code).is_some()
    }

    pub(super) fn rooms_in_memory(&self) -> usize {
        locked(&self.rooms).len()
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.rooms_in_memory() >= self.limits.rooms
    }

    /// Whether there is space for anything new.
    pub(super) fn check_storage(&self) -> Result<(), Rejection> {
        if self.stored_bytes.load(Relaxed) < STORED_BYTES {
            Ok(())
        } else {
            Err(Rejection::ServerFull)
        }
    }

    pub(super) fn tell_neighbours(&self, room: Code, news: News) {
        if let Some(neighbours) = &self.neighbours {
            neighbours.tell(room, news);
        }
    }

    pub(super) fn pass_on(&self, room: Code, from: ServerId, news: News) {
        if let Some(handle) = locked(&self.rooms).get(&room) {
            let _ = handle.news.try_send((from, news));
        }
    }

    /// A failure has been logged, and the next sweep tries again.
    async fn sweep_for_ever(self: Arc<Self>) {
        loop {
            self.limits.forget_the_quiet();
            if let Ok(rooms @ 1..) = self.clock.sweep(&self.store, system_time()).await {
                tracing::info!(rooms, "expired rooms were deleted");
            }
            if let Ok(bytes) = self.store.bytes().await {
                self.stored_bytes.store(bytes, Relaxed);
            }
            if let Ok(bytes) = self.store.albums_bytes().await {
                self.albums.stored_bytes.store(bytes, Relaxed);
            }
            tokio::time::sleep(self.timing.sweep()).await;
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::num::NonZeroU32;

    use serde_json::{Value, json};
    use tempfile::TempDir;

    use super::*;
    use crate::net::{ServerUrl, Task, Token};

    pub(in crate::server) async fn hub_for(rooms: usize) -> (Arc<Hub>, Requester, TempDir) {
        let (folder, timing) = (TempDir::new().unwrap(), Timing(NonZeroU32::new(1000).unwrap()));
        let (public, trusted_proxies, adviser) = Default::default();
        let own = vec![ServerUrl::typed("127.0.0.1").unwrap()];
        let addresses = Addresses { public, trusted_proxies, own, is_local_only: true, adviser };
        let from = addresses.requester([127, 0, 0, 1].into(), &Default::default()).unwrap();
        let mut limits = Limits::new(timing);
        limits.rooms = rooms;
        let database = Database::Sqlite(folder.path().join("rooms"));
        (Hub::start(&database, addresses, timing, limits).await.unwrap(), from, folder)
    }

    #[tokio::test]
    async fn a_crowded_server_opens_no_room_and_still_loads_any_that_it_has() {
        let (hub, from, _folder) = hub_for(1).await;
        let open =
            async || hub.open(&from, TokenHash::of(Token::fresh()), &Default::default()).await;
        let codes = [open().await.unwrap(), open().await.unwrap()];
        let first = hub.enter(&from, Some(codes[0]), None).await;
        assert_eq!(open().await, Err(Rejection::ServerFull));
        assert!(first.is_ok() && hub.enter(&from, Some(codes[1]), None).await.is_ok());
    }

    #[tokio::test]
    async fn a_room_answers_while_its_garden_waits_to_be_solved() {
        let (hub, from, _folder) = hub_for(1).await;
        let host = TokenHash::of(Token::fresh());
        let code = hub.open(&from, host, &Default::default()).await.unwrap();
        let room = hub.enter(&from, Some(code), Some(host)).await.unwrap();
        let send = async |command: Value| {
            room.command(&hub, host, &serde_json::from_value(command).unwrap()).await
        };
        for id in [1, 2] {
            send(json!({"t": "add_bot", "id": id, "level": "hard"})).await.unwrap();
        }
        send(json!({"t": "edit", "id": 3, "seat": 0, "head_start": 1})).await.unwrap();

        let busy = hub.thinker.solving.lock().await;
        let meanwhile = async {
            let fenced = send(json!({"t": "edit", "id": 5, "seat": 0, "fence": true})).await;
            drop(busy);
            fenced
        };
        let answers =
            tokio::join!(biased; send(json!({"t": "start", "id": 4, "at": 0})), meanwhile);
        assert_eq!(answers, (Ok(6), Ok(5)));
        assert_eq!(hub.metrics.solves.get(), 2);

        // Nor is it held while a bot thinks.
        let _busy = hub.thinker.choosing.lock().await;
        room.live.lock().await.note_request(None);
        room.wake.notify_one();
        while room.live.lock().await.room.progress().next.unwrap().task == Task::Roll {
            tokio::task::yield_now().await;
        }
        let at = room.live.lock().await.room.at();
        assert_eq!(send(json!({"t": "give_up", "id": 6, "at": at})).await, Ok(at + 1));
    }
}
