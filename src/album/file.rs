//! The album as JSON, which is the same in the store and in a file that is carried to another device.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Album, format_1::OldAlbum};
use crate::{
    record::{self, Fault, Field, RecordError, without_byte_order_mark},
    storage::Stored,
};

const FORMAT: u64 = 2;
const KIND: &str = "album";

#[derive(Deserialize)]
struct Header {
    kind: String,
}

#[derive(Serialize)]
struct Stamped<'a> {
    kind: &'a str,
    format: u64,
    #[serde(flatten)]
    album: &'a Album,
}

impl Album {
    /// Whether the text says that it is an album, in any format.
    pub(crate) fn is_in(text: &str) -> bool {
        serde_json::from_str(without_byte_order_mark(text))
            .is_ok_and(|header: Header| header.kind == KIND)
    }

    pub(crate) fn parse(text: &str) -> Result<Self, RecordError> {
        if record::format_of(text).is_ok() && !Self::is_in(text) {
            return Err(RecordError::OtherKind);
        }
        let json: &str = without_byte_order_mark(text);
        let read: serde_json::Result<Self> = match record::check_format(text, FORMAT)? {
            1 => serde_json::from_str::<OldAlbum>(json).map(Self::from),
            _ => serde_json::from_str(json),
        };
        let mut read: Self = read.map_err(|error: serde_json::Error| RecordError::Malformed {
            line: error.line(),
            turn: None,
            fault: Fault::Shape(Field::Album),
        })?;
        read.rest.retain(|field, _| field != "kind" && field != "format");
        // A file that was edited may be out of order, or over its limits.
        let mut album: Self = Self::default();
        album.merge(&read);
        Ok(album)
    }

    pub(crate) fn to_json(&self) -> String {
        let stamped = Stamped { kind: KIND, format: FORMAT, album: self };
        serde_json::to_string(&stamped).expect("an album is plain data")
    }

    pub(crate) fn to_value(&self) -> Value {
        self.to_json().parse().expect("an album is JSON")
    }
}

impl Stored for Album {
    const FILE: &str = "album.json";

    fn read(text: &str) -> Result<Self, RecordError> {
        Self::parse(text)
    }

    fn written(&self) -> String {
        self.to_json()
    }

    fn combined(_before: &Self, ours: &Self, mut theirs: Self) -> Self {
        theirs.merge(ours);
        theirs
    }
}
