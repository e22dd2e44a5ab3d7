//! One WebSocket, from its `hello` to its end.

use std::{num::NonZeroU32, sync::Arc};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use tokio::{
    sync::mpsc,
    time::{Instant, interval_at, timeout},
};

use super::{
    addresses::{JoinLink, Requester},
    hub::Hub,
    limits::{HEARTBEAT, LINGER, LONGEST_SILENCE, PATIENCE, QUEUED_MESSAGES, Slot},
    live::RoomHandle,
    room::TokenHash,
    subscribers::Subscriber,
    wire::{self, Incoming, Refused},
};
use crate::{
    net::{Hello, Rejection, Reply, Request},
    words::Language,
};

/// As so many messages: a state is long, and a reaction takes everyone's attention.
const COST_OF_MORE: NonZeroU32 = NonZeroU32::new(9).unwrap();
/// Whoever goes on after so many refusals for speed is sent away.
const WARNINGS: u32 = 100;

struct Client {
    hub: Arc<Hub>,
    handle: Arc<RoomHandle>,
    token: Option<TokenHash>,
    link: Arc<JoinLink>,
    language: Language,
    outbox: mpsc::Receiver<Utf8Bytes>,
    /// Weak, so that the room can still close the outbox by letting go of it.
    to_outbox: mpsc::WeakSender<Utf8Bytes>,
    limiter: DefaultDirectRateLimiter,
    warnings: u32,
    _slot: Option<Slot>,
}

/// The socket has gone, or there is a reason to give as it is closed.
type Closing = Option<Rejection>;

pub(super) async fn serve(hub: Arc<Hub>, mut from: Requester, mut socket: WebSocket) {
    hub.metrics.sockets.inc();
    let closing = match Client::begin(&hub, &mut from, &mut socket).await {
        Ok(mut client) => {
            let Err(closing) = client.go_on(&mut socket).await;
            client.outbox.close();
            client.handle.wake.notify_one();
            closing
        }
        Err(closing) => closing,
    };
    let _ = timeout(PATIENCE, async {
        if let Some(reason) = closing {
            hub.metrics.count_refusal(&reason);
            socket.feed(Message::Text(wire::bye(&reason, from.language))).await?;
        }
        socket.close().await
    })
    .await;
    // Hanging up with messages unread resets the connection, which can lose the reason.
    let _ = timeout(LINGER, async { while receive(&mut socket).await.is_ok() {} }).await;
    hub.metrics.sockets.dec();
}

impl Client {
    async fn begin(
        hub: &Arc<Hub>,
        from: &mut Requester,
        socket: &mut WebSocket,
    ) -> Result<Self, Closing> {
        let Hello { protocol, room, open, token, language } = tokio::select! {
            hello = timeout(PATIENCE, hello(socket)) => hello.map_err(|_| Rejection::NoHello)??,
            () = hub.stopping.cancelled() => Err(Rejection::Restarting)?,
        };
        let language = language.map_or(from.language, |tag| Language::among([tag]));
        from.language = language;
        let token: Option<TokenHash> = token.map(TokenHash::of);
        let code = match (room, open) {
            (Some(code), _) => code,
            (_, Some(settings)) => {
                hub.open(from, token.ok_or(Rejection::NoToken)?, &settings).await?
            }
            (None, None) => Err(Rejection::NoHello)?,
        };
        let handle = hub.enter(from, Some(code), token).await?;
        let mut live = handle.live.lock().await;
        let is_known = token.is_some_and(|token| live.room.arrangement().knows(token));
        let _slot = match hub.limits.socket(from.household) {
            Err(_) if is_known => None,
            slot => Some(slot?),
        };
        let (sender, outbox) = mpsc::channel(QUEUED_MESSAGES);
        let to_outbox: mpsc::WeakSender<Utf8Bytes> = sender.downgrade();
        let link = live.link(from.server.clone());
        live.admit(
            hub,
            Subscriber { protocol, token, link: link.clone(), language, outbox: sender },
        )?;
        drop(live);
        handle.wake.notify_one();
        let limiter = RateLimiter::direct(hub.timing.messages());
        Ok(Self {
            hub: hub.clone(),
            handle,
            token,
            link,
            language,
            outbox,
            to_outbox,
            limiter,
            warnings: 0,
            _slot,
        })
    }

    async fn go_on(&mut self, socket: &mut WebSocket) -> Result<std::convert::Infallible, Closing> {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let mut heard = Instant::now();
        let stopping = self.hub.stopping.child_token();
        loop {
            let last = tokio::select! {
                biased;
                queued = self.outbox.recv() => Message::Text(queued.ok_or(None)?),
                () = stopping.cancelled() => Err(Rejection::Restarting)?,
                _ = heartbeat.tick() => match heard.elapsed() < LONGEST_SILENCE {
                    true => Message::Ping(Default::default()),
                    false => return Err(None),
                },
                message = receive(socket) => {
                    heard = Instant::now();
                    self.answer(socket, message?).await?;
                    continue;
                }
            };
            self.write(socket, Some(last), None).await?;
        }
    }

    /// A reply goes after whatever its command has queued, so `ok` never comes before its step.
    async fn write(
        &mut self,
        socket: &mut WebSocket,
        first: Option<Message>,
        reply: Option<Reply>,
    ) -> Result<(), Closing> {
        let queued = std::iter::from_fn(|| self.outbox.try_recv().ok()).take(QUEUED_MESSAGES);
        let texts = queued.chain(reply.as_ref().map(wire::text)).map(Message::Text);
        let all: Vec<Message> = first.into_iter().chain(texts).collect();
        let mut all = futures_util::stream::iter(all.into_iter().map(Ok));
        timeout(PATIENCE, socket.send_all(&mut all)).await.ok().and_then(Result::ok).ok_or(None)
    }

    async fn answer(&mut self, socket: &mut WebSocket, message: Message) -> Result<(), Closing> {
        let is_in_time = self.limiter.check().is_ok();
        self.warnings =
            if is_in_time { self.warnings.saturating_sub(1) } else { self.warnings + 1 };
        if self.warnings > WARNINGS {
            Err(Rejection::TooManyMessages)?;
        }
        if !matches!(message, Message::Text(_) | Message::Binary(_)) {
            return Ok(());
        }
        let outcome = match wire::read(&message.into_data()) {
            Ok(incoming) => self.act(incoming, is_in_time).await,
            Err(refused) => Err(refused),
        };
        let is_unsure = matches!(outcome, Err((_, Rejection::Unavailable)));
        let reply = outcome.unwrap_or_else(|refused| {
            self.hub.metrics.count_refusal(&refused.1);
            Some(wire::no(refused, self.language))
        });
        self.write(socket, None, reply).await?;
        // The client's own way back, with its waits, is also how it tries the command again.
        if is_unsure { Err(Some(Rejection::Unavailable)) } else { Ok(()) }
    }

    async fn act(&self, incoming: Incoming, is_in_time: bool) -> Result<Option<Reply>, Refused> {
        let request = match incoming {
            Incoming::Request(request) => request,
            Incoming::Command(command) => {
                let refused = |rejection| (Some(command.id.clone()), rejection);
                is_in_time.then_some(()).ok_or(Rejection::TooManyMessages).map_err(refused)?;
                let by = self.token.ok_or(Rejection::NoToken).map_err(refused)?;
                let v = self.handle.command(&self.hub, by, &command).await.map_err(refused)?;
                return Ok(Some(Reply::Ok { id: command.id, v }));
            }
        };
        let is_paid = || matches!(self.limiter.check_n(COST_OF_MORE), Ok(Ok(())));
        if !(is_in_time && (matches!(request, Request::Ping | Request::Active) || is_paid())) {
            return Err((None, Rejection::TooManyMessages));
        }
        let mut live = self.handle.live.lock().await;
        match (request, self.token) {
            (Request::Ping, _) => Ok(Some(Reply::Pong { v: live.room.v() })),
            (Request::Sync, _) => self.queue(&live.state(self.token, &self.link)).map(|()| None),
            (Request::Active, Some(by)) => {
                live.note_press(&self.hub, by);
                self.handle.wake.notify_one();
                Ok(None)
            }
            (Request::Active, None) => Ok(None),
            (Request::React { picture }, Some(by)) => {
                self.handle.wake.notify_one();
                live.react(&self.hub, by, picture).map(|()| None)
            }
            (Request::React { .. }, None) => Err(Rejection::NoToken),
            (Request::Hello(_), _) => Err(Rejection::NoHello),
        }
        .map_err(|rejection| (None, rejection))
    }

    /// While the room is locked, this keeps a state ahead of the steps that follow it.
    fn queue(&self, reply: &Reply) -> Result<(), Rejection> {
        let Some(outbox) = self.to_outbox.upgrade() else { return Ok(()) };
        outbox.try_send(wire::text(reply)).map_err(|_| Rejection::TooManyMessages)
    }
}

async fn hello(socket: &mut WebSocket) -> Result<Hello, Closing> {
    loop {
        if let message @ (Message::Text(_) | Message::Binary(_)) = receive(socket).await? {
            return match wire::read(&message.into_data()) {
                Ok(Incoming::Request(Request::Hello(hello))) => Ok(hello),
                Ok(_) => Err(Some(Rejection::NoHello)),
                Err((_, rejection)) => Err(Some(rejection)),
            };
        }
    }
}

async fn receive(socket: &mut WebSocket) -> Result<Message, Closing> {
    use tungstenite::Error;
    match socket.recv().await.ok_or(None)? {
        Ok(Message::Close(_)) => Err(None),
        Ok(message) => Ok(message),
        Err(error) => Err(match error.into_inner().downcast_ref() {
            Some(Error::Capacity(_)) => Some(wire::too_large()),
            Some(error @ Error::Utf8(_)) => Some(Rejection::Malformed(error.to_string())),
            _ => None,
        }),
    }
}
