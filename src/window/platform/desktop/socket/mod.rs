//! A desktop's line to a room: a thread of its own, so that heartbeats go on while the window sleeps.

mod caller;
mod opening;
#[cfg(test)]
mod tests;

use std::{
    sync::{Mutex, mpsc as std_mpsc},
    thread,
};

use bevy::prelude::*;
use tokio::sync::mpsc;

use self::caller::Caller;
use crate::{
    net::ServerUrl,
    window::{
        platform::inbox::Inbox,
        session::{SocketEvent, SocketOrder},
        state::WindowSystems,
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Line>()
        .add_systems(Update, receive.in_set(ReceiveSystems).before(WindowSystems::CatchUp))
        .add_systems(Update, obey.in_set(WindowSystems::Draw));
}

/// Where what the socket has heard enters the game.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReceiveSystems;

#[derive(Resource, Default)]
struct Line(Option<Ends>);

/// Dropping them stops their thread, and nothing more is heard from it.
struct Ends {
    orders: mpsc::UnboundedSender<SocketOrder>,
    heard: Mutex<std_mpsc::Receiver<SocketEvent>>,
}

fn receive(line: Res<Line>, mut events: MessageWriter<SocketEvent>) {
    if let Some(ends) = &line.0 {
        events.write_batch(ends.heard.lock().expect("only this system locks it").try_iter());
    }
}

fn obey(mut orders: MessageReader<SocketOrder>, mut line: ResMut<Line>, inbox: Res<Inbox>) {
    for order in orders.read().cloned() {
        match order {
            SocketOrder::Connect { server, hello } => {
                line.0 = Some(call(&server, hello, inbox.clone()));
            }
            SocketOrder::Disconnect => line.0 = None,
            order => {
                if let Some(ends) = &line.0 {
                    // It fails only once the server has said goodbye for good.
                    let _ = ends.orders.send(order);
                }
            }
        }
    }
}

fn call(server: &ServerUrl, hello: String, inbox: Inbox) -> Ends {
    let (orders, ordered): (mpsc::UnboundedSender<SocketOrder>, _) = mpsc::unbounded_channel();
    let (events, heard): (std_mpsc::Sender<SocketEvent>, _) = std_mpsc::channel();
    let caller: Caller = Caller::new(server, hello, ordered, move |event: SocketEvent| {
        let _ = events.send(event);
        // An empty job, to wake the window.
        inbox.post(|_: &mut World| {});
    });
    thread::spawn(move || caller.run());
    Ends { orders, heard: Mutex::new(heard) }
}
