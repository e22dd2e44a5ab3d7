//! The database's own clock, and the deleting of rooms and albums.

use sqlx::{Any, AnyConnection, Connection, Error, Transaction, query, query_scalar};

use super::{RoomId, RoomStore, sqlite_file};
use crate::net::Rejection;

/// So few that moves are stored in between.
const ROOMS_A_DELETION: usize = 20;

impl RoomStore {
    /// Moves the stored time towards `system`, by `gain` at most and never back, and gives it.
    pub(crate) async fn advance_clock(&self, system: i64, gain: i64) -> Result<i64, Rejection> {
        self.writer.write(|db: &mut AnyConnection| Box::pin(advance_clock(db, system, gain))).await
    }

    /// Gives how many rooms went.
    pub(crate) async fn delete_expired(&self, before: i64) -> Result<usize, Rejection> {
        let expired: &str = "
            SELECT id FROM rooms
            WHERE (SELECT expires FROM events WHERE room = rooms.id ORDER BY v DESC LIMIT 1) < $1
            ORDER BY id";
        let rooms: Vec<RoomId> = self
            .reading
            .run(|db: &mut AnyConnection| {
                Box::pin(query_scalar(expired).bind(before).fetch_all(db))
            })
            .await?;
        for some in rooms.chunks(ROOMS_A_DELETION) {
            self.writer.write(|db: &mut AnyConnection| Box::pin(delete(db, some.to_vec()))).await?;
        }
        if self.delete_expired_albums(before).await? || !rooms.is_empty() {
            self.wipe_deleted().await?;
        }
        Ok(rooms.len())
    }

    pub(super) async fn wipe_deleted(&self) -> Result<(), Rejection> {
        if !self.is_sqlite {
            return Ok(());
        }
        self.writer.write(|db: &mut AnyConnection| Box::pin(sqlite_file::empty_log(db))).await
    }
}

pub(super) async fn advance_clock(
    db: &mut AnyConnection,
    system: i64,
    gain: i64,
) -> Result<i64, Error> {
    let advance: &str = "
        INSERT INTO clock VALUES (0, $1) ON CONFLICT (id) DO UPDATE SET trusted = CASE
            WHEN $1 < clock.trusted THEN clock.trusted
            WHEN $1 > clock.trusted + $2 THEN clock.trusted + $2
            ELSE $1
        END RETURNING trusted";
    query_scalar(advance).bind(system).bind(gain).fetch_one(db).await
}

async fn delete(db: &mut AnyConnection, rooms: Vec<RoomId>) -> Result<(), Error> {
    let mut together: Transaction<Any> = db.begin().await?;
    for room in rooms {
        for delete in ["DELETE FROM rooms WHERE id = $1", "DELETE FROM events WHERE room = $1"] {
            query(delete).bind(room).execute(&mut *together).await?;
        }
    }
    together.commit().await
}
