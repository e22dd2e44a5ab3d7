//! The tables, and how an earlier release's become today's.

use sqlx::{Any, AnyConnection, Connection, Transaction, query, query_scalar, raw_sql};

use super::CannotOpen;

/// Entry `n` takes the schema from version `n` to the next.
const MIGRATIONS: [&str; 3] = [
    "CREATE TABLE rooms (id BIGINT PRIMARY KEY, code TEXT NOT NULL UNIQUE, opener TEXT NOT NULL UNIQUE);
     CREATE TABLE events (
         room BIGINT NOT NULL, v BIGINT NOT NULL, body TEXT NOT NULL, expires BIGINT NOT NULL,
         PRIMARY KEY (room, v)
     );",
    "ALTER TABLE events ADD COLUMN stamp BIGINT NOT NULL DEFAULT 0;
     ALTER TABLE events ADD COLUMN log_bytes BIGINT NOT NULL DEFAULT 0;
     UPDATE events
         SET log_bytes = (SELECT sum(length(body)) FROM events AS log WHERE log.room = events.room)
         WHERE (room, v) IN (SELECT room, max(v) FROM events GROUP BY room);
     ALTER TABLE rooms ADD COLUMN checkpoint TEXT NOT NULL DEFAULT '';
     CREATE TABLE clock (id BIGINT PRIMARY KEY, trusted BIGINT NOT NULL);",
    "CREATE TABLE albums (
         key_hash TEXT PRIMARY KEY, version BIGINT NOT NULL, expires BIGINT NOT NULL,
         bytes BIGINT NOT NULL, body TEXT NOT NULL
     );",
];

/// Under a lock, since several servers may start at once.
pub(super) async fn migrate(db: &mut AnyConnection, is_sqlite: bool) -> Result<(), CannotOpen> {
    let begin: &str =
        if is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN; SELECT pg_advisory_xact_lock(248)" };
    let mut all: Transaction<Any> = db.begin_with(begin).await?;
    let create: &str = "CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL)";
    raw_sql(create).execute(&mut *all).await?;
    let read: &str = "SELECT version FROM schema_version";
    let found: i64 = query_scalar(read).fetch_optional(&mut *all).await?.unwrap_or(0);
    let known: usize = MIGRATIONS.len();
    let to_do: &[&str] =
        MIGRATIONS.get(found as usize..).ok_or(CannotOpen::LaterSchema { found, known })?;
    for &migration in to_do {
        raw_sql(migration).execute(&mut *all).await?;
    }
    raw_sql("DELETE FROM schema_version").execute(&mut *all).await?;
    query("INSERT INTO schema_version VALUES ($1)").bind(known as i64).execute(&mut *all).await?;
    Ok(all.commit().await?)
}
