//! How a command fails, and the exit status of each way.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::words::{Cause, Words, say};

#[derive(Debug)]
pub(crate) enum Failure {
    /// Exit 1: a refused file or position, input that ended in mid-game, or no window.
    Refused(String),
    /// Exit 2, as for the wrong calls that clap finds.
    WrongCall(String),
    /// Exit 130, as a shell gives for Ctrl-C.
    Interrupted,
    /// Only for standard output. An error from a file is a refusal that names the file.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub(super) fn because(cause: &impl Cause, words: &Words) -> Self {
        Self::Refused(cause.clause(words))
    }

    pub(super) fn report(self, words: &Words) -> ExitCode {
        let (reason, status) = match self {
            // A reader such as `head` has seen all that it wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                (say!(words, "terminal-no-output", error = error.clause(words)), 1)
            }
            Self::Interrupted => return ExitCode::from(130),
            Self::Refused(reason) => (reason, 1),
            Self::WrongCall(reason) => (reason, 2),
        };
        complain(&say!(words, "terminal-error", reason = reason));
        ExitCode::from(status)
    }
}

/// Writes to standard error. A message may quote a file, whose escape codes must not be obeyed.
pub(super) fn complain(message: &str) {
    let is_unprintable = |character: char| character.is_control() && character != '\n';
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "{}", message.replace(is_unprintable, "\u{FFFD}"));
}
