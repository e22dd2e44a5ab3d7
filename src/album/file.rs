//! The album as JSON, which is the same in the store and in a file that is carried to another device.

use serde::{Deserialize, Serialize};

use super::Album;
use crate::record::{self, Fault, Field, RecordError, without_byte_order_mark};

const FORMAT: u64 = 1;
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
        match record::format_of(text)? {
            _ if !Self::is_in(text) => return Err(RecordError::OtherKind),
            0 => return Err(RecordError::FormatZero),
            FORMAT => {}
            found => return Err(RecordError::LaterFormat { found, known: FORMAT }),
        }
        let mut album: Self =
            serde_json::from_str(without_byte_order_mark(text)).map_err(|error| {
                RecordError::Malformed {
                    line: error.line(),
                    turn: None,
                    fault: Fault::Shape(Field::Album),
                }
            })?;
        album.rest.retain(|field, _| field != "kind" && field != "format");
        Ok(album)
    }

    pub(crate) fn to_json(&self) -> String {
        let stamped = Stamped { kind: KIND, format: FORMAT, album: self };
        serde_json::to_string_pretty(&stamped).expect("an album is plain data")
    }
}
