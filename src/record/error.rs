//! Why a record is refused.

use std::io;

use super::Fault;
use crate::{
    game::Refusal,
    rules::{BadHeadStart, BadPlot, Name},
};

/// Lines, columns and turns count from 1.
#[derive(Debug)]
pub(crate) enum RecordError {
    Unreadable(io::Error),
    TooLarge,
    NotText,
    Empty,
    /// Text or JSON from some other program.
    OtherKind,
    CutOff {
        line: usize,
    },
    BrokenJson {
        line: usize,
        column: usize,
    },
    Malformed {
        line: usize,
        turn: Option<usize>,
        fault: Fault,
    },
    LaterFormat {
        found: u64,
        known: u64,
    },
    FormatZero,
    RollOffCount {
        rolls: usize,
        seats: usize,
    },
    RollOffRepeats,
    Ponds(BadPlot),
    HeadStart {
        gardener: Name,
        fault: BadHeadStart,
    },
    Illegal {
        turn: usize,
        gardener: Name,
        reason: Illegality,
    },
}

#[derive(Debug)]
pub(crate) enum Illegality {
    Refused(Refusal),
    PlantsTooMuch,
    /// An item that has room is not planted, before the last turn.
    Unfinished,
    BiteMissing,
}

impl From<io::Error> for RecordError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::TooLarge,
            io::ErrorKind::InvalidData => Self::NotText,
            _ => Self::Unreadable(error),
        }
    }
}
