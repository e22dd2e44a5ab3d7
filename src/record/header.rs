//! What records, settings and the album have in common: JSON of a bounded size, with a numbered format.

use std::collections::BTreeMap;

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{Fault, Field, RecordError};

pub(crate) const LARGEST_BYTES: usize = 16_000_000;

/// All that is known about the shape of a later format.
#[derive(Deserialize)]
struct Header {
    format: Option<u64>,
}

/// The format that a file says it is in, which may be a later one. The whole text is then valid JSON.
pub(crate) fn format_of(text: &str) -> Result<u64, RecordError> {
    if text.len() > LARGEST_BYTES {
        return Err(RecordError::TooLarge);
    }
    let json = without_byte_order_mark(text);
    match json.trim_start().chars().next() {
        None => return Err(RecordError::Empty),
        Some('{') => {}
        Some(_) => return Err(RecordError::OtherKind),
    }
    match serde_json::from_str::<Header>(json) {
        Ok(header) => header.format.ok_or_else(|| without_format(json)),
        Err(error) => Err(broken_json(json).unwrap_or(RecordError::Malformed {
            line: error.line(),
            turn: None,
            fault: Fault::Shape(Field::Format),
        })),
    }
}

/// The format that a file is in, if it is one of those from 1 to `known`.
pub(crate) fn check_format(text: &str, known: u64) -> Result<u64, RecordError> {
    match format_of(text)? {
        0 => Err(RecordError::FormatZero),
        found if found > known => Err(RecordError::LaterFormat { found, known }),
        found => Ok(found),
    }
}

/// For a file that is of no use unless all of it makes sense.
pub(crate) fn read_whole<T: DeserializeOwned>(text: &str, known: u64) -> Result<T, RecordError> {
    check_format(text, known)?;
    serde_json::from_str(without_byte_order_mark(text)).map_err(|_| RecordError::OtherKind)
}

pub(crate) fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{FEFF}')
}

/// A file of ours that has lost a line is told from other programs' JSON by its gardeners.
fn without_format(json: &str) -> RecordError {
    let fields: BTreeMap<String, IgnoredAny> = serde_json::from_str(json).unwrap_or_default();
    if fields.contains_key("gardeners") {
        RecordError::Malformed { line: 1, turn: None, fault: Fault::Missing("format") }
    } else {
        RecordError::OtherKind
    }
}

fn broken_json(json: &str) -> Option<RecordError> {
    let error = serde_json::from_str::<IgnoredAny>(json).err()?;
    let (line, column) = (error.line(), error.column());
    Some(if error.is_eof() {
        RecordError::CutOff { line }
    } else {
        RecordError::BrokenJson { line, column }
    })
}
