//! Why a file cannot be read or written.

use std::io::{self, ErrorKind};

use super::{Cause, Words, say};
use crate::storage::BrowserRefused;

impl Cause for io::Error {
    fn clause(&self, words: &Words) -> String {
        let is_browsers: bool = self.get_ref().is_some_and(|it| it.is::<BrowserRefused>());
        match self.kind() {
            ErrorKind::NotFound => say!(words, "storage-not-found"),
            ErrorKind::PermissionDenied => say!(words, "storage-not-allowed"),
            ErrorKind::ReadOnlyFilesystem => say!(words, "storage-read-only-disk"),
            ErrorKind::QuotaExceeded if is_browsers => say!(words, "storage-browser-full"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(words, "storage-full"),
            ErrorKind::IsADirectory => say!(words, "storage-is-a-folder"),
            ErrorKind::NotADirectory => say!(words, "storage-not-a-folder"),
            ErrorKind::AlreadyExists => say!(words, "storage-taken"),
            ErrorKind::FileTooLarge => say!(words, "storage-too-large"),
            ErrorKind::InvalidFilename => say!(words, "storage-bad-name"),
            ErrorKind::InvalidData => say!(words, "storage-not-text"),
            _ if is_browsers => {
                say!(words, "storage-browser-blocked")
            }
            _ => say!(words, "storage-other", message = self.to_string()),
        }
    }
}
