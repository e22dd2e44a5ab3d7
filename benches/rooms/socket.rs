//! One device in a room. It holds the server to the order of its messages, and comes back after a
//! crash as the game's own clients do.

use std::{
    collections::HashMap,
    net::{Ipv4Addr, SocketAddr},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, sync::watch};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};

use crate::{
    Error, Result,
    messages::{Move, Next, PROTOCOL, Reply, Step},
};

type Stream = WebSocketStream<TcpStream>;

/// What all the devices of a section share.
#[derive(Default)]
pub struct Venue {
    /// Those that are up. Devices wait while there is none.
    pub servers: watch::Sender<Vec<SocketAddr>>,
    pub acknowledged: AtomicUsize,
    pub resent: AtomicUsize,
    /// Of those resent, the ones that had been stored without an answer.
    pub already_stored: AtomicUsize,
}

impl Venue {
    pub fn at(servers: &[SocketAddr]) -> Arc<Self> {
        Arc::new(Self { servers: watch::Sender::new(servers.to_vec()), ..Self::default() })
    }

    /// Losing a connection is an error, unless its server was killed.
    fn excuses(&self, error: &Error, server: SocketAddr) -> bool {
        error.is::<tungstenite::Error>() && !self.servers.borrow().contains(&server)
    }
}

pub struct Device {
    pub venue: Arc<Venue>,
    pub household: Ipv4Addr,
    /// Picks among the servers that are up.
    pub number: usize,
    pub token: Option<String>,
    /// Of the room that it opens, if it is the first in.
    pub settings: Value,
}

pub struct Command {
    pub id: String,
    pub text: String,
}

/// What a device has been told.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub v: u64,
    pub at: u64,
    /// One of the seats that are awaited, so that a round played at once is played out of turn.
    pub next: Option<Next>,
}

pub struct Socket {
    pub device: Device,
    server: SocketAddr,
    stream: Stream,
    pub code: String,
    pub view: View,
    /// By seat.
    pub last_steps: HashMap<usize, Step>,
    /// The state that came after the win.
    pub ending: Option<Reply>,
    /// A winning step is followed by a state.
    awaits_state: bool,
    pub bytes_heard: usize,
}

impl Socket {
    /// With no code, it opens a room.
    pub async fn enter(device: Device, code: Option<&str>) -> Result<Self> {
        let (server, stream, state) = device.connect(code).await?;
        let mut socket = Self {
            device,
            server,
            stream,
            code: state.room.clone(),
            view: View::default(),
            last_steps: HashMap::new(),
            ending: None,
            awaits_state: false,
            bytes_heard: 0,
        };
        socket.take(state)?;
        Ok(socket)
    }

    /// Until it has heard of change `v`, and has the answer to its command if it is the sender.
    pub async fn follow(&mut self, v: u64, mut outstanding: Option<&Command>) -> Result {
        loop {
            match self.converse(v, &mut outstanding).await {
                Err(error) if self.device.venue.excuses(&error, self.server) => {}
                outcome => return outcome,
            }
            let state;
            (self.server, self.stream, state) = self.device.connect(Some(&self.code)).await?;
            if outstanding.is_some() {
                self.device.venue.resent.fetch_add(1, Relaxed);
                self.device.venue.already_stored.fetch_add(usize::from(state.v == v), Relaxed);
            }
            self.take(state)?;
        }
    }

    pub async fn ping(&mut self) -> Result {
        self.stream.send(Message::text(r#"{"t":"ping"}"#)).await?;
        while receive(&mut self.stream).await?.0.t != "pong" {}
        Ok(())
    }

    async fn converse(&mut self, v: u64, outstanding: &mut Option<&Command>) -> Result {
        if let Some(command) = outstanding {
            self.stream.send(Message::text(&command.text)).await?;
        }
        while outstanding.is_some() || self.view.v < v || self.awaits_state {
            let (reply, bytes) = receive(&mut self.stream).await?;
            self.bytes_heard += bytes;
            if reply.t != "ok" {
                self.take(reply)?;
            } else if outstanding.take().is_some_and(|it| reply.id.as_ref() == Some(&it.id))
                && reply.v == v
            {
                self.device.venue.acknowledged.fetch_add(1, Relaxed);
            } else {
                return Err(format!("a wrong ok, for v {}, while waiting for {v}", reply.v).into());
            }
        }
        Ok(())
    }

    fn take(&mut self, reply: Reply) -> Result {
        let Reply { v, at, .. } = reply;
        let next: Option<Next> =
            reply.awaited.get(v as usize % reply.awaited.len().max(1)).copied();
        match reply.t.as_str() {
            "here" => return Ok(()),
            "step" if v == self.view.v + 1 => {
                self.awaits_state = next.is_none();
                self.last_steps.extend(reply.step());
            }
            "state" if v >= self.view.v => {
                let moves: Vec<Move> = reply.moves()?;
                self.ending = (next.is_none() && !moves.is_empty()).then_some(reply);
                (self.last_steps, self.awaits_state) = (moves.into_iter().collect(), false);
            }
            kind => return Err(format!("a {kind} with v {v} came after v {}", self.view.v).into()),
        }
        self.view = View { v, at, next };
        Ok(())
    }
}

impl Device {
    async fn connect(&self, code: Option<&str>) -> Result<(SocketAddr, Stream, Reply)> {
        let mut servers = self.venue.servers.subscribe();
        loop {
            let server =
                servers.wait_for(|up| !up.is_empty()).await.map(|up| up[self.number % up.len()])?;
            match self.greet(server, code).await {
                Err(error) if self.venue.excuses(&error, server) => {}
                outcome => return outcome.map(|(stream, state)| (server, stream, state)),
            }
        }
    }

    async fn greet(&self, server: SocketAddr, code: Option<&str>) -> Result<(Stream, Reply)> {
        let tcp = TcpStream::connect(server).await.and_then(|tcp| {
            tcp.set_nodelay(true)?;
            // Or closed sockets would linger, and use up the machine's ports.
            tcp.set_zero_linger()?;
            Ok(tcp)
        });
        let tcp = tcp.map_err(tungstenite::Error::Io)?;
        let mut request = format!("ws://{server}/api/ws").into_client_request()?;
        request.headers_mut().insert("x-forwarded-for", self.household.to_string().parse()?);
        let buffers = WebSocketConfig::default().read_buffer_size(2048);
        let (mut stream, _) = client_async_with_config(request, tcp, Some(buffers)).await?;
        let mut hello = json!({"t": "hello", "protocol": PROTOCOL, "token": self.token});
        match code {
            Some(code) => hello["room"] = json!(code),
            None => hello["open"] = self.settings.clone(),
        }
        stream.send(Message::text(hello.to_string())).await?;
        let (state, _) = receive(&mut stream).await?;
        Ok((stream, state))
    }
}

/// With its length. A refusal is an error.
async fn receive(stream: &mut Stream) -> Result<(Reply, usize)> {
    loop {
        let message = stream.next().await.ok_or(tungstenite::Error::ConnectionClosed)??;
        let Message::Text(text) = message else { continue };
        let reply: Reply = serde_json::from_str(&text)?;
        return match reply.t.as_str() {
            "no" | "bye" => Err(text.as_str().into()),
            _ => Ok((reply, text.len())),
        };
    }
}
