//! The online rooms that this device has been in, each with the token that its seats belong to.
//! docs/record-format.md describes the file.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::remembering::Kept;
use crate::{
    net::{RoomLink, Token},
    record::{self, RecordError},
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
    /// Its server did not have it. The token is kept, in case a backup brings the room back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    missing: bool,
}

impl Rooms {
    /// The latest first.
    pub(crate) fn links(&self) -> impl Iterator<Item = &RoomLink> {
        self.rooms.iter().filter(|visited| !visited.missing).map(|visited| &visited.link)
    }

    /// Gives the token that it has for that room, which is `fresh` only if it had none.
    pub(crate) fn visit(&mut self, link: &RoomLink, fresh: Token) -> Token {
        let token = self.rooms.iter().find(|it| it.link == *link).map_or(fresh, |it| it.token);
        self.forget(link);
        self.rooms.insert(0, Visited { link: link.clone(), token, missing: false });
        self.rooms.truncate(ROOMS_KEPT);
        token
    }

    pub(crate) fn note_missing(&mut self, link: &RoomLink) {
        self.rooms.iter_mut().for_each(|visited| visited.missing |= visited.link == *link);
    }

    pub(crate) fn forget(&mut self, link: &RoomLink) {
        self.rooms.retain(|visited| visited.link != *link);
    }
}

impl Kept for Rooms {
    const NAME: &str = "rooms";

    fn read(text: &str) -> Result<Self, RecordError> {
        match record::format_of(text)? {
            found if found > FORMAT => Err(RecordError::LaterFormat { found, known: FORMAT }),
            _ => serde_json::from_str(record::without_byte_order_mark(text))
                .map_err(|_| RecordError::OtherKind),
        }
    }

    fn written(&self) -> String {
        let mut stamped = self.clone();
        stamped.rest.insert("format".to_owned(), FORMAT.into());
        serde_json::to_string_pretty(&stamped).expect("it is plain data")
    }
}
