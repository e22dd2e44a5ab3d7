//! The baseline: axum with the server's socket buffers and its batched insert, and no rules, limits
//! or presence. Any command is stored, and goes to the room as a step of the usual shape.

use std::{collections::HashMap, mem, sync::Arc};

use axum::{
    Router,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use futures_util::SinkExt;
use serde::Deserialize;
use sqlx::{AnyPool, AssertSqlSafe, any::AnyPoolOptions, query_as, raw_sql};
use tokio::{
    net::TcpSocket,
    sync::{Mutex, mpsc, oneshot},
};

use crate::{OPEN_FILES, Result, random};

const SCHEMA: &str = "
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE events (
        room BIGINT NOT NULL, v BIGINT NOT NULL, body TEXT NOT NULL, expires BIGINT NOT NULL,
        PRIMARY KEY (room, v)
    );";
const LARGEST_BATCH: usize = 200;
const QUEUED_MESSAGES: usize = 64;
/// As wide as a time in milliseconds.
const EXPIRES: i64 = 1 << 41;

struct Relay {
    rooms: Mutex<HashMap<i64, Arc<Mutex<Room>>>>,
    writer: mpsc::UnboundedSender<Row>,
}

#[derive(Default)]
struct Room {
    v: i64,
    outboxes: Vec<mpsc::Sender<Utf8Bytes>>,
}

struct Row {
    room: i64,
    v: i64,
    body: String,
    stored: oneshot::Sender<()>,
}

#[derive(Deserialize)]
struct Request {
    room: Option<String>,
    id: Option<String>,
}

pub async fn serve(database: &str) -> Result {
    rlimit::increase_nofile_limit(OPEN_FILES)?;
    let pool = AnyPoolOptions::new().max_connections(1).test_before_acquire(false);
    let pool = pool.connect(database).await?;
    raw_sql(SCHEMA).execute(&pool).await?;
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let listener = socket.listen(4096)?;
    println!("Listening on http://{}", listener.local_addr()?);
    let (writer, rows) = mpsc::unbounded_channel();
    let relay = Arc::new(Relay { rooms: Mutex::default(), writer });
    let router = Router::new().route("/api/ws", get(upgrade)).with_state(relay);
    let serving = axum::serve(listener.tap_io(|tcp| _ = tcp.set_nodelay(true)), router);
    tokio::spawn(serving.into_future());
    tokio::spawn(write(pool, rows)).await?
}

async fn upgrade(State(relay): State<Arc<Relay>>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(4096);
    upgrade.on_upgrade(async move |socket| _ = visit(&relay, socket).await)
}

async fn visit(relay: &Relay, mut socket: WebSocket) -> Result {
    let code = receive(&mut socket).await?.room;
    let key = code.map_or(Ok((random() >> 1) as i64), |code| code.parse())?;
    let room = relay.rooms.lock().await.entry(key).or_default().clone();
    let (outbox, mut queued) = mpsc::channel(QUEUED_MESSAGES);
    {
        let mut room = room.lock().await;
        outbox.try_send(format!(r#"{{"t":"state","room":"{key}","v":{}}}"#, room.v).into())?;
        room.outboxes.push(outbox);
    }
    loop {
        let last = tokio::select! {
            text = queued.recv() => text.ok_or("its queue was full")?,
            request = receive(&mut socket) => {
                let id = request?.id.ok_or("it is no command")?;
                let v = room.lock().await.step(relay, key, &id).await?;
                while let Ok(text) = queued.try_recv() {
                    socket.feed(Message::Text(text)).await?;
                }
                format!(r#"{{"t":"ok","id":"{id}","v":{v}}}"#).into()
            }
        };
        socket.send(Message::Text(last)).await?;
    }
}

async fn receive(socket: &mut WebSocket) -> Result<Request> {
    Ok(serde_json::from_slice(&socket.recv().await.ok_or("it has gone")??.into_data())?)
}

impl Room {
    async fn step(&mut self, relay: &Relay, room: i64, id: &str) -> Result<i64> {
        self.v += 1;
        let (v, seat) = (self.v, self.v / 2 % 3);
        let (step, task) = match v % 2 {
            0 => (r#""dice":[1,2]"#, r#""plant","item":"tree","first_fit":[0,0]"#),
            _ => (r#""planted":[0,0]"#, r#""roll""#),
        };
        let change = format!(r#"{{"stepped":{{"seat":{seat},"step":{{{step}}}}}}}"#);
        let body = format!(r#"{{"command":["{room:032x}","{id}"],"change":{change}}}"#);
        let (stored, is_stored) = oneshot::channel();
        relay.writer.send(Row { room, v, body, stored })?;
        is_stored.await?;
        let next = format!(r#"{{"seat":{seat},"at":{v},"do":{task}}}"#);
        let progress: String = format!(r#""v":{v},"at":{v},"next":{next},"awaited":[{next}]"#);
        let text = format!(r#"{{"t":"step",{progress},"seat":{},{step}}}"#, (v - 1) / 2 % 3);
        let text = Utf8Bytes::from(text);
        self.outboxes.retain(|outbox| outbox.try_send(text.clone()).is_ok());
        Ok(v)
    }
}

async fn write(pool: AnyPool, mut rows: mpsc::UnboundedReceiver<Row>) -> Result {
    let mut batch = Vec::new();
    while rows.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        batch.sort_by_key(|row| (row.room, row.v));
        let tuple = |row: usize| {
            let [room, v, body, expires] = [1, 2, 3, 4].map(|column| 4 * row + column);
            format!("(${room}, ${v}, ${body}, ${expires})")
        };
        let values = (0..batch.len()).map(tuple).collect::<Vec<_>>().join(", ");
        let sql =
            format!("INSERT INTO events VALUES {values} ON CONFLICT DO NOTHING RETURNING room, v");
        let insert = batch.iter_mut().fold(query_as(AssertSqlSafe(sql)), |insert, row| {
            insert.bind(row.room).bind(row.v).bind(mem::take(&mut row.body)).bind(EXPIRES)
        });
        let stored: Vec<(i64, i64)> = insert.fetch_all(&pool).await?;
        if stored.len() != batch.len() {
            return Err("a row was not stored".into());
        }
        batch.drain(..).for_each(|row| _ = row.stored.send(()));
    }
    Ok(())
}
