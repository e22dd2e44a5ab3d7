//! What every connection shares: the rooms in memory, and the one way to open or enter one.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    addresses::{Addresses, Caller},
    keeper::KeptRoom,
    limits::{Limits, Pace, ROOMS},
    locked,
    metrics::Metrics,
    neighbours::{Neighbours, News, ServerId},
    room::{Arrangement, Change, Event, Holder},
    store::{Store, time_after},
    thinker::Thinker,
    unavailable,
};
use crate::{
    net::{Code, Rejection},
    plan::GameSettings,
};

pub(super) struct Hub {
    pub(super) store: Store,
    pub(super) neighbours: Option<Neighbours>,
    pub(super) addresses: Addresses,
    pub(super) pace: Pace,
    pub(super) limits: Limits,
    pub(super) thinker: Thinker,
    pub(super) metrics: Metrics,
    pub(super) stopping: CancellationToken,
    /// What a clean stop waits for.
    pub(super) tasks: TaskTracker,
    /// Never held across an `await`.
    rooms: Mutex<HashMap<Code, Arc<KeptRoom>>>,
}

impl Hub {
    pub(super) fn new(
        store: Store,
        neighbours: Option<Neighbours>,
        addresses: Addresses,
        pace: Pace,
    ) -> Self {
        Self {
            store,
            neighbours,
            addresses,
            pace,
            limits: Limits::new(pace),
            thinker: Thinker::start(),
            metrics: Metrics::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            rooms: Mutex::default(),
        }
    }

    /// A token opens one room, so asking again is safe.
    pub(super) async fn open(
        &self,
        caller: &Caller,
        host: Holder,
        settings: &GameSettings,
    ) -> Result<Code, Rejection> {
        let change = Change::Arranged(Arrangement::opened(host, settings)?);
        let body = serde_json::json!(Event { command: None, change }).to_string();
        loop {
            if let Some(code) = self.store.opened_by(host).await.map_err(unavailable)? {
                return Ok(code);
            }
            self.limits.opening(caller.household)?;
            if self.rooms_in_memory() >= ROOMS {
                return Err(Rejection::ServerFull);
            }
            let expires = time_after(self.pace.life(false));
            self.store.create(host, &body, expires).await.map_err(unavailable)?;
            self.metrics.rooms_opened.inc();
        }
    }

    /// The room, up to date. Someone who has guessed too often learns nothing, unless the room
    /// knows their token.
    pub(super) async fn enter(
        self: &Arc<Self>,
        caller: &Caller,
        code: Option<Code>,
        holder: Option<Holder>,
    ) -> Result<Arc<KeptRoom>, Rejection> {
        let may_guess = self.limits.may_guess(caller.household);
        let found = async {
            let kept = self.load(code.ok_or(Rejection::NoRoom)?).await?;
            kept.wake.notify_one();
            let mut live = kept.live.lock().await;
            live.catch_up(self).await?;
            let is_known = holder.is_some_and(|holder| live.room.arrangement().knows(holder));
            drop(live);
            Ok((kept, is_known))
        };
        match found.await {
            Ok((kept, is_known)) if is_known || may_guess => Ok(kept),
            Err(Rejection::Unavailable) => Err(Rejection::Unavailable),
            Err(Rejection::NoRoom) if may_guess => {
                self.limits.note_wrong_code(caller.household);
                Err(Rejection::NoRoom)
            }
            Err(rejection) if may_guess => Err(rejection),
            _ => Err(Rejection::TooManyGuesses),
        }
    }

    async fn load(self: &Arc<Self>, code: Code) -> Result<Arc<KeptRoom>, Rejection> {
        if let Some(kept) = locked(&self.rooms).get(&code) {
            return Ok(kept.clone());
        }
        let id = self.store.find(code).await.map_err(unavailable)?.ok_or(Rejection::NoRoom)?;
        let mut rooms = locked(&self.rooms);
        if rooms.len() >= ROOMS {
            return Err(Rejection::ServerFull);
        }
        Ok(rooms.entry(code).or_insert_with(|| KeptRoom::start(self, id, code)).clone())
    }

    pub(super) fn unload(&self, code: Code) {
        locked(&self.rooms).remove(&code);
    }

    /// Unless anyone has it but this map and its keeper.
    pub(super) fn unload_if_unheld(&self, code: Code, kept: &Arc<KeptRoom>) -> bool {
        let mut rooms = locked(&self.rooms);
        Arc::strong_count(kept) == 2 && rooms.remove(&code).is_some()
    }

    pub(super) fn rooms_in_memory(&self) -> usize {
        locked(&self.rooms).len()
    }

    pub(super) fn tell_neighbours(&self, room: Code, news: News) {
        if let Some(neighbours) = &self.neighbours {
            neighbours.tell(room, news);
        }
    }

    pub(super) fn pass_on(&self, room: Code, from: ServerId, news: News) {
        if let Some(kept) = locked(&self.rooms).get(&room) {
            let _ = kept.news.try_send((from, news));
        }
    }

    pub(super) async fn sweep_for_ever(self: Arc<Self>) {
        loop {
            self.limits.forget_the_quiet();
            // A little late, so that no move that was accepted in time is still on its way.
            let before = time_after(Duration::ZERO) - self.pace.sweep().as_millis() as i64;
            match self.store.delete_expired(before).await {
                Ok(0) => {}
                Ok(rooms) => tracing::info!(rooms, "expired rooms were deleted"),
                Err(error) => _ = unavailable(error),
            }
            tokio::time::sleep(self.pace.sweep()).await;
        }
    }
}
