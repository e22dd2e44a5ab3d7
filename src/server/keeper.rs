//! Each room's own task, for what happens with no command: bots move, people come and go, other
//! servers have news, and an empty room leaves memory.

use std::sync::Arc;

use tokio::{
    sync::{Mutex, Notify, mpsc},
    time::{Instant, sleep_until},
};

use super::{
    hub::Hub,
    limits::{EVENTS, QUEUED_MESSAGES},
    live::LiveRoom,
    neighbours::{News, ServerId},
    room::{Change, Event, Holder},
    store::RoomId,
};
use crate::net::{Code, Command, Rejection, Reply};

pub(super) struct KeptRoom {
    /// Only this room waits on it, so it may be held while storage answers.
    pub(super) live: Mutex<LiveRoom>,
    pub(super) wake: Notify,
    pub(super) news: mpsc::Sender<(ServerId, News)>,
}

impl KeptRoom {
    pub(super) fn start(hub: &Arc<Hub>, id: RoomId, code: Code) -> Arc<Self> {
        let (news, arriving) = mpsc::channel(QUEUED_MESSAGES);
        let live = Mutex::new(LiveRoom::unread(id, code));
        let kept = Arc::new(Self { live, wake: Notify::new(), news });
        let (hub, task) = (hub.clone(), tokio::spawn(keep(hub.clone(), kept.clone(), arriving)));
        let panicked = Arc::downgrade(&kept);
        tokio::spawn(async move {
            if let (Err(_), Some(kept)) = (task.await, panicked.upgrade()) {
                hub.unload(code);
                kept.live.lock().await.guests.dismiss_all(&Rejection::Unavailable);
            }
        });
        kept
    }

    pub(super) async fn command(
        &self,
        hub: &Hub,
        by: Holder,
        command: &Command,
    ) -> Result<u64, Rejection> {
        let outcome = self.live.lock().await.command(hub, by, command).await;
        self.wake.notify_one();
        outcome
    }
}

async fn keep(hub: Arc<Hub>, kept: Arc<KeptRoom>, mut arriving: mpsc::Receiver<(ServerId, News)>) {
    let mut tick = Instant::now() + hub.pace.tick();
    let (mut due, mut used) = (tick, Instant::now());
    loop {
        let news = tokio::select! {
            () = sleep_until(due) => None,
            () = kept.wake.notified() => { used = Instant::now(); None }
            news = arriving.recv() => news,
        };
        let live = &mut *kept.live.lock().await;
        let mut announces = news.is_some_and(|(from, news)| live.hear(from, news));
        if tick <= Instant::now() {
            tick = Instant::now() + hub.pace.tick();
            announces |= !live.guests.is_empty();
            live.is_behind |= !live.guests.is_empty() && hub.neighbours.is_some();
        }
        // A failure has been logged, and the next tick tries again.
        due = live.tend(&hub, announces).await.ok().flatten().map_or(tick, |due| due.min(tick));
        let is_unused = used.elapsed() >= hub.pace.time_in_memory() || live.room.is_closed();
        if is_unused && hub.unload_if_unheld(live.code, &kept) {
            return;
        }
    }
}

impl LiveRoom {
    /// Says whether the sender has yet to hear who is here.
    fn hear(&mut self, from: ServerId, news: News) -> bool {
        match news {
            News::Stored(v) => self.is_behind |= v > self.room.v(),
            News::Reaction(seat, picture) => {
                self.guests.tell_all(&Reply::Reaction { seat, picture })
            }
            News::Here(gathering) => return self.guests.note_elsewhere(from, gathering),
        }
        false
    }

    /// Gives the time of the next thing to do.
    async fn tend(&mut self, hub: &Hub, announces: bool) -> Result<Option<Instant>, Rejection> {
        if self.is_behind {
            self.catch_up(hub).await?;
        }
        self.check()?;
        self.count_guests(hub, announces);
        if self.room.v() >= EVENTS {
            return Ok(None);
        }
        let change = match self.room.arrangement().welcoming(&self.guests.presence.seats) {
            Some(arrangement) => Change::Arranged(arrangement),
            None => {
                let is_visited = self.visited.is_some_and(|at| at.elapsed() < hub.pace.attention());
                let is_seen = is_visited || !self.guests.is_empty();
                let Some(turn) = self.room.bots_turn().filter(|_| is_seen) else { return Ok(None) };
                // A script has no pictures to wait for.
                let due = self.changed + hub.pace.bots_pause();
                if self.guests.has_any_anywhere() && Instant::now() < due {
                    return Ok(Some(due));
                }
                self.room.move_bot(turn, &hub.thinker).await?
            }
        };
        self.store(hub, Event { command: None, change }).await?;
        Ok(Some(Instant::now()))
    }
}
