//! The online rooms that this device has been in, each with the token that its seats belong to.
//! docs/formats.md describes the file.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    net::{RoomLink, Token},
    record::{self, RecordError},
    storage::Stored,
};

const FORMAT: u64 = 1;
const ROOMS_KEPT: usize = 100;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rooms {
    /// The latest first.
    rooms: Vec<Visited>,
    /// The format, and whatever a later release has added.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Visited {
    #[serde(flatten)]
    link: RoomLink,
    token: Token,
    /// Its server did not have it, or has never answered. The token is kept, in case a backup brings the room back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    missing: bool,
}

impl Rooms {
    /// The latest first.
    pub(crate) fn links(&self) -> impl Iterator<Item = &RoomLink> {
        self.rooms.iter().filter(|visited| !visited.missing).map(|visited| &visited.link)
    }

    /// Gives the token that it has for that room, which is `fresh` only if it had none. A room is
    /// not listed until it is found.
    pub(crate) fn reserve(&mut self, link: &RoomLink, fresh: Token) -> Token {
        let known: Option<Visited> = self.rooms.iter().find(|it| it.link == *link).cloned();
        self.forget(link);
        self.rooms.insert(
            0,
            known.unwrap_or(Visited { link: link.clone(), token: fresh, missing: true }),
        );
        self.rooms.truncate(ROOMS_KEPT);
        self.rooms[0].token
    }

    pub(crate) fn visit(&mut self, link: &RoomLink, token: Token) {
        self.reserve(link, token);
        self.rooms[0].missing = false;
    }

    pub(crate) fn note_missing(&mut self, link: &RoomLink) {
        for visited in &mut self.rooms {
            visited.missing |= visited.link == *link;
        }
    }

    pub(crate) fn forget(&mut self, link: &RoomLink) {
        self.rooms.retain(|visited| visited.link != *link);
    }
}

impl Stored for Rooms {
    const FILE: &str = "rooms.json";

    fn read(text: &str) -> Result<Self, RecordError> {
        record::read_whole(text, FORMAT)
    }

    fn combined(before: &Self, ours: &Self, mut theirs: Self) -> Self {
        for gone in before.rooms.iter().filter(|was: &&Visited| !ours.rooms.contains(was)) {
            theirs.forget(&gone.link);
        }
        for visited in ours.rooms.iter().rev().filter(|it: &&Visited| !before.rooms.contains(it)) {
            theirs.forget(&visited.link);
            theirs.rooms.insert(0, visited.clone());
        }
        theirs
    }

    fn written(&self) -> String {
        let mut stamped = self.clone();
        stamped.rest.insert("format".to_owned(), FORMAT.into());
        serde_json::to_string_pretty(&stamped).expect("it is plain data")
    }
}
