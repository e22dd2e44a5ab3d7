//! Saving after every step, or once a second when the record has grown long.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::platform::time::Instant;

use super::Record;

/// Every save writes the whole record, so saving each step of a long game would take quadratic time.
const TURNS_SAVED_AT_ONCE: usize = 1000;
const PAUSE: Duration = Duration::from_secs(1);

/// Clones share their state, so that a browser callback or another thread can flush.
#[derive(Clone)]
pub(crate) struct Autosave(Arc<Mutex<Saver>>);

type WriteText = dyn Fn(&str) -> io::Result<()> + Send + Sync;

struct Saver {
    write: Box<WriteText>,
    latest: Latest,
    last_write: Option<Instant>,
    has_failed: bool,
    untold_failure: Option<io::Error>,
}

enum Latest {
    Saved,
    Waiting(Record),
    /// Tried again only by a flush, so that a full disk does not keep the program busy.
    Failed(Record),
}

impl Autosave {
    pub(crate) fn new(write: impl Fn(&str) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self(Arc::new(Mutex::new(Saver {
            write: Box::new(write),
            latest: Latest::Saved,
            last_write: None,
            has_failed: false,
            untold_failure: None,
        })))
    }

    pub(crate) fn note(&self, record: &Record) {
        let mut saver = self.saver();
        saver.latest = Latest::Waiting(record.clone());
        if record.turn_count() <= TURNS_SAVED_AT_ONCE {
            saver.save();
        }
        saver.tick(Instant::now());
    }

    /// Writes what is due. True while something still waits.
    pub(crate) fn tick(&self) -> bool {
        self.saver().tick(Instant::now())
    }

    pub(crate) fn flush(&self) {
        self.saver().save();
    }

    /// Whether the latest record has been written.
    pub(crate) fn is_saved(&self) -> bool {
        matches!(self.saver().latest, Latest::Saved)
    }

    /// The first failure, once. Later writes are still tried.
    pub(crate) fn take_failure(&self) -> Option<io::Error> {
        self.saver().untold_failure.take()
    }

    fn saver(&self) -> MutexGuard<'_, Saver> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Saver {
    fn tick(&mut self, now: Instant) -> bool {
        let is_due = self.last_write.is_none_or(|last| now >= last + PAUSE);
        if is_due && self.is_waiting() {
            self.save();
        }
        self.is_waiting()
    }

    fn is_waiting(&self) -> bool {
        matches!(self.latest, Latest::Waiting(_))
    }

    fn save(&mut self) {
        let (Latest::Waiting(record) | Latest::Failed(record)) =
            std::mem::replace(&mut self.latest, Latest::Saved)
        else {
            return;
        };
        if let Err(error) = (self.write)(&record.to_json()) {
            self.latest = Latest::Failed(record);
            if !self.has_failed {
                self.has_failed = true;
                self.untold_failure = Some(error);
            }
        }
        self.last_write = Some(Instant::now());
    }
}
