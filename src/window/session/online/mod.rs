//! Playing in a room. Moves go to its server, and only the steps that come back reach the game here.

mod commands;
mod crowding;
mod entering;
mod hosting;
mod mirror;
mod party;
mod presence;
mod replies;
mod visit;
mod waiting;

use bevy::prelude::*;
use serde::Deserialize;

use crate::net::ServerUrl;
pub(crate) use entering::{Arrived, Servers};
pub(crate) use hosting::{Hosted, Hosting, HostingNews, StartHosting};
pub(crate) use party::Party;
pub(crate) use visit::Visit;
pub(crate) use waiting::RoomWait;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SocketOrder>().add_message::<SocketEvent>().add_message::<Nudge>();
    app.add_plugins((
        entering::plugin,
        hosting::plugin,
        commands::plugin,
        replies::plugin,
        presence::plugin,
        mirror::plugin,
        party::plugin,
        crowding::plugin,
        waiting::plugin,
    ));
}

/// For the platform, which owns the socket. It keeps one open, outside the frames, until it is told
/// to disconnect.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum SocketOrder {
    Connect {
        server: ServerUrl,
        hello: String,
    },
    /// The hello for later sockets.
    Greet(String),
    Send(String),
    Disconnect,
    /// A page can reach only its own server, so it goes to another's page instead.
    Browse(String),
}

#[derive(Message, Clone, Debug)]
pub(crate) enum SocketEvent {
    Text(String),
    Lost(Outage),
}

/// Why there is no socket. A later one says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outage {
    Unreachable,
    /// The server answers HTTP, but a proxy or a filter lets no socket through.
    Blocked,
    Certificate,
}

/// Something that should be noticed by a person who is looking elsewhere.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Nudge {
    YourTurn,
    Reaction,
}
