//! Each room's own task, for what happens with no command: bots move, people come, go and fall
//! idle, other servers have news, and an empty room leaves memory.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use tokio::{
    sync::{Mutex, Notify, mpsc},
    task::JoinHandle,
    time::{Instant, sleep_until},
};

use super::{LiveRoom, TRIES, bots::BotMove};
use crate::{
    bots::{RabbitOdds, Steps},
    net::{Code, Command, Rejection},
    server::{
        hub::Hub,
        limits::{QUEUED_MESSAGES, check_log},
        neighbours::{News, ServerId},
        room::{Change, Event, NotDone, TokenHash, WorkedOut},
        store::RoomId,
    },
};

type Heard = (ServerId, News);

pub(crate) struct RoomHandle {
    /// Only this room waits on it, so it may be held while storage answers.
    pub(crate) live: Mutex<LiveRoom>,
    pub(crate) wake: Arc<Notify>,
    pub(crate) news: mpsc::Sender<Heard>,
}

impl RoomHandle {
    pub(crate) fn start(hub: &Arc<Hub>, id: RoomId, code: Code) -> Arc<Self> {
        let (news, arriving): (mpsc::Sender<Heard>, mpsc::Receiver<Heard>) =
            mpsc::channel(QUEUED_MESSAGES);
        let live: Mutex<LiveRoom> = Mutex::new(LiveRoom::unread(hub, id, code));
        let handle: Arc<Self> = Arc::new(Self { live, wake: Arc::default(), news });
        let task: JoinHandle<()> = tokio::spawn(run(hub.clone(), handle.clone(), arriving));
        let (hub, panicked): (Arc<Hub>, Weak<Self>) = (hub.clone(), Arc::downgrade(&handle));
        tokio::spawn(async move {
            if let (Err(_), Some(handle)) = (task.await, panicked.upgrade()) {
                hub.unload(code);
                handle.live.lock().await.subscribers.dismiss_all(&Rejection::Unavailable);
            }
        });
        handle
    }

    /// The room is free while head starts and odds are worked out, so the command is then judged afresh.
    pub(crate) async fn command(
        &self,
        hub: &Hub,
        by: TokenHash,
        command: &Command,
    ) -> Result<u64, Rejection> {
        let mut worked_out: WorkedOut = WorkedOut::default();
        for _ in 0..TRIES {
            let outcome: Result<u64, NotDone> =
                self.live.lock().await.command(hub, by, command, &worked_out).await;
            self.wake.notify_one();
            match outcome {
                Ok(v) => return Ok(v),
                Err(NotDone::Refused(rejection)) => return Err(rejection),
                Err(NotDone::NeedsHeadStarts(garden)) => {
                    // Boxed, since a garden would make every socket's future larger.
                    let steps: Steps = Box::pin(hub.thinker.steps(&garden)).await?;
                    worked_out.head_starts.insert(*garden, steps);
                }
                Err(NotDone::NeedsOdds(gardens)) => {
                    let odds: RabbitOdds = hub.thinker.odds(gardens.clone()).await?;
                    worked_out.odds = Some((gardens, odds));
                }
            }
        }
        Err(Rejection::Unavailable)
    }
}

async fn run(hub: Arc<Hub>, handle: Arc<RoomHandle>, mut arriving: mpsc::Receiver<Heard>) {
    let mut tick: Instant = Instant::now() + hub.timing.tick();
    let mut due: Instant = tick;
    let mut used: Instant = Instant::now();
    loop {
        let heard: Option<Heard> = tokio::select! {
            () = sleep_until(due) => None,
            () = handle.wake.notified() => { used = Instant::now(); None }
            heard = arriving.recv() => heard,
        };
        let live: &mut LiveRoom = &mut *handle.live.lock().await;
        let mut announces: bool = heard.is_some_and(|(from, news): Heard| live.hear(from, news));
        let began: Instant = Instant::now();
        if tick <= began {
            tick = began + hub.timing.tick();
            announces |= !live.subscribers.is_empty();
            live.is_behind |= !live.subscribers.is_empty() && hub.neighbours.is_some();
        }
        // A failure has been logged, and the next tick tries again.
        let next_move: Option<Instant> =
            live.tend(&hub, &handle.wake, announces).await.ok().flatten();
        due = next_move.into_iter().chain(live.attendance.next_change(began)).fold(tick, Ord::min);

        let stay: Duration =
            if hub.is_crowded() { hub.timing.tick() } else { hub.timing.time_in_memory() };
        let is_unused: bool = used.elapsed() >= stay || live.room.is_closed();
        if is_unused && hub.unload_if_unheld(live.code, &handle) {
            return;
        }
    }
}

impl LiveRoom {
    /// Gives the time of the next thing to store.
    async fn tend(
        &mut self,
        hub: &Arc<Hub>,
        wake: &Arc<Notify>,
        announces: bool,
    ) -> Result<Option<Instant>, Rejection> {
        if self.is_behind {
            self.catch_up(hub).await?;
        }
        self.check(hub)?;
        self.update_presence(hub, announces);
        self.store_checkpoint_if_due(hub);
        check_log(self.end, true)?;
        let sockets: Vec<Option<TokenHash>> = self.subscribers.tokens();
        let change: Change =
            match self.attendance.who_is_back(&sockets, self.room.arrangement(), Instant::now()) {
                Some(token) => Change::Arranged(self.room.arrangement().welcoming(token)),
                None => match self.bot_move(hub, wake) {
                    BotMove::Now(seat, action) => self.room.play(seat, *action)?,
                    BotMove::At(due) => return Ok(Some(due)),
                    BotMove::Nothing => return Ok(None),
                },
            };
        self.store(hub, Event { command: None, change }).await?;
        Ok(Some(Instant::now()))
    }
}
