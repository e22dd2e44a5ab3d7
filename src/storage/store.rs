//! Named texts: a folder on a desktop, local storage in a browser.

use std::io;

use crate::record::LARGEST_BYTES;

pub(crate) trait Store: Send + Sync + 'static {
    /// `None` if nothing has that name.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces all of the old text or none of it.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Succeeds too if nothing has that name.
    fn remove(&self, name: &str) -> io::Result<()>;

    fn names(&self) -> io::Result<Vec<String>>;

    /// Keeps the bytes under a name not yet used, and returns that name.
    fn move_aside(&self, name: &str) -> io::Result<String>;

    /// Runs `work` once, while no other window runs any. Calls must not be nested.
    fn exclusively(&self, work: &mut dyn FnMut()) {
        work();
    }
}

/// A browser's storage is full, if the error's kind is `QuotaExceeded`, or else blocked.
#[derive(Debug, thiserror::Error)]
#[error("browser-storage")]
pub(crate) struct BrowserRefused;

/// [`Store::exclusively`], for work that has a result.
pub(super) fn exclusively<T>(store: &dyn Store, mut work: impl FnMut() -> T) -> T {
    let mut result = None;
    store.exclusively(&mut || result = Some(work()));
    result.expect("a store runs the work that it is given")
}

/// The game neither reads nor writes more than this.
pub(super) fn check_size(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > LARGEST_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(()) }
}
