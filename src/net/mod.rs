//! What a room's server and its clients share: the messages of docs/protocol.md, and a client's
//! copy of a room. It has no sockets of its own.

mod code;
mod commands;
mod family;
mod follower;
mod link;
mod rejection;
mod replies;
mod rights;
mod scoresheet;
#[cfg(test)]
pub(crate) mod tests;
mod token;

use bevy_rand::prelude::WyRand;
use rand::SeedableRng;

pub(crate) use code::Code;
pub(crate) use commands::{Command, CommandId, CommandKind, Hello, Mover, Reaction, Request};
pub(crate) use family::{AlbumCopy, AlbumDeed, AlbumReply, AlbumRequest, AlbumSync, FamilyLink};
pub(crate) use follower::{Follower, Heard};
pub(crate) use link::{Address, BadAddress, RoomLink, ServerUrl, is_private};
pub(crate) use rejection::{Rejection, Why};
pub(crate) use replies::{Next, Presence, Progress, Reply, RoomResult, RoomState, SeatState, Task};
pub(crate) use rights::Rights;
pub(crate) use scoresheet::{Scoresheet, Step};
pub(crate) use token::Token;

/// Raised when a message or a rule changes, since clients replay the steps by their own rules.
pub(crate) const PROTOCOL: u32 = 2;
/// It knows no team, seedlings or round at once, and serves in any room without them.
pub(crate) const FIRST_PROTOCOL: u32 = 1;
/// Larger gardens would make a room's record, which every connection starts with, too long.
pub(crate) const LARGEST_SIDE: u8 = 16;

/// From the operating system.
pub(crate) fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("the operating system has a source of chance");
    bytes
}

/// For one roll, code or seed, so that nothing which is shown says anything about the next.
pub(crate) fn fresh_chance() -> WyRand {
    WyRand::from_seed(random_bytes())
}
