//! What servers that share a PostgreSQL database tell each other, through NOTIFY. It is only a
//! nudge: each room also reads its log and repeats its presence at every tick.

use std::{io, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::{
    AnyConnection, Error,
    postgres::{PgListener, PgNotification},
    query,
};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};

use super::{
    attendance::{Connected, Waits},
    hub::Hub,
    limits::{PATIENCE, Timing},
    room::TokenHash,
    store::Connections,
};
use crate::{
    net::{Code, Reaction, random_bytes},
    rules::Seat,
};

const CHANNEL: &str = "nancys_garden";
/// A NOTIFY holds 8,000 bytes, and no item takes 500.
const NOTIFY_BYTES: usize = 7400;
const QUEUED_ITEMS: usize = 20_000;

pub(super) type ServerId = u64;
type Item = (Code, News);

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum News {
    Stored,
    Here { connected: Connected, v: u64, waits: Waits },
    SignOfLife(TokenHash),
    Reaction(Seat, Reaction),
}

pub(super) struct Neighbours {
    id: ServerId,
    url: String,
    outgoing: mpsc::Sender<Item>,
}

impl Neighbours {
    /// The listener goes to [`listen_for_ever`].
    pub(super) async fn join(url: &str, timing: Timing) -> Result<(Self, PgListener), Error> {
        let listener: PgListener = listener(url).await?;
        let id: ServerId = u64::from_be_bytes(random_bytes());
        let (outgoing, waiting): (mpsc::Sender<Item>, mpsc::Receiver<Item>) =
            mpsc::channel(QUEUED_ITEMS);
        tokio::spawn(notify(Connections::new(url, 1), id, waiting, timing.tick()));
        Ok((Self { id, url: url.to_owned(), outgoing }, listener))
    }

    pub(super) fn tell(&self, room: Code, news: News) {
        let _ = self.outgoing.try_send((room, news));
    }
}

async fn listener(url: &str) -> Result<PgListener, Error> {
    let connect = async {
        let mut listener: PgListener = PgListener::connect(url).await?;
        listener.listen(CHANNEL).await?;
        Ok(listener)
    };
    timeout(PATIENCE, connect).await.map_err(io::Error::from)?
}

/// Apart from the commits, since one that notifies holds a lock on the whole database. With no news
/// it sends an empty list at each tick, so that a listener can tell quiet from a dead line.
async fn notify(
    connection: Connections,
    id: ServerId,
    mut waiting: mpsc::Receiver<Item>,
    tick: Duration,
) {
    loop {
        let mut items: Vec<String> = match timeout(tick, waiting.recv()).await {
            Ok(Some(item)) => vec![json!(item).to_string()],
            Ok(None) => return,
            Err(_) => Vec::new(),
        };
        while items.iter().map(|item: &String| item.len() + 1).sum::<usize>() < NOTIFY_BYTES
            && let Ok(item) = waiting.try_recv()
        {
            items.push(json!(item).to_string());
        }
        let payload: String = format!("[{id},[{}]]", items.join(","));
        let _ = connection
            .run(|db: &mut AnyConnection| {
                Box::pin(query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(db))
            })
            .await;
    }
}

pub(super) async fn listen_for_ever(hub: Arc<Hub>, mut first: PgListener) {
    let Some(Neighbours { id, url, .. }) = &hub.neighbours else { return };
    let mut error: Error = listen(&hub, *id, &mut first).await;
    drop(first);
    loop {
        tracing::warn!("other servers cannot be heard: {error}");
        sleep(hub.timing.tick() / 10).await;
        error = match listener(url).await {
            Ok(mut listener) => listen(&hub, *id, &mut listener).await,
            Err(error) => error,
        };
    }
}

/// Until the line fails or falls silent.
async fn listen(hub: &Hub, own: ServerId, listener: &mut PgListener) -> Error {
    loop {
        let notice: PgNotification = match timeout(3 * hub.timing.tick(), listener.recv()).await {
            Ok(Ok(notice)) => notice,
            Ok(Err(error)) => return error,
            Err(silence) => return io::Error::from(silence).into(),
        };
        let (from, items): (ServerId, Vec<Item>) =
            serde_json::from_str(notice.payload()).unwrap_or_default();
        if from != own {
            for (room, news) in items {
                hub.pass_on(room, from, news);
            }
        }
    }
}
