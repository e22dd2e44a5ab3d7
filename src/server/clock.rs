//! The time by which rooms expire, in milliseconds since 1970. The system's clock can jump, so the
//! database keeps one that follows it forwards only, and at a limited speed.

use std::{
    sync::atomic::{AtomicI64, Ordering::Relaxed},
    time::{Duration, SystemTime},
};

use super::{limits::Timing, store::RoomStore};
use crate::net::Rejection;

pub(super) fn system_time() -> i64 {
    milliseconds(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

fn milliseconds(span: Duration) -> i64 {
    span.as_millis() as i64
}

pub(super) struct Clock {
    /// The database's, as of the last sweep.
    trusted: AtomicI64,
    timing: Timing,
}

impl Clock {
    pub(super) fn new(trusted: i64, timing: Timing) -> Self {
        Self { trusted: trusted.into(), timing }
    }

    /// By whichever clock is later.
    pub(super) fn expiry(&self, life: Duration, system: i64) -> i64 {
        system.max(self.trusted.load(Relaxed)) + milliseconds(life)
    }

    /// By both clocks.
    pub(super) fn has_passed(&self, time: i64, system: i64) -> bool {
        time < system.min(self.trusted.load(Relaxed) + milliseconds(self.timing.sweep()))
    }

    /// Gives how many rooms it deleted. It goes by the time of the sweep before, so that one wrong
    /// reading deletes nothing, and no move that was accepted in time is still on its way.
    pub(super) async fn sweep(&self, store: &RoomStore, system: i64) -> Result<usize, Rejection> {
        let before: i64 =
            self.trusted.load(Relaxed).min(system - milliseconds(self.timing.sweep()));
        let deleted: usize = store.delete_expired(before).await?;
        let gain: i64 = milliseconds(self.timing.clock_gain());
        self.trusted.store(store.advance_clock(system, gain).await?, Relaxed);
        Ok(deleted)
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use super::*;
    use crate::{
        net::Token,
        server::{Database, room::TokenHash, store::LogEnd},
    };

    const DAY: i64 = 24 * 60 * 60 * 1000;
    const TODAY: i64 = 20_000 * DAY;

    #[tokio::test]
    async fn a_jump_either_way_deletes_nothing_and_time_that_really_passes_does() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::Sqlite(folder.path().join("rooms"));
        let store = RoomStore::open(&database, TODAY).await.unwrap();
        let timing = Timing(NonZeroU32::MIN);
        let clock = Clock::new(store.time_at_opening, timing);
        for system in [TODAY, TODAY - 31 * DAY] {
            let expires = clock.expiry(Duration::from_hours(24), system);
            let first = LogEnd::default().with(String::new(), expires);
            store.create(TokenHash::of(Token::fresh()), first).await.unwrap();
        }

        // The server also starts while the clock is wrong.
        drop(store);
        let store = RoomStore::open(&database, TODAY + 31 * DAY).await.unwrap();
        let clock = Clock::new(store.time_at_opening, timing);
        for system in [TODAY + 31 * DAY, TODAY, 0, TODAY + 31 * DAY, TODAY] {
            assert_eq!(clock.sweep(&store, system).await, Ok(0));
            assert!(!clock.has_passed(TODAY + DAY, system));
        }

        let mut deleted = 0;
        for _ in 0..12 {
            deleted += clock.sweep(&store, TODAY + 2 * DAY).await.unwrap();
        }
        assert_eq!(deleted, 2);
        assert!(clock.has_passed(TODAY + DAY, TODAY + 2 * DAY));
    }
}
