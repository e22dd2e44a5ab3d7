//! The rooms' logs and the families' albums, in SQLite or PostgreSQL through one text of SQL. The
//! primary key of `events` settles every race, so any number of servers can share a database.

mod albums;
mod connections;
mod expiry;
mod schema;
mod sqlite_file;
mod writer;

use std::{fs::File, io, path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};
use sqlx::{Any, AnyConnection, Connection, Error, Transaction, query, query_as, query_scalar};

use super::room::TokenHash;
use crate::net::{Code, Rejection, random_bytes};
pub(super) use albums::StoredAlbum;
pub(super) use connections::Connections;
use writer::Writer;

const READERS: usize = 4;

#[derive(Clone, Debug)]
pub(crate) enum Database {
    Sqlite(PathBuf),
    /// The URL may hold a password, so it is never shown.
    Postgres(String),
}

#[derive(Debug)]
pub(crate) enum CannotOpen {
    Storage(Error),
    LaterSchema {
        found: i64,
        known: usize,
    },
    /// By another server.
    InUse,
}

impl From<Error> for CannotOpen {
    fn from(error: Error) -> Self {
        Self::Storage(error)
    }
}

impl From<io::Error> for CannotOpen {
    fn from(error: io::Error) -> Self {
        Self::Storage(error.into())
    }
}

pub(super) type RoomId = i64;

/// How a log stands with one event as its last. The default is an empty log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LogEnd {
    pub(super) v: i64,
    /// Random. After a failover or a restore, another event may have the same `v`.
    stamp: i64,
    /// In milliseconds since 1970. A room lasts until the `expires` of its last event.
    pub(super) expires: i64,
    /// Of all the events' bodies.
    pub(super) bytes: i64,
}

impl LogEnd {
    pub(super) fn with(self, body: String, expires: i64) -> Row {
        let stamp: i64 = i64::from_be_bytes(random_bytes());
        let bytes: i64 = self.bytes + body.len() as i64;
        Row { end: Self { v: self.v + 1, stamp, expires, bytes }, body }
    }
}

pub(super) struct Row {
    pub(super) end: LogEnd,
    pub(super) body: String,
}

pub(super) struct RoomStore {
    reading: Connections,
    writer: Arc<Writer>,
    is_sqlite: bool,
    /// By the database's own clock.
    pub(super) time_at_opening: i64,
    _only_server: Option<File>,
}

impl RoomStore {
    /// A new database takes its time from `system`.
    pub(super) async fn open(database: &Database, system: i64) -> Result<Self, CannotOpen> {
        sqlx::any::install_default_drivers();
        let (url, lock): (String, Option<File>) = match database {
            Database::Postgres(url) => (url.clone(), None),
            Database::Sqlite(path) => (sqlite_file::url(path)?, Some(sqlite_file::claim(path)?)),
        };
        let is_sqlite: bool = lock.is_some();
        let writing: Connections = Connections::new(&url, 1);
        // With no time limit, since a large database takes a while.
        let mut first: AnyConnection = writing.connect().await?;
        schema::migrate(&mut first, is_sqlite).await?;
        if is_sqlite {
            sqlite_file::set_up(&mut first).await?;
        }
        let time_at_opening: i64 = expiry::advance_clock(&mut first, system, 0).await?;
        first.close().await?;
        let reading: Connections = Connections::new(&url, READERS);
        Ok(Self {
            reading,
            writer: Writer::start(writing),
            is_sqlite,
            time_at_opening,
            _only_server: lock,
        })
    }

    pub(super) async fn close(&self) {
        self.reading.close().await;
        self.writer.connection.close().await;
    }

    /// Whether it can be read, and the last write worked.
    pub(super) async fn is_healthy(&self) -> bool {
        let read: &str = "SELECT version FROM schema_version";
        !self.writer.is_failing()
            && self
                .reading
                .run(|db: &mut AnyConnection| Box::pin(query(read).execute(db)))
                .await
                .is_ok()
    }

    pub(super) async fn find(&self, code: Code) -> Result<Option<RoomId>, Rejection> {
        let find: &str = "SELECT id FROM rooms WHERE code = $1";
        self.reading
            .run(|db: &mut AnyConnection| {
                Box::pin(query_scalar(find).bind(code.to_string()).fetch_optional(db))
            })
            .await
    }

    pub(super) async fn opened_by(&self, opener: TokenHash) -> Result<Option<Code>, Rejection> {
        let find: &str = "SELECT code FROM rooms WHERE opener = $1";
        let code: Option<String> = self
            .reading
            .run(|db: &mut AnyConnection| {
                Box::pin(query_scalar(find).bind(String::from(opener)).fetch_optional(db))
            })
            .await?;
        Ok(code.as_deref().and_then(Code::typed))
    }

    /// Does nothing if the opener has a room already, or the code that it draws is taken.
    pub(super) async fn create(&self, opener: TokenHash, first: Row) -> Result<(), Rejection> {
        self.writer.write(|db: &mut AnyConnection| Box::pin(create(db, opener, first))).await
    }

    /// False if the stored log no longer ends at `after`. After an error, the row may or may not be
    /// stored.
    pub(super) async fn append(
        &self,
        room: RoomId,
        after: LogEnd,
        row: Row,
    ) -> Result<bool, Rejection> {
        self.writer.append(room, after, row).await
    }

    /// `None` if the stored log does not pass through `known`.
    pub(super) async fn events_after(
        &self,
        room: RoomId,
        known: LogEnd,
    ) -> Result<Option<Vec<Row>>, Rejection> {
        let read: &str = "SELECT v, stamp, expires, log_bytes, body FROM events
                          WHERE room = $1 AND v >= $2 ORDER BY v";
        let stored: Vec<(i64, i64, i64, i64, String)> = self
            .reading
            .run(|db: &mut AnyConnection| {
                Box::pin(query_as(read).bind(room).bind(known.v).fetch_all(db))
            })
            .await?;
        let mut rows: Vec<Row> = Vec::new();
        for (v, stamp, expires, bytes, body) in stored {
            rows.push(Row { end: LogEnd { v, stamp, expires, bytes }, body });
        }
        if known.v == 0 {
            return Ok(Some(rows));
        }
        let is_continued: bool = rows.first().is_some_and(|first: &Row| first.end == known);
        Ok(is_continued.then(|| rows.split_off(1)))
    }

    /// Empty if it has none.
    pub(super) async fn checkpoint(&self, room: RoomId) -> Result<String, Rejection> {
        let read: &str = "SELECT checkpoint FROM rooms WHERE id = $1";
        let found: Option<String> = self
            .reading
            .run(|db: &mut AnyConnection| {
                Box::pin(query_scalar(read).bind(room).fetch_optional(db))
            })
            .await?;
        Ok(found.unwrap_or_default())
    }

    pub(super) async fn set_checkpoint(&self, room: RoomId, text: String) -> Result<(), Rejection> {
        let write: &str = "UPDATE rooms SET checkpoint = $1 WHERE id = $2";
        self.writer
            .write(|db: &mut AnyConnection| {
                Box::pin(query(write).bind(text).bind(room).execute(db))
            })
            .await
            .map(drop)
    }

    /// Of all the logs.
    pub(super) async fn bytes(&self) -> Result<i64, Rejection> {
        let sum: &str = "
            SELECT CAST(coalesce(sum(
                (SELECT log_bytes FROM events WHERE room = rooms.id ORDER BY v DESC LIMIT 1)
            ), 0) AS BIGINT) FROM rooms";
        self.reading.run(|db: &mut AnyConnection| Box::pin(query_scalar(sum).fetch_one(db))).await
    }
}

async fn create(db: &mut AnyConnection, opener: TokenHash, first: Row) -> Result<(), Error> {
    let room: RoomId = RoomId::from_be_bytes(random_bytes()) & RoomId::MAX;
    let mut both: Transaction<Any> = db.begin().await?;
    let inserted: u64 = query("INSERT INTO rooms VALUES ($1, $2, $3, '') ON CONFLICT DO NOTHING")
        .bind(room)
        .bind(Code::fresh().to_string())
        .bind(String::from(opener))
        .execute(&mut *both)
        .await?
        .rows_affected();
    if inserted == 1 {
        writer::insert(&mut both, vec![(room, LogEnd::default(), first)]).await?;
    }
    both.commit().await
}
