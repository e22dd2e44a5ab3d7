//! The one input reader, and the output that its questions go to.

use std::{
    fmt::Display,
    io::{self, BufRead, Read, Write},
};

use crate::{
    terminal::{
        Failure,
        look::{BAD_NEWS, styled},
    },
    words::{Cause, Words, say},
};

/// Far more than any answer needs. It keeps a file piped in by mistake out of memory.
const LONGEST_LINE: usize = 4096;

pub(super) struct Console<'a> {
    pub(super) words: &'a Words,
    input: Box<dyn BufRead + 'a>,
    is_typed: bool,
    out: &'a mut dyn Write,
}

/// Why play ends before a win.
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
    pub(super) fn new(
        input: impl BufRead + 'a,
        is_typed: bool,
        out: &'a mut dyn Write,
        words: &'a Words,
    ) -> Self {
        Self { words, input: Box::new(input), is_typed, out }
    }

    pub(super) fn is_typed(&self) -> bool {
        self.is_typed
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
        loop {
            let line = self.prompt(question)?;
            let (answer, had_errors) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
            match read(answer.trim()) {
                _ if line.len() > LONGEST_LINE => {
                    self.refuse(say!(self.words, "text-line-too-long"))?
                }
                _ if had_errors => self.refuse(say!(self.words, "text-line-not-text"))?,
                Ok(value) => return Ok(value),
                Err(reason) => self.refuse(reason)?,
            }
        }
    }

    fn prompt(&mut self, question: &str) -> Result<Vec<u8>, Failure> {
        write!(self.out, "{question} ")?;
        self.out.flush()?;
        let line = self.read_line().map_err(|error| {
            Failure::Refused(say!(
                self.words,
                "terminal-no-input",
                error = error.clause(self.words)
            ))
        })?;
        // A terminal shows the typist's own line end.
        if !self.is_typed || line.is_empty() {
            writeln!(self.out)?;
        }
        if line.is_empty() {
            return Err(Failure::Refused(say!(self.words, "terminal-input-ended")));
        }
        Ok(line)
    }

    fn read_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line: Vec<u8> = Vec::new();
        self.input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        Ok(line)
    }
}
