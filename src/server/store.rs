//! The rooms' logs, in SQLite or PostgreSQL through one text of SQL. The primary key of `events`
//! settles every race, so any number of servers can share a database.

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

use sqlx::{AnyPool, Error, any::AnyPoolOptions, query, query_as, query_scalar, raw_sql};

use super::{
    limits::PATIENCE,
    room::Holder,
    writer::{Row, Writer},
};
use crate::net::{Code, random_bytes};

/// Entry `n` takes the schema from version `n` to the next.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (id BIGINT PRIMARY KEY, code TEXT NOT NULL UNIQUE, opener TEXT NOT NULL UNIQUE);
    CREATE TABLE events (
        room BIGINT NOT NULL, v BIGINT NOT NULL, body TEXT NOT NULL, expires BIGINT NOT NULL,
        PRIMARY KEY (room, v)
    );"];
/// `FULL` outlasts a power cut. Batching pays for it.
const SQLITE_PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;";
const READERS: u32 = 4;

#[derive(Clone, Debug)]
pub(crate) enum Database {
    Sqlite(PathBuf),
    /// The URL may hold a password, so it is never shown.
    Postgres(String),
}

#[derive(Debug)]
pub(crate) enum CannotOpen {
    Storage(Error),
    LaterSchema { found: i64, known: usize },
}

impl From<Error> for CannotOpen {
    fn from(error: Error) -> Self {
        Self::Storage(error)
    }
}

pub(super) type RoomId = i64;

pub(super) struct Store {
    reading: AnyPool,
    /// Of one connection, since SQLite has one writer at a time.
    writing: AnyPool,
    pub(super) writer: Writer,
}

/// In milliseconds since 1970. A room lasts until the `expires` of its last event.
pub(super) fn time_after(wait: Duration) -> i64 {
    (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + wait).as_millis() as i64
}

impl Store {
    pub(super) async fn open(database: &Database) -> Result<Self, CannotOpen> {
        sqlx::any::install_default_drivers();
        let (url, is_sqlite) = match database {
            Database::Postgres(url) => (url.clone(), false),
            Database::Sqlite(path) => {
                let file = url::Url::from_file_path(std::path::absolute(path).map_err(Error::Io)?);
                (format!("sqlite://{}?mode=rwc", file.expect("it is absolute").path()), true)
            }
        };
        let pool = |connections: u32| {
            let options = AnyPoolOptions::new().max_connections(connections);
            let options = options.acquire_timeout(PATIENCE / 2).test_before_acquire(!is_sqlite);
            options.after_connect(move |connection, _| {
                Box::pin(async move {
                    if is_sqlite {
                        raw_sql(SQLITE_PRAGMAS).execute(connection).await?;
                    }
                    Ok(())
                })
            })
        };
        let writing = pool(1).connect(&url).await?;
        migrate(&writing, is_sqlite).await?;
        let reading = pool(READERS).connect(&url).await?;
        Ok(Self { reading, writer: Writer::start(writing.clone()), writing })
    }

    pub(super) async fn close(&self) {
        self.reading.close().await;
        self.writing.close().await;
    }

    pub(super) async fn check(&self) -> Result<(), Error> {
        query("SELECT version FROM schema_version").fetch_one(&self.reading).await.map(drop)
    }

    pub(super) async fn find(&self, code: Code) -> Result<Option<RoomId>, Error> {
        let find = query_scalar("SELECT id FROM rooms WHERE code = $1").bind(code.to_string());
        find.fetch_optional(&self.reading).await
    }

    pub(super) async fn opened_by(&self, opener: Holder) -> Result<Option<Code>, Error> {
        let find =
            query_scalar("SELECT code FROM rooms WHERE opener = $1").bind(String::from(opener));
        Ok(find
            .fetch_optional(&self.reading)
            .await?
            .as_ref()
            .and_then(|it: &String| Code::typed(it)))
    }

    /// Does nothing if the opener has a room already, or the code that it draws is taken.
    pub(super) async fn create(
        &self,
        opener: Holder,
        body: &str,
        expires: i64,
    ) -> Result<(), Error> {
        let room = RoomId::from_be_bytes(random_bytes()) & RoomId::MAX;
        let mut both = self.writing.begin().await?;
        let insert = query("INSERT INTO rooms VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let insert = insert.bind(room).bind(Code::fresh().to_string()).bind(String::from(opener));
        if insert.execute(&mut *both).await?.rows_affected() == 1 {
            let first = query("INSERT INTO events VALUES ($1, 1, $2, $3)");
            first.bind(room).bind(body.to_owned()).bind(expires).execute(&mut *both).await?;
        }
        both.commit().await
    }

    pub(super) async fn events_after(&self, room: RoomId, v: u64) -> Result<Vec<Row>, Error> {
        let read =
            query_as("SELECT v, body, expires FROM events WHERE room = $1 AND v > $2 ORDER BY v");
        let rows = read.bind(room).bind(v as i64).fetch_all(&self.reading).await?;
        Ok(rows.into_iter().map(|(v, body, expires)| Row { room, v, body, expires }).collect())
    }

    /// Gives how many rooms went.
    pub(super) async fn delete_expired(&self, before: i64) -> Result<usize, Error> {
        let expired = query_scalar(
            "SELECT id FROM rooms
             WHERE (SELECT expires FROM events WHERE room = rooms.id ORDER BY v DESC LIMIT 1) < $1
             ORDER BY id",
        );
        let rooms: Vec<RoomId> = expired.bind(before).fetch_all(&self.reading).await?;
        // A few at a time, so that moves are stored in between.
        for some in rooms.chunks(20) {
            let mut together = self.writing.begin().await?;
            for &room in some {
                for delete in
                    ["DELETE FROM rooms WHERE id = $1", "DELETE FROM events WHERE room = $1"]
                {
                    query(delete).bind(room).execute(&mut *together).await?;
                }
            }
            together.commit().await?;
        }
        Ok(rooms.len())
    }
}

/// Under a lock, since several servers may start at once.
async fn migrate(pool: &AnyPool, is_sqlite: bool) -> Result<(), CannotOpen> {
    let begin =
        if is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN; SELECT pg_advisory_xact_lock(248)" };
    let mut all = pool.begin_with(begin).await?;
    let create = "CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL)";
    raw_sql(create).execute(&mut *all).await?;
    let read = query_scalar("SELECT version FROM schema_version");
    let (found, known) = (read.fetch_optional(&mut *all).await?.unwrap_or(0_i64), MIGRATIONS.len());
    let to_do = MIGRATIONS.get(found as usize..).ok_or(CannotOpen::LaterSchema { found, known })?;
    for &migration in to_do {
        raw_sql(migration).execute(&mut *all).await?;
    }
    raw_sql("DELETE FROM schema_version").execute(&mut *all).await?;
    query("INSERT INTO schema_version VALUES ($1)").bind(known as i64).execute(&mut *all).await?;
    Ok(all.commit().await?)
}
