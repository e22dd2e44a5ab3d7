//! What servers that share a PostgreSQL database tell each other, through NOTIFY. It is only a
//! nudge: each room also reads its log and repeats its presence at every tick.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sqlx::{
    Error, PgPool,
    postgres::{PgListener, PgPoolOptions},
};
use tokio::{sync::mpsc, time::sleep};

use super::{guests::Gathering, hub::Hub, limits::PATIENCE};
use crate::{
    net::{Code, Reaction, random_bytes},
    rules::Seat,
};

const CHANNEL: &str = "nancys_garden";
/// A NOTIFY holds 8,000 bytes, and no item takes 150.
const ITEMS_A_NOTIFY: usize = 50;
const QUEUED_ITEMS: usize = 20_000;

pub(super) type ServerId = u64;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum News {
    Stored(u64),
    Here(Gathering),
    Reaction(Seat, Reaction),
}

pub(super) struct Neighbours {
    id: ServerId,
    outgoing: mpsc::Sender<(Code, News)>,
}

impl Neighbours {
    /// The listener goes to [`listen`].
    pub(super) async fn join(url: &str) -> Result<(Self, PgListener), Error> {
        let pool =
            PgPoolOptions::new().max_connections(2).acquire_timeout(PATIENCE).connect(url).await?;
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.listen(CHANNEL).await?;
        let (id, (outgoing, waiting)) =
            (u64::from_be_bytes(random_bytes()), mpsc::channel(QUEUED_ITEMS));
        tokio::spawn(notify(pool, id, waiting));
        Ok((Self { id, outgoing }, listener))
    }

    pub(super) fn tell(&self, room: Code, news: News) {
        let _ = self.outgoing.try_send((room, news));
    }
}

/// Apart from the commits, since one that notifies holds a lock on the whole database.
async fn notify(pool: PgPool, id: ServerId, mut waiting: mpsc::Receiver<(Code, News)>) {
    let mut batch: Vec<(Code, News)> = Vec::new();
    while waiting.recv_many(&mut batch, ITEMS_A_NOTIFY).await > 0 {
        let payload = serde_json::json!([id, std::mem::take(&mut batch)]).to_string();
        let notify = sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload);
        if let Err(error) = notify.execute(&pool).await {
            tracing::warn!("other servers were not told: {error}");
        }
    }
}

pub(super) async fn listen(hub: Arc<Hub>, mut listener: PgListener) {
    let own = hub.neighbours.as_ref().map(|neighbours| neighbours.id);
    loop {
        match listener.recv().await {
            Ok(notice) => {
                let (from, items): (ServerId, Vec<(Code, News)>) =
                    serde_json::from_str(notice.payload()).unwrap_or_default();
                let items = items.into_iter().filter(|_| Some(from) != own);
                items.for_each(|(room, news)| hub.pass_on(room, from, news));
            }
            Err(error) => {
                tracing::warn!("other servers cannot be heard: {error}");
                sleep(hub.pace.tick()).await;
            }
        }
    }
}
