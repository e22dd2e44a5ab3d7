//! Where saves and settings are kept: a folder on a desktop, local storage in a browser.

use std::io;

pub(crate) trait Shelf: Send + Sync + 'static {
    /// `None` if nothing has that name.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces all of the old text or none of it.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Keeps the bytes under a name not yet used, and returns that name.
    fn move_aside(&self, name: &str) -> io::Result<String>;
}
