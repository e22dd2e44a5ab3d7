//! One row for each family's album, found by the hash of its key.

use sqlx::{
    Any, AnyConnection,
    any::{AnyArguments, AnyQueryResult},
    query,
    query::Query,
    query_as, query_scalar,
};

use super::RoomStore;
use crate::{
    net::{Rejection, random_bytes},
    server::room::TokenHash,
};

/// What even an empty album counts for.
const ROW_BYTES: i64 = 4096;

pub(crate) struct StoredAlbum {
    /// Random, so that after a restore none is used twice. JavaScript's numbers can hold it.
    pub(crate) version: i64,
    pub(crate) expires: i64,
    pub(crate) body: String,
}

impl StoredAlbum {
    pub(crate) fn new(body: String, expires: i64) -> Self {
        Self { version: (u64::from_be_bytes(random_bytes()) >> 11) as i64, expires, body }
    }

    /// Gives a statement `$1` to `$5`, in the order of the table's columns.
    fn bound(&self, sql: &'static str, key: TokenHash) -> Query<'static, Any, AnyArguments> {
        let bytes: i64 = ROW_BYTES + self.body.len() as i64;
        let statement: Query<Any, AnyArguments> = query(sql).bind(String::from(key));
        statement.bind(self.version).bind(self.expires).bind(bytes).bind(self.body.clone())
    }
}

impl RoomStore {
    pub(crate) async fn album(&self, key: TokenHash) -> Result<Option<StoredAlbum>, Rejection> {
        let read: &str = "SELECT version, expires, body FROM albums WHERE key_hash = $1";
        let found: Option<(i64, i64, String)> = self
            .reading
            .run(|db: &mut AnyConnection| {
                Box::pin(query_as(read).bind(String::from(key)).fetch_optional(db))
            })
            .await?;
        Ok(found.map(|(version, expires, body): (i64, i64, String)| StoredAlbum {
            version,
            expires,
            body,
        }))
    }

    /// Does nothing if that key has one.
    pub(crate) async fn begin_album(
        &self,
        key: TokenHash,
        first: &StoredAlbum,
    ) -> Result<(), Rejection> {
        let insert: &str = "INSERT INTO albums VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        self.change(first.bound(insert, key)).await.map(drop)
    }

    /// False if the stored one is no longer at `version`.
    pub(crate) async fn replace_album(
        &self,
        key: TokenHash,
        version: i64,
        next: &StoredAlbum,
    ) -> Result<bool, Rejection> {
        let update: &str = "UPDATE albums SET version = $2, expires = $3, bytes = $4, body = $5
                            WHERE key_hash = $1 AND version = $6";
        self.change(next.bound(update, key).bind(version)).await
    }

    pub(crate) async fn prolong_album(
        &self,
        key: TokenHash,
        expires: i64,
    ) -> Result<(), Rejection> {
        let update: &str = "UPDATE albums SET expires = $2 WHERE key_hash = $1";
        self.change(query(update).bind(String::from(key)).bind(expires)).await.map(drop)
    }

    /// Does nothing if the old key has no album, or the new one has.
    pub(crate) async fn change_album_key(
        &self,
        old: TokenHash,
        new: TokenHash,
    ) -> Result<(), Rejection> {
        let update: &str = "UPDATE albums SET key_hash = $2 WHERE key_hash = $1
                            AND NOT EXISTS (SELECT 1 FROM albums WHERE key_hash = $2)";
        self.change(query(update).bind(String::from(old)).bind(String::from(new))).await.map(drop)
    }

    pub(crate) async fn delete_album(&self, key: TokenHash) -> Result<(), Rejection> {
        let delete: &str = "DELETE FROM albums WHERE key_hash = $1";
        if self.change(query(delete).bind(String::from(key))).await? {
            self.wipe_deleted().await?;
        }
        Ok(())
    }

    /// Whether any went.
    pub(super) async fn delete_expired_albums(&self, before: i64) -> Result<bool, Rejection> {
        self.change(query("DELETE FROM albums WHERE expires < $1").bind(before)).await
    }

    pub(crate) async fn albums_bytes(&self) -> Result<i64, Rejection> {
        let sum: &str = "SELECT CAST(coalesce(sum(bytes), 0) AS BIGINT) FROM albums";
        self.reading.run(|db: &mut AnyConnection| Box::pin(query_scalar(sum).fetch_one(db))).await
    }

    /// Whether it changed a row.
    async fn change(
        &self,
        statement: Query<'static, Any, AnyArguments>,
    ) -> Result<bool, Rejection> {
        let done: AnyQueryResult =
            self.writer.write(|db: &mut AnyConnection| Box::pin(statement.execute(db))).await?;
        Ok(done.rows_affected() > 0)
    }
}
