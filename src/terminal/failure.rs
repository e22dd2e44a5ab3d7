//! How a command fails, and the exit status of each way.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use thiserror::Error;

#[derive(Debug, Error)]
pub(crate) enum Failure {
    /// Exit 1: a refused file or position, input that ended in mid-game, or no window.
    #[error("{0}")]
    Refused(String),
    /// Exit 2, as for the wrong calls that clap finds.
    #[error("{0}")]
    WrongCall(String),
    /// Only for standard output. An error from a file is a refusal that names the file.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(crate) fn refused(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }

    pub(super) fn wrong_call(reason: impl ToString) -> Self {
        Self::WrongCall(reason.to_string())
    }

    pub(super) fn report(self) -> ExitCode {
        // A reader such as `head` has seen all that it wanted.
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        complain(&format!("error: {self}"));
        ExitCode::from(if matches!(self, Self::WrongCall(_)) { 2 } else { 1 })
    }
}

/// Writes to standard error. A message may quote a file, whose escape codes must not be obeyed.
pub(super) fn complain(message: &str) {
    let is_unprintable = |character: char| character.is_control() && character != '\n';
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "{}", message.replace(is_unprintable, "\u{FFFD}"));
}
