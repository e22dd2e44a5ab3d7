//! Saving after every step, or once a second when the record has grown long.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::Resource};

use super::Record;

/// Every save writes the whole record, so saving each step of a long game would take quadratic time.
const TURNS_SAVED_AT_ONCE: usize = 1000;
const PAUSE: Duration = Duration::from_secs(1);

/// Clones share their state, so that a browser callback or another thread can flush.
#[derive(Clone)]
pub(crate) struct Autosave {
    /// Locked for as long as a write takes, which keeps writes in order.
    write: Arc<Mutex<WriteText>>,
    progress: Arc<Mutex<Progress>>,
    writing: Writing,
}

type WriteText = dyn Fn(&str) -> io::Result<()> + Send;

#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) enum Writing {
    #[default]
    Here,
    /// A disk can take longer than a frame. A flush still waits for it.
    OnAnotherThread,
}

#[derive(Default)]
struct Progress {
    latest: Latest,
    last_write: Option<Instant>,
    writes_under_way: usize,
    has_failed: bool,
    untold_failure: Option<io::Error>,
}

#[derive(Default)]
enum Latest {
    #[default]
    Saved,
    Waiting(Record),
    /// Tried again only by a flush, so that a full disk does not keep the program busy.
    Failed(Record),
}

impl Autosave {
    pub(crate) fn new(
        writing: Writing,
        write: impl Fn(&str) -> io::Result<()> + Send + 'static,
    ) -> Self {
        Self { write: Arc::new(Mutex::new(write)), progress: Arc::default(), writing }
    }

    pub(crate) fn note(&self, record: &Record) {
        lock(&self.progress).latest = Latest::Waiting(record.clone());
        if record.turn_count() <= TURNS_SAVED_AT_ONCE {
            self.save(self.writing);
        } else {
            self.tick();
        }
    }

    /// Writes what is due. True while something still waits or is being written.
    pub(crate) fn tick(&self) -> bool {
        if lock(&self.progress).is_due() {
            self.save(self.writing);
        }
        let progress = lock(&self.progress);
        progress.is_waiting() || progress.writes_under_way > 0
    }

    pub(crate) fn flush(&self) {
        self.save(Writing::Here);
    }

    /// Whether the latest record has been written.
    pub(crate) fn is_saved(&self) -> bool {
        let _no_write_under_way = lock(&self.write);
        matches!(lock(&self.progress).latest, Latest::Saved)
    }

    /// The first failure, once. Later writes are still tried.
    pub(crate) fn take_failure(&self) -> Option<io::Error> {
        lock(&self.progress).untold_failure.take()
    }

    fn save(&self, writing: Writing) {
        lock(&self.progress).writes_under_way += 1;
        let saver = self.clone();
        match writing {
            Writing::Here => saver.write_latest(),
            Writing::OnAnotherThread => drop(thread::spawn(move || saver.write_latest())),
        }
    }

    fn write_latest(&self) {
        let write = lock(&self.write);
        let latest = std::mem::take(&mut lock(&self.progress).latest);
        if let Latest::Waiting(record) | Latest::Failed(record) = latest {
            let outcome = write(&record.to_json());
            lock(&self.progress).note_write(record, outcome);
        }
        lock(&self.progress).writes_under_way -= 1;
    }
}

impl Progress {
    fn is_waiting(&self) -> bool {
        matches!(self.latest, Latest::Waiting(_))
    }

    fn is_due(&self) -> bool {
        let has_paused = self.last_write.is_none_or(|last| last.elapsed() >= PAUSE);
        self.is_waiting() && self.writes_under_way == 0 && has_paused
    }

    fn note_write(&mut self, record: Record, outcome: io::Result<()>) {
        self.last_write = Some(Instant::now());
        let Err(error) = outcome else { return };
        if matches!(self.latest, Latest::Saved) {
            self.latest = Latest::Failed(record);
        }
        if !std::mem::replace(&mut self.has_failed, true) {
            self.untold_failure = Some(error);
        }
    }
}

fn lock<T: ?Sized>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
