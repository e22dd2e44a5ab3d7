//! Keeps a socket to a room open, by the same rules as web/page/room.js and socket.js.

use std::{convert::Infallible, time::Duration};

use futures_util::{SinkExt, StreamExt};
use rand::RngExt;
use rustls::ClientConfig;
use rustls_platform_verifier::ConfigVerifierExt;
use serde::Deserialize;
use tokio::{
    runtime::{Builder, Runtime},
    sync::mpsc::UnboundedReceiver,
    time::{Instant, sleep, timeout_at},
};
use tokio_tungstenite::tungstenite::Message;

use super::opening::{self, Socket};
use crate::{
    net::{Request, ServerUrl, fresh_chance},
    window::session::{Outage, SocketEvent, SocketOrder},
};

pub(super) const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(10);
const PATIENCE: Patience = Patience {
    first_text: Duration::from_secs(10),
    silence: Duration::from_secs(10),
    pong: Duration::from_secs(5),
};

/// Only text counts as hearing from the server, since a proxy may send the other frames.
pub(super) struct Patience {
    /// From the start of an attempt.
    pub(super) first_text: Duration,
    /// Before a ping.
    pub(super) silence: Duration,
    pub(super) pong: Duration,
}

/// How an attempt ended.
#[derive(Debug, PartialEq)]
pub(super) enum End {
    Lost(Outage),
    /// The game has hung up, or the server has said not to call again.
    ForGood,
}

const DROPPED: End = End::Lost(Outage::Unreachable);

/// As much of a reply as bears on calling again. The rest is the game's to read.
#[derive(Deserialize)]
#[serde(tag = "t", rename_all = "snake_case")]
enum Gist {
    State {},
    Bye { retry: bool },
}

pub(super) struct Caller {
    address: String,
    hello: String,
    ordered: UnboundedReceiver<SocketOrder>,
    tell: Box<dyn Fn(SocketEvent) + Send>,
    pub(super) patience: Patience,
    /// The longest that the next wait may be.
    pub(super) retry: Duration,
}

impl Caller {
    pub(super) fn new(
        server: &ServerUrl,
        hello: String,
        ordered: UnboundedReceiver<SocketOrder>,
        tell: impl Fn(SocketEvent) + Send + 'static,
    ) -> Self {
        Self {
            address: server.socket(),
            hello,
            ordered,
            tell: Box::new(tell),
            patience: PATIENCE,
            retry: FIRST_RETRY,
        }
    }

    pub(super) fn run(mut self) {
        let runtime: Runtime =
            Builder::new_current_thread().enable_all().build().expect("a thread can have one");
        runtime.block_on(async {
            while !self.ordered.is_closed()
                && let Err(End::Lost(outage)) = self.attempt().await
            {
                (self.tell)(SocketEvent::Lost(outage));
                sleep(self.next_wait()).await;
            }
        });
    }

    /// Uneven, so that a restarted server does not get everyone back at once.
    pub(super) fn next_wait(&mut self) -> Duration {
        let wait: Duration = self.retry.mul_f64(fresh_chance().random_range(0.5..1.0));
        self.retry = LONGEST_RETRY.min(2 * self.retry);
        wait
    }

    pub(super) async fn attempt(&mut self) -> Result<Infallible, End> {
        let deadline: Instant = Instant::now() + self.patience.first_text;
        let socket: Socket = timeout_at(
            deadline,
            opening::open(&self.address, ClientConfig::with_platform_verifier),
        )
        .await
        .map_err(|_| DROPPED)?
        .map_err(End::Lost)?;
        // A hello could open a room that nobody wants any more.
        if self.ordered.is_closed() {
            return Err(End::ForGood);
        }
        // What was meant for the last socket is sent again by the game, once it has the state.
        while let Ok(order) = self.ordered.try_recv() {
            self.take(order);
        }
        self.converse(socket, deadline).await
    }

    async fn converse(
        &mut self,
        mut socket: Socket,
        mut deadline: Instant,
    ) -> Result<Infallible, End> {
        let mut outgoing: Option<String> = Some(self.hello.clone());
        let mut may_ping: bool = false;
        loop {
            if let Some(text) = outgoing.take() {
                let Ok(Ok(())) = timeout_at(deadline, socket.send(Message::text(text))).await
                else {
                    return Err(DROPPED);
                };
            }
            tokio::select! {
                order = self.ordered.recv() => outgoing = self.take(order.ok_or(End::ForGood)?),
                message = timeout_at(deadline, socket.next()) => match message {
                    Ok(Some(Ok(Message::Text(text)))) => {
                        self.hear(&text)?;
                        deadline = Instant::now() + self.patience.silence;
                        may_ping = true;
                    }
                    Ok(Some(Ok(_))) => {}
                    Err(_) if may_ping => {
                        outgoing = serde_json::to_string(&Request::Ping).ok();
                        deadline = Instant::now() + self.patience.pong;
                        may_ping = false;
                    }
                    Ok(None | Some(Err(_))) | Err(_) => return Err(DROPPED),
                },
            }
        }
    }

    fn hear(&mut self, text: &str) -> Result<(), End> {
        (self.tell)(SocketEvent::Text(text.to_owned()));
        match serde_json::from_str(text) {
            Ok(Gist::State {}) => self.retry = FIRST_RETRY,
            Ok(Gist::Bye { retry: false }) => return Err(End::ForGood),
            Ok(Gist::Bye { retry: true }) | Err(_) => {}
        }
        Ok(())
    }

    /// Gives what is to be sent.
    fn take(&mut self, order: SocketOrder) -> Option<String> {
        match order {
            SocketOrder::Send(text) => return Some(text),
            SocketOrder::Greet(hello) => self.hello = hello,
            SocketOrder::Connect { .. } | SocketOrder::Disconnect | SocketOrder::Browse(_) => {}
        }
        None
    }
}
