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
    has_a_writer_thread: bool,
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
        self.tick();
    }

    /// Writes what is due. True while something still waits or is being written.
    pub(crate) fn tick(&self) -> bool {
        if lock(&self.progress).is_due() {
            match self.writing {
                Writing::Here => self.flush(),
                Writing::OnAnotherThread => self.see_to_a_writer_thread(),
            }
        }
        let progress = lock(&self.progress);
        matches!(progress.latest, Latest::Waiting(_)) || progress.has_a_writer_thread
    }

    pub(crate) fn flush(&self) {
        let write = lock(&self.write);
        let latest = std::mem::take(&mut lock(&self.progress).latest);
        if let Latest::Waiting(record) | Latest::Failed(record) = latest {
            let outcome = write(&record.to_json());
            lock(&self.progress).note_write(record, outcome);
        }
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

    fn see_to_a_writer_thread(&self) {
        if std::mem::replace(&mut lock(&self.progress).has_a_writer_thread, true) {
            return;
        }
        let saver = self.clone();
        thread::spawn(move || {
            while lock(&saver.progress).keeps_its_writer_thread() {
                saver.flush();
            }
        });
    }
}

impl Progress {
    fn is_due(&self) -> bool {
        let has_paused = || self.last_write.is_none_or(|last| last.elapsed() >= PAUSE);
        matches!(&self.latest, Latest::Waiting(record) if record.turn_count() <= TURNS_SAVED_AT_ONCE || has_paused())
    }

    fn keeps_its_writer_thread(&mut self) -> bool {
        self.has_a_writer_thread = self.is_due();
        self.has_a_writer_thread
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
