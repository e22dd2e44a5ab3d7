//! Why a record is refused, in words for a player.

use std::io;

use thiserror::Error;

use super::{FORMAT, LARGEST_BYTES};
use crate::{
    game::Refusal,
    rules::{Name, counted},
};

#[derive(Debug, Error)]
pub(crate) enum RecordError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it is larger than {} MB, which no game record is", LARGEST_BYTES / 1_000_000)]
    TooLarge,
    #[error("it is not UTF-8 text, as a game record is")]
    NotText,
    #[error("it is cut off at line {line}")]
    CutOff { line: usize },
    #[error("it is not a well-formed record: {0}")]
    Malformed(serde_json::Error),
    #[error(
        "it is in format {0}, from a later version of the game; this one reads format {FORMAT}"
    )]
    LaterFormat(u64),
    #[error("it says format 0, and formats count from 1")]
    FormatZero,
    #[error("the roll-off has {} for {seats} gardeners", counted(*.rolls, "roll"))]
    RollOffCount { rolls: usize, seats: usize },
    #[error("a total repeats in the roll-off, so that attempt cannot have stood")]
    RollOffRepeats,
    #[error("turn {turn} ({gardener}) breaks the rules: {reason}")]
    Illegal { turn: usize, gardener: Name, reason: Illegality },
}

#[derive(Debug, Error)]
pub(crate) enum Illegality {
    #[error(transparent)]
    Refused(Refusal),
    #[error("it plants more than the roll gives, or than has room")]
    PlantsTooMuch,
    #[error("an item that has room is not planted, and only the last turn may be unfinished")]
    Unfinished,
    #[error("the rabbit came, but the square that it ate is missing")]
    BiteMissing,
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutOff { line: error.line() } } else { Self::Malformed(error) }
    }
}
