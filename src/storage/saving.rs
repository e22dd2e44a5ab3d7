//! When the game in play is written: after every step, or once a second when it has grown long.

use std::{
    io, mem,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::platform::time::Instant;

use super::{GameId, KeptGame, Writer, Writing};
use crate::record::Record;

/// Every save writes the whole record, so saving each step of a long game would take quadratic time.
const TURNS_SAVED_AT_ONCE: usize = 1000;
const PAUSE: Duration = Duration::from_secs(1);

/// Where a game is written.
pub(super) trait Destination: Send + 'static {
    fn write(&mut self, record: &Record, finished: bool) -> io::Result<()>;

    fn id(&self) -> Option<GameId> {
        None
    }

    fn moved_on(&mut self) -> Option<KeptGame> {
        None
    }
}

/// Keeps one game. Clones share their state, so that a browser callback or another thread can flush.
#[derive(Clone)]
pub(crate) struct Saving {
    shared: Arc<Shared>,
    worker: Option<Arc<Worker>>,
}

/// It ends when the last clone is dropped, which waits for it.
struct Worker {
    wake: Option<Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    /// False if it has stopped.
    fn wake(&self) -> bool {
        self.wake.as_ref().is_some_and(|wake: &Sender<()>| wake.send(()).is_ok())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.wake = None;
        // One that panicked has said so.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Shared {
    /// Locked for as long as a write takes, which keeps writes in order.
    destination: Mutex<Box<dyn Destination>>,
    /// Never locked for long, so a frame can always ask.
    state: Mutex<SaveState>,
}

#[derive(Default)]
struct SaveState {
    latest: Latest,
    id: Option<GameId>,
    last_write: Option<Instant>,
    is_failing: bool,
    untold_failure: Option<io::Error>,
}

#[derive(Default)]
enum Latest {
    #[default]
    Saved,
    Waiting(Unwritten),
    /// Until the next flush.
    Held(Unwritten),
    BeingWritten,
    /// Tried again only by a flush, so that a full disk does not keep the program busy.
    Failed(Unwritten),
}

struct Unwritten {
    record: Record,
    finished: bool,
}

impl Saving {
    pub(super) fn to(destination: impl Destination, writing: Writing) -> Self {
        let state = Mutex::new(SaveState { id: destination.id(), ..SaveState::default() });
        let shared = Arc::new(Shared { destination: Mutex::new(Box::new(destination)), state });
        let worker = matches!(writing, Writing::OnAnotherThread).then(|| {
            let (wake, woken) = mpsc::channel();
            let shared = shared.clone();
            Arc::new(Worker {
                wake: Some(wake),
                thread: Some(thread::spawn(move || shared.work(&woken))),
            })
        });
        Self { shared, worker }
    }

    pub(crate) fn note(&self, record: &Record, finished: bool) {
        let unwritten = Unwritten { record: record.clone(), finished };
        lock(&self.shared.state).latest = Latest::Waiting(unwritten);
        if self.worker.as_ref().is_none_or(|worker| !worker.wake()) {
            self.write_if_due();
        }
    }

    /// Like [`Self::note`], but it is written only after what `writer` has been given so far.
    pub(crate) fn note_in_turn(&self, writer: &Writer, record: &Record, finished: bool) {
        lock(&self.shared.state).latest =
            Latest::Held(Unwritten { record: record.clone(), finished });
        let saving: Self = self.clone();
        writer.run(move || saving.flush());
    }

    /// Writes what is due, unless a worker does. True while something waits or is being written.
    pub(crate) fn tick(&self) -> bool {
        if self.worker.is_none() {
            self.write_if_due();
        }
        matches!(
            lock(&self.shared.state).latest,
            Latest::Waiting(_) | Latest::Held(_) | Latest::BeingWritten
        )
    }

    /// Like [`Self::flush`], but a long game still waits for its second.
    pub(crate) fn write_if_due(&self) {
        self.shared.write_if(SaveState::is_due);
    }

    pub(crate) fn flush(&self) {
        self.shared.write_if(|_| true);
    }

    /// Like [`Self::flush`], but it does not wait for a worker.
    pub(crate) fn flush_soon(&self) {
        let Some(worker) = &self.worker else { return self.flush() };
        let mut state: MutexGuard<SaveState> = lock(&self.shared.state);
        state.last_write = None;
        state.latest = match mem::take(&mut state.latest) {
            Latest::Failed(unwritten) => Latest::Waiting(unwritten),
            other => other,
        };
        worker.wake();
    }

    /// Drops whatever is unwritten, for a game that is deleted.
    pub(crate) fn forget(&self) {
        lock(&self.shared.state).latest = Latest::Saved;
    }

    /// Whether the latest record has been written.
    pub(crate) fn is_saved(&self) -> bool {
        matches!(lock(&self.shared.state).latest, Latest::Saved)
    }

    /// The first of a run of failures, once. Later writes are still tried.
    pub(crate) fn take_failure(&self) -> Option<io::Error> {
        lock(&self.shared.state).untold_failure.take()
    }

    /// `None` for a file, and until a new game is written. It changes if two windows part ways.
    pub(crate) fn id(&self) -> Option<GameId> {
        lock(&self.shared.state).id
    }

    /// The game as another window has left it, if that is news and nothing of ours is unwritten.
    /// The caller must take it up, since it now counts as seen.
    pub(crate) fn moved_on(&self) -> Option<KeptGame> {
        if !self.is_saved() {
            return None;
        }
        self.shared.destination.try_lock().ok()?.moved_on()
    }
}

impl Shared {
    fn work(&self, woken: &Receiver<()>) {
        loop {
            let wait = lock(&self.state).wait().unwrap_or(Duration::MAX);
            if woken.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
                return;
            }
            self.write_if(SaveState::is_due);
        }
    }

    fn write_if(&self, is_time: fn(&SaveState) -> bool) {
        let mut destination = lock(&self.destination);
        let Some(unwritten) = lock(&self.state).begin_write(is_time) else { return };
        let outcome = destination.write(&unwritten.record, unwritten.finished);
        lock(&self.state).end_write(unwritten, outcome, destination.id());
    }
}

/// However a window is left, since not every way out runs another frame.
impl Drop for Shared {
    fn drop(&mut self) {
        self.write_if(|_| true);
    }
}

impl SaveState {
    /// How long until a write is due. `None` if nothing waits.
    fn wait(&self) -> Option<Duration> {
        let Latest::Waiting(Unwritten { record, finished }) = &self.latest else { return None };
        let is_long = !finished && record.turn_count() > TURNS_SAVED_AT_ONCE;
        let last_write = self.last_write.filter(|_| is_long);
        Some(last_write.map_or(Duration::ZERO, |last| PAUSE.saturating_sub(last.elapsed())))
    }

    fn is_due(&self) -> bool {
        self.wait() == Some(Duration::ZERO)
    }

    fn begin_write(&mut self, is_time: fn(&Self) -> bool) -> Option<Unwritten> {
        if !is_time(self) {
            return None;
        }
        let (Latest::Waiting(unwritten) | Latest::Held(unwritten) | Latest::Failed(unwritten)) =
            mem::take(&mut self.latest)
        else {
            return None;
        };
        self.latest = Latest::BeingWritten;
        Some(unwritten)
    }

    fn end_write(&mut self, unwritten: Unwritten, outcome: io::Result<()>, id: Option<GameId>) {
        self.id = id;
        self.last_write = Some(Instant::now());
        if matches!(self.latest, Latest::BeingWritten) {
            self.latest = if outcome.is_ok() { Latest::Saved } else { Latest::Failed(unwritten) };
        }
        if !mem::replace(&mut self.is_failing, outcome.is_err()) {
            self.untold_failure = outcome.err().or(self.untold_failure.take());
        }
    }
}

pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
