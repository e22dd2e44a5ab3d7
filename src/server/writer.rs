//! Commits whatever events are waiting in one statement, so that many rooms share each sync to disk.

use sqlx::{AnyPool, AssertSqlSafe, query_as};
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::{limits::PATIENCE, store::RoomId};
use crate::net::Rejection;

const LARGEST_BATCH: usize = 200;

pub(crate) struct Row {
    pub(crate) room: RoomId,
    pub(crate) v: i64,
    pub(crate) body: String,
    pub(crate) expires: i64,
}

/// With where to say whether it won its place in the log.
type Waiting = (Row, oneshot::Sender<bool>);

/// Its queue is bounded by the rooms, which each wait for one event at a time.
#[derive(Clone)]
pub(crate) struct Writer(mpsc::UnboundedSender<Waiting>);

impl Writer {
    pub(super) fn start(pool: AnyPool) -> Self {
        let (rows, mut waiting) = mpsc::unbounded_channel::<Waiting>();
        tokio::spawn(async move {
            let mut batch: Vec<Waiting> = Vec::new();
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                commit(&pool, std::mem::take(&mut batch)).await;
            }
        });
        Self(rows)
    }

    /// False if another server stored that `v` first. After an error, it may or may not be stored.
    pub(crate) async fn append(&self, row: Row) -> Result<bool, Rejection> {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send((row, answer));
        timeout(PATIENCE, answered).await.ok().and_then(Result::ok).ok_or(Rejection::Unavailable)
    }
}

async fn commit(pool: &AnyPool, mut batch: Vec<Waiting>) {
    // In one order, so that two servers cannot deadlock.
    batch.sort_by_key(|(row, _)| (row.room, row.v));
    // A row that was given up on may still be here beside its successor, and only one can win.
    batch.dedup_by_key(|(row, _)| (row.room, row.v));
    let tuple = |row: usize| {
        let [room, v, body, expires] = [1, 2, 3, 4].map(|column| 4 * row + column);
        format!("(${room}, ${v}, ${body}, ${expires})")
    };
    let values = (0..batch.len()).map(tuple).collect::<Vec<String>>().join(", ");
    let sql =
        format!("INSERT INTO events VALUES {values} ON CONFLICT DO NOTHING RETURNING room, v");
    let insert = batch.iter_mut().fold(query_as(AssertSqlSafe(sql)), |insert, (row, _)| {
        insert.bind(row.room).bind(row.v).bind(std::mem::take(&mut row.body)).bind(row.expires)
    });
    match timeout(PATIENCE, insert.fetch_all(pool)).await {
        Ok(Ok::<Vec<(RoomId, i64)>, _>(stored)) => {
            for (row, answer) in batch {
                let _ = answer.send(stored.contains(&(row.room, row.v)));
            }
        }
        Ok(Err(error)) => tracing::error!("events were not stored: {error}"),
        Err(_) => tracing::error!("storage did not answer"),
    }
}
