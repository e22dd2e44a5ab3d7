//! Reading and writing one whole file.

use std::{
    fs::{self, File, OpenOptions, Permissions},
    io::{self, ErrorKind, Read, Write},
    path::{self, Path, PathBuf},
    process,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
    time::Duration,
};

use super::store::check_size;
use crate::record::{LARGEST_BYTES, Record, RecordError};

/// Temporary files have a name that nobody else would choose, so that a sweep takes only ours.
const TEMPORARY_PREFIX: &str = ".nancys-garden-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// A virus scanner, or the sweep of a game that is starting, can spoil one attempt.
const RETRY_PAUSES: [Duration; 3] =
    [Duration::from_millis(5), Duration::from_millis(25), Duration::from_millis(125)];
/// As on Linux, which takes a longer chain for a loop.
const MOST_LINKS: usize = 40;

pub(crate) fn read_record(path: &Path) -> Result<Record, RecordError> {
    read_record_from(File::open(path)?)
}

pub(crate) fn read_record_from(source: impl Read) -> Result<Record, RecordError> {
    Record::parse(&read_text(source)?)
}

/// A file that the player has chosen, which may be a record or an album.
pub(crate) fn read_chosen(path: &Path) -> io::Result<String> {
    read_text(File::open(path)?)
}

/// `None` if there is no such file.
pub(super) fn read_file(path: &Path) -> io::Result<Option<String>> {
    unless_absent(File::open(path))?.map(read_text).transpose()
}

pub(super) fn unless_absent<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes: Vec<u8> = Vec::new();
    source.take(LARGEST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(&bytes)?;
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
    if had_errors { Err(ErrorKind::InvalidData.into()) } else { Ok(text.into_owned()) }
}

/// A kill or a full disk leaves the old file whole. A link's target is written, and a read-only
/// file is refused.
pub(crate) fn write_file(path: &Path, text: &str) -> io::Result<()> {
    write_for(Readers::AsBefore, path, text)
}

/// Who may read a file once it is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Readers {
    AsBefore,
    /// Windows keeps a user's data folder private by itself.
    OnlyTheOwner,
}

pub(super) fn write_for(readers: Readers, path: &Path, text: &str) -> io::Result<()> {
    check_size(text.as_bytes())?;
    let target = target_of(path);
    let mut pauses = RETRY_PAUSES.into_iter();
    loop {
        let temporary = Temporary::beside(&target, text, readers)?;
        match (fs::rename(&temporary.0, &target), pauses.next()) {
            (Err(_), Some(pause)) => thread::sleep(pause),
            (outcome, _) => return outcome,
        }
    }
}

/// A link stays, so that the next write still goes through it. A read-only file is refused.
pub(super) fn remove_file(path: &Path) -> io::Result<()> {
    let target = target_of(path);
    permissions_to_keep(&target)?;
    unless_absent(fs::remove_file(target)).map(drop)
}

/// Fails as [`write_file`] would, and changes nothing.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    Temporary::beside(&target_of(path), "", Readers::AsBefore).map(drop)
}

/// Removes the temporary files that kills have left where `path` is written.
pub(super) fn sweep_beside(path: &Path) {
    let Ok(entries) = fs::read_dir(target_of(path).with_file_name(".")) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX) {
            // One that stays is tried again at the next start.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Unlike `canonicalize`, it follows a link to a file that is yet to be made.
fn target_of(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&target) else { break };
        target.pop();
        target.push(next);
    }
    target
}

/// Removed when dropped, unless it has been renamed.
struct Temporary(PathBuf);

impl Temporary {
    fn beside(target: &Path, text: &str, readers: Readers) -> io::Result<Self> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let permissions = permissions_to_keep(target)?;
        let (process, count) = (process::id(), MADE.fetch_add(1, Relaxed));
        let name = format!("{TEMPORARY_PREFIX}{process}-{count}{TEMPORARY_SUFFIX}");
        let temporary = Self(target.with_file_name(name));
        let mut options: OpenOptions = File::options();
        #[cfg(unix)]
        if readers == Readers::OnlyTheOwner {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut file: File = options.write(true).create_new(true).open(&temporary.0)?;
        if let Some(permissions) = permissions.filter(|_| readers == Readers::AsBefore) {
            // Some file systems, such as a memory stick's, have none to set.
            let _ = file.set_permissions(permissions);
        }
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        Ok(temporary)
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// Those of the file at `target`, if there is one and it may be replaced.
fn permissions_to_keep(target: &Path) -> io::Result<Option<Permissions>> {
    let last_part = target.to_string_lossy().rsplit(path::is_separator).next().map(str::to_owned);
    if matches!(last_part.as_deref(), Some("" | "." | "..")) || target.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    match unless_absent(fs::metadata(target))? {
        Some(old) if old.permissions().readonly() || !old.is_file() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        old => Ok(old.map(|old| old.permissions())),
    }
}
