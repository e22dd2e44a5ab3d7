//! What a database needs when it is a file: one server, privacy, and its space back.

use std::{
    ffi::OsString,
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
};

use sqlx::{AnyConnection, Error, query_scalar, raw_sql};
use url::Url;

use super::CannotOpen;

/// For each connection. `FULL` outlasts a power cut, on macOS only with `fullfsync`, and batching
/// pays for it. `secure_delete` leaves no names in the free pages.
pub(super) const PRAGMAS: &str = "
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 8000000;";

pub(super) fn url(path: &Path) -> io::Result<String> {
    let file: Url = Url::from_file_path(std::path::absolute(path)?)
        .map_err(|()| io::Error::from(io::ErrorKind::InvalidFilename))?;
    Ok(format!("sqlite://{}", file.path()))
}

/// Makes the file if need be. No other server can have it until what this gives is dropped. The lock
/// is on a file beside it, since on Windows and macOS one on the database would stop SQLite too.
pub(super) fn claim(path: &Path) -> Result<File, CannotOpen> {
    // Closing a file drops the process's SQLite locks on it, so one that exists is not opened.
    if !path.try_exists()? {
        open_privately(path)?;
    }
    let path: PathBuf = fs::canonicalize(path)?;
    let lock: File = open_privately(&beside(&path, ".lock"))?;
    lock.try_lock().map_err(|error: TryLockError| match error {
        TryLockError::WouldBlock => CannotOpen::InUse,
        TryLockError::Error(error) => error.into(),
    })?;
    #[cfg(unix)]
    for ending in ["", "-wal", "-shm"] {
        // The last two may not exist, and the file may be another user's.
        let _ = hide_if_public(&beside(&path, ending));
    }
    Ok(lock)
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name: OsString = path.into();
    name.push(ending);
    name.into()
}

/// SQLite gives its other files the database's mode.
fn open_privately(path: &Path) -> io::Result<File> {
    let mut options: OpenOptions = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// A database that is shared with a group and no further was set so on purpose.
#[cfg(unix)]
fn hide_if_public(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let metadata: fs::Metadata = fs::metadata(path)?;
    let mode: u32 = metadata.permissions().mode();
    if metadata.is_file() && mode & 0o007 != 0 {
        fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700))?;
    }
    Ok(())
}

/// The file itself remembers these.
pub(super) async fn set_up(db: &mut AnyConnection) -> Result<(), Error> {
    let shrinks: i64 = query_scalar("PRAGMA auto_vacuum").fetch_one(&mut *db).await?;
    // A file that has tables takes the setting only by being copied. The next start tries again.
    if shrinks == 0
        && let Err(error) = raw_sql("PRAGMA auto_vacuum = FULL; VACUUM;").execute(&mut *db).await
    {
        tracing::warn!("the database cannot give space back yet: {error}");
    }
    raw_sql("PRAGMA journal_mode = WAL").execute(db).await.map(drop)
}

/// Until then, what was deleted is still in the write-ahead log, and the file is as long as it was.
pub(super) async fn empty_log(db: &mut AnyConnection) -> Result<(), Error> {
    raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(db).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::store::{Database, RoomStore};

    #[tokio::test]
    async fn the_writer_syncs_through_to_the_disk_and_overwrites_what_it_deletes() {
        let folder = tempfile::tempdir().unwrap();
        let store =
            RoomStore::open(&Database::Sqlite(folder.path().join("rooms")), 0).await.unwrap();
        for (pragma, value) in
            [("PRAGMA synchronous", 2_i64), ("PRAGMA fullfsync", 1), ("PRAGMA secure_delete", 1)]
        {
            let read = store.writer.write(|db| Box::pin(query_scalar(pragma).fetch_one(db)));
            assert_eq!(read.await, Ok(value), "{pragma}");
        }
    }
}
