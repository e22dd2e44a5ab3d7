//! Playing in a room. Moves go to its server, and only the steps that come back reach the game here.

mod entering;
mod hearing;
mod lobby;
mod mirror;
mod visit;

use bevy::prelude::*;

use crate::net::ServerUrl;
pub(crate) use entering::Servers;
pub(super) use lobby::{free_face, wish_for};
pub(crate) use visit::Visit;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LineOrder>().add_message::<LineEvent>().add_message::<Nudge>();
    app.add_plugins((entering::plugin, hearing::plugin, mirror::plugin));
}

/// For the platform, which owns the socket. It keeps one open, outside the frames, until it is told
/// to disconnect.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum LineOrder {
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
pub(crate) enum LineEvent {
    Text(String),
    Lost,
}

/// Something that should be noticed by a person who is looking elsewhere.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Nudge {
    YourTurn,
    Reaction,
}
