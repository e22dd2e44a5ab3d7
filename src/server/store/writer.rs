//! Commits whatever events are waiting in one statement, so that many rooms share each sync to disk.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::BoxFuture;
use sqlx::{
    Any, AnyConnection, AssertSqlSafe, Error, any::AnyArguments, query, query::QueryScalar,
    query_scalar,
};
use tokio::{
    sync::{mpsc, oneshot},
    time::{sleep, timeout},
};

use super::{Connections, LogEnd, RoomId, Row};
use crate::{
    net::Rejection,
    server::limits::{MESSAGE_BYTES, PATIENCE},
};

const LARGEST_BATCH: usize = 200;
const COLUMNS: [&str; 7] = ["room", "v", "body", "expires", "stamp", "log_bytes", "follows"];
/// Between trials, while writing fails.
const PAUSE: Duration = Duration::from_secs(1);
/// No room has a negative id.
const TRIAL_ROOM: RoomId = -1;

/// A row, with the end of the log that it is to follow.
type Addition = (RoomId, LogEnd, Row);
/// With where to say whether it won its place in the log.
type Waiting = (Addition, oneshot::Sender<bool>);

pub(super) struct Writer {
    /// Only one, since SQLite has one writer at a time.
    pub(super) connection: Connections,
    /// It is bounded by the rooms, which each wait for one event at a time.
    queue: mpsc::UnboundedSender<Waiting>,
    is_failing: AtomicBool,
}

impl Writer {
    pub(super) fn start(connection: Connections) -> Arc<Self> {
        let (queue, waiting): (mpsc::UnboundedSender<Waiting>, mpsc::UnboundedReceiver<Waiting>) =
            mpsc::unbounded_channel();
        let writer: Arc<Self> = Arc::new(Self { connection, queue, is_failing: false.into() });
        tokio::spawn(writer.clone().commit_for_ever(waiting));
        tokio::spawn(writer.clone().recover_for_ever());
        writer
    }

    /// From a write that fails, until an event can be stored again.
    pub(super) fn is_failing(&self) -> bool {
        self.is_failing.load(Relaxed)
    }

    pub(super) async fn write<T>(
        &self,
        work: impl FnOnce(&mut AnyConnection) -> BoxFuture<'_, Result<T, Error>>,
    ) -> Result<T, Rejection> {
        let outcome: Result<T, Rejection> = self.connection.run(work).await;
        self.is_failing.fetch_or(outcome.is_err(), Relaxed);
        outcome
    }

    pub(super) async fn append(
        &self,
        room: RoomId,
        after: LogEnd,
        row: Row,
    ) -> Result<bool, Rejection> {
        let (answer, answered): (oneshot::Sender<bool>, oneshot::Receiver<bool>) =
            oneshot::channel();
        let _ = self.queue.send(((room, after, row), answer));
        timeout(PATIENCE, answered).await.ok().and_then(Result::ok).ok_or(Rejection::Unavailable)
    }

    async fn commit_for_ever(self: Arc<Self>, mut waiting: mpsc::UnboundedReceiver<Waiting>) {
        let mut batch: Vec<Waiting> = Vec::new();
        while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let mut additions: Vec<Addition> = Vec::new();
            let mut answers: Vec<(i64, oneshot::Sender<bool>)> = Vec::new();
            for ((room, after, row), answer) in batch.drain(..) {
                answers.push((row.end.stamp, answer));
                additions.push((room, after, row));
            }
            let stored: Result<Vec<i64>, Rejection> =
                self.write(|db: &mut AnyConnection| Box::pin(insert(db, additions))).await;
            let Ok(stored) = stored else { continue };
            self.is_failing.fetch_and(stored.is_empty(), Relaxed);
            for (stamp, answer) in answers {
                let _ = answer.send(stored.contains(&stamp));
            }
        }
    }

    /// A balancer sends no moves to a server that is failing, so none would show that it is well.
    async fn recover_for_ever(self: Arc<Self>) {
        loop {
            sleep(PAUSE).await;
            if self.is_failing()
                && self.write(|db: &mut AnyConnection| Box::pin(try_a_row(db))).await.is_ok()
            {
                self.is_failing.store(false, Relaxed);
            }
        }
    }
}

/// Stores each row whose predecessor is the stored log's last, and gives their stamps. They go in
/// one order, so that two servers cannot deadlock.
pub(super) async fn insert(
    db: &mut AnyConnection,
    additions: Vec<Addition>,
) -> Result<Vec<i64>, Error> {
    let tuple = |row: usize| -> String {
        let parameter = |column: usize| -> String { format!("${}", COLUMNS.len() * row + column) };
        format!("({})", Vec::from_iter((1..=COLUMNS.len()).map(parameter)).join(", "))
    };
    let sql: String = format!(
        "WITH added ({}) AS (VALUES {})
         INSERT INTO events SELECT room, v, body, expires, stamp, log_bytes FROM added
         WHERE v = 1
            OR follows = (SELECT stamp FROM events WHERE room = added.room AND v = added.v - 1)
         ORDER BY room, v
         ON CONFLICT DO NOTHING RETURNING stamp",
        COLUMNS.join(", "),
        Vec::from_iter((0..additions.len()).map(tuple)).join(", "),
    );
    let mut insert: QueryScalar<Any, i64, AnyArguments> = query_scalar(AssertSqlSafe(sql));
    for (room, after, Row { end, body }) in additions {
        insert = insert.bind(room).bind(end.v).bind(body).bind(end.expires);
        insert = insert.bind(end.stamp).bind(end.bytes).bind(after.stamp);
    }
    insert.fetch_all(db).await
}

/// A long one, since a full disk may still have room for a short one.
async fn try_a_row(db: &mut AnyConnection) -> Result<(), Error> {
    let row: Row = LogEnd::default().with(" ".repeat(4 * MESSAGE_BYTES), 0);
    insert(db, vec![(TRIAL_ROOM, LogEnd::default(), row)]).await?;
    query("DELETE FROM events WHERE room = $1").bind(TRIAL_ROOM).execute(db).await.map(drop)
}
