//! Questions and their answers, and the output that goes between them.

use std::{
    fmt::Display,
    io::{self, Write},
};

use super::input::{Input, TypedLine, read_plain};
use crate::{
    terminal::{
        Failure,
        look::{BAD_NEWS, styled},
    },
    words::{Cause, Words, say},
};

pub(super) struct Console<'a> {
    pub(super) words: &'a Words,
    input: Input<'a>,
    out: &'a mut dyn Write,
}

/// Why play stops before the game's end.
#[derive(Debug)]
pub(super) enum Stop {
    Quit,
    Failed(Failure),
}

impl<T: Into<Failure>> From<T> for Stop {
    fn from(failure: T) -> Self {
        Self::Failed(failure.into())
    }
}

impl<'a> Console<'a> {
    pub(super) fn new(input: Input<'a>, out: &'a mut dyn Write, words: &'a Words) -> Self {
        Self { words, input, out }
    }

    pub(super) fn is_typed(&self) -> bool {
        self.input.is_typed()
    }

    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.out.write_all(format!("{text}\n").as_bytes())
    }

    pub(super) fn refuse(&mut self, reason: String) -> io::Result<()> {
        self.say(styled(BAD_NEWS, say!(self.words, "text-sorry", reason = reason)))
    }

    /// Asks until `read` accepts the answer, giving its reason each time that it does not.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        let words: &Words = self.words;
        loop {
            let reason: String = match self.prompt(&format!("{question} "))? {
                TypedLine::Text(answer) => match read(answer.trim()) {
                    Ok(value) => return Ok(value),
                    Err(reason) => reason,
                },
                TypedLine::TooLong => say!(words, "text-line-too-long"),
                TypedLine::NotText => say!(words, "text-line-not-text"),
                TypedLine::End => {
                    return Err(Failure::Refused(say!(words, "terminal-input-ended")).into());
                }
                TypedLine::Interrupted => return Err(Failure::Interrupted.into()),
            };
            self.refuse(reason)?;
        }
    }

    fn prompt(&mut self, prompt: &str) -> Result<TypedLine, Failure> {
        let Self { words, input, out } = self;
        let unreadable = |error: io::Error| {
            Failure::Refused(say!(words, "terminal-no-input", error = error.clause(words)))
        };
        match input {
            Input::Plain { reader, is_typed } => {
                write!(out, "{prompt}")?;
                out.flush()?;
                let line: TypedLine = read_plain(reader).map_err(unreadable)?;
                // A terminal shows the typist's own line end.
                if !*is_typed || matches!(line, TypedLine::End) {
                    writeln!(out)?;
                }
                Ok(line)
            }
            Input::Edited(editor) => {
                if let Some(answer) = editor.take_pasted() {
                    writeln!(out, "{prompt}{}", answer.replace(char::is_control, " "))?;
                    return Ok(TypedLine::Text(answer));
                }
                out.flush()?;
                editor.read(prompt).map_err(unreadable)
            }
        }
    }
}
