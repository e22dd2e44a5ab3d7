//! Connections to the database, of which one is used again only if its last work ended well.
//! sqlx's pool would wait with no limit for a silent one to answer, and so lose its place for good.

use std::{io, sync::Mutex, time::Duration};

use futures_util::future::BoxFuture;
use sqlx::{AnyConnection, Connection, Error, raw_sql};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use super::sqlite_file;
use crate::{
    net::Rejection,
    server::{limits::PATIENCE, locked},
};

/// For a connection that has been resting to show that it is alive.
const PING: Duration = Duration::from_secs(2);

pub(crate) struct Connections {
    url: String,
    turns: Semaphore,
    resting: Mutex<Vec<AnyConnection>>,
}

impl Connections {
    /// Each is made when it is first needed.
    pub(crate) fn new(url: &str, most: usize) -> Self {
        Self { url: url.to_owned(), turns: Semaphore::new(most), resting: Mutex::default() }
    }

    /// A failure is logged.
    pub(crate) async fn run<T>(
        &self,
        work: impl FnOnce(&mut AnyConnection) -> BoxFuture<'_, Result<T, Error>>,
    ) -> Result<T, Rejection> {
        let outcome: Result<T, Error> = async {
            let _turn: SemaphorePermit = in_time(PATIENCE, async {
                self.turns.acquire().await.map_err(|_| Error::PoolClosed)
            })
            .await?;
            let mut connection: AnyConnection = self.take().await?;
            let answer: T = in_time(PATIENCE, work(&mut connection)).await?;
            locked(&self.resting).push(connection);
            Ok(answer)
        }
        .await;
        outcome.map_err(|error: Error| {
            tracing::error!("storage failed: {error}");
            Rejection::Unavailable
        })
    }

    async fn take(&self) -> Result<AnyConnection, Error> {
        let resting: Option<AnyConnection> = locked(&self.resting).pop();
        if let Some(mut connection) = resting {
            if self.is_sqlite() || in_time(PING, connection.ping()).await.is_ok() {
                return Ok(connection);
            }
            // Whatever cut this one off has done the same to the others.
            locked(&self.resting).clear();
        }
        self.connect().await
    }

    pub(super) async fn connect(&self) -> Result<AnyConnection, Error> {
        in_time(PATIENCE / 2, async {
            let mut connection: AnyConnection = AnyConnection::connect(&self.url).await?;
            if self.is_sqlite() {
                raw_sql(sqlite_file::PRAGMAS).execute(&mut connection).await?;
            }
            Ok(connection)
        })
        .await
    }

    pub(super) async fn close(&self) {
        let resting: Vec<AnyConnection> = std::mem::take(&mut locked(&self.resting));
        for connection in resting {
            let _ = connection.close().await;
        }
    }

    fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite:")
    }
}

async fn in_time<T>(
    limit: Duration,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    timeout(limit, work).await.map_err(io::Error::from)?
}
