//! A desktop's line to a room: a thread of its own, so that heartbeats go on while the window sleeps.

use std::{
    sync::{Mutex, mpsc as std_mpsc},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use futures_util::{SinkExt, StreamExt};
use rand::RngExt;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout, timeout_at},
};
use tokio_tungstenite::{connect_async_with_config, tungstenite::Message};

use crate::{
    net::{Request, fresh_chance},
    window::{
        platform::inbox::Inbox,
        session::{Outage, SocketEvent, SocketOrder},
        state::WindowSystems,
    },
};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(10);
/// For a socket to open, and of silence before a ping.
const PATIENCE: Duration = Duration::from_secs(10);
const WAIT_FOR_PONG: Duration = Duration::from_secs(5);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Line>()
        .add_systems(Update, receive.before(WindowSystems::CatchUp))
        .add_systems(Update, obey.in_set(WindowSystems::Draw));
}

/// Dropping the ends stops their thread, and nothing more is heard from it.
#[derive(Resource, Default)]
struct Line(Option<(mpsc::UnboundedSender<SocketOrder>, Mutex<std_mpsc::Receiver<SocketEvent>>)>);

fn receive(line: Res<Line>, mut events: MessageWriter<SocketEvent>) {
    if let Some((_, heard)) = &line.0 {
        events.write_batch(heard.lock().expect("only this system locks it").try_iter());
    }
}

fn obey(mut orders: MessageReader<SocketOrder>, mut line: ResMut<Line>, inbox: Option<Res<Inbox>>) {
    for order in orders.read().cloned() {
        match order {
            SocketOrder::Connect { server, hello } => {
                let ((orders, ordered), (events, heard)) =
                    (mpsc::unbounded_channel(), std_mpsc::channel());
                let inbox = inbox.as_deref().cloned();
                let tell = Box::new(move |event: SocketEvent| {
                    let _ = events.send(event);
                    inbox.iter().for_each(|inbox| inbox.post(|_| {}));
                });
                let caller = Caller { url: server.socket(), hello, ordered, tell };
                thread::spawn(move || caller.run());
                line.0 = Some((orders, Mutex::new(heard)));
            }
            SocketOrder::Disconnect => line.0 = None,
            order => line.0.iter().for_each(|(orders, _)| _ = orders.send(order.clone())),
        }
    }
}

struct Caller {
    url: String,
    hello: String,
    ordered: mpsc::UnboundedReceiver<SocketOrder>,
    tell: Box<dyn Fn(SocketEvent) + Send>,
}

impl Caller {
    fn run(mut self) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.expect("a thread can have a runtime").block_on(async {
            let mut retry = FIRST_RETRY;
            while !self.ordered.is_closed() {
                let began = Instant::now();
                self.converse().await;
                (self.tell)(SocketEvent::Lost(Outage::Unreachable));
                retry =
                    if began.elapsed() > PATIENCE + WAIT_FOR_PONG { FIRST_RETRY } else { retry };
                sleep_until(Instant::now() + retry.mul_f32(fresh_chance().random_range(0.5..1.0)))
                    .await;
                retry = LONGEST_RETRY.min(2 * retry);
            }
        });
    }

    /// Until the socket fails, however it does.
    async fn converse(&mut self) -> Option<()> {
        let opening = timeout(PATIENCE, connect_async_with_config(&self.url, None, true));
        let (mut socket, _) = opening.await.ok()?.ok()?;
        // What was meant for the last socket is sent again by the game, once it has the state.
        while let Ok(order) = self.ordered.try_recv() {
            self.take(order);
        }
        let (mut outgoing, mut heard, mut has_pinged) =
            (Some(self.hello.clone()), Instant::now(), false);
        loop {
            if let Some(text) = outgoing.take() {
                timeout(PATIENCE, socket.send(Message::text(text))).await.ok()?.ok()?;
            }
            let deadline =
                heard + PATIENCE + if has_pinged { WAIT_FOR_PONG } else { Duration::ZERO };
            tokio::select! {
                order = self.ordered.recv() => outgoing = self.take(order?),
                message = timeout_at(deadline, socket.next()) => match message {
                    Ok(message) => {
                        (heard, has_pinged) = (Instant::now(), false);
                        if let Message::Text(text) = message?.ok()? {
                            (self.tell)(SocketEvent::Text(text.to_string()));
                        }
                    }
                    Err(_) if has_pinged => return None,
                    Err(_) => (outgoing, has_pinged) = (serde_json::to_string(&Request::Ping).ok(), true),
                },
            }
        }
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
