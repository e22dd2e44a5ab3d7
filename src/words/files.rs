//! Why a file cannot be read or written.

use std::io::{self, ErrorKind};

use super::{Cause, Words, say};
use crate::storage::BrowserRefused;

impl Cause for io::Error {
    fn clause(&self, words: &Words) -> String {
        match self.kind() {
            ErrorKind::NotFound => say!(words, "storage-not-found"),
            ErrorKind::PermissionDenied => say!(words, "storage-not-allowed"),
            ErrorKind::ReadOnlyFilesystem => say!(words, "storage-read-only-disk"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(words, "storage-full"),
            ErrorKind::IsADirectory => say!(words, "storage-is-a-folder"),
            ErrorKind::NotADirectory => say!(words, "storage-not-a-folder"),
            ErrorKind::AlreadyExists => say!(words, "storage-taken"),
            ErrorKind::FileTooLarge => say!(words, "storage-too-large"),
            ErrorKind::InvalidFilename => say!(words, "storage-bad-name"),
            ErrorKind::InvalidData => say!(words, "storage-not-text"),
            _ if self.get_ref().is_some_and(|it| it.is::<BrowserRefused>()) => {
                say!(words, "storage-browser")
            }
            _ => say!(words, "storage-other", message = self.to_string()),
        }
    }
}
