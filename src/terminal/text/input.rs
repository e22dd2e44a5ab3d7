//! Where answers come from: a line editor in a terminal, and plain lines anywhere else.

use std::{
    collections::VecDeque,
    io::{self, BufRead, IsTerminal, Read},
};

use rustyline::{Config, DefaultEditor, error::ReadlineError};

/// Far more than any answer needs. It keeps a file piped in by mistake out of memory.
const LONGEST_LINE: usize = 4096;

pub(super) enum Input<'a> {
    Plain { reader: Box<dyn BufRead + 'a>, is_typed: bool },
    Edited(Box<Editor>),
}

pub(super) enum TypedLine {
    Text(String),
    TooLong,
    NotText,
    /// The input has ended.
    End,
    /// By Ctrl-C, which is a key like any other to the editor.
    Interrupted,
}

impl Input<'_> {
    /// The editor draws with escape codes, so it needs a terminal to write to as well.
    pub(super) fn standard() -> Self {
        let is_typed: bool = io::stdin().is_terminal();
        if is_typed
            && io::stdout().is_terminal()
            && let Ok(editor) = Editor::new()
        {
            return Self::Edited(Box::new(editor));
        }
        Self::Plain { reader: Box::new(io::stdin().lock()), is_typed }
    }

    pub(super) fn is_typed(&self) -> bool {
        !matches!(self, Self::Plain { is_typed: false, .. })
    }
}

pub(super) fn read_plain(reader: &mut impl BufRead) -> io::Result<TypedLine> {
    let mut bytes: Vec<u8> = Vec::new();
    reader.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.len() > LONGEST_LINE {
        if !bytes.ends_with(b"\n") {
            reader.skip_until(b'\n')?;
        }
        return Ok(TypedLine::TooLong);
    }
    Ok(match encoding_rs::UTF_8.decode_with_bom_removal(&bytes) {
        _ if bytes.is_empty() => TypedLine::End,
        (_, true) => TypedLine::NotText,
        (text, false) => TypedLine::Text(text.into_owned()),
    })
}

pub(super) struct Editor {
    editor: DefaultEditor,
    /// A paste of several lines comes as one, and answers as many questions.
    pasted: VecDeque<String>,
}

impl Editor {
    fn new() -> Result<Self, ReadlineError> {
        let config: Config = Config::builder().auto_add_history(true).build();
        Ok(Self { editor: DefaultEditor::with_config(config)?, pasted: VecDeque::new() })
    }

    pub(super) fn take_pasted(&mut self) -> Option<String> {
        self.pasted.pop_front()
    }

    pub(super) fn read(&mut self, prompt: &str) -> io::Result<TypedLine> {
        match self.editor.readline(prompt) {
            Ok(text) => {
                self.pasted = text.lines().map(str::to_owned).collect();
                Ok(TypedLine::Text(self.take_pasted().unwrap_or_default()))
            }
            Err(ReadlineError::Eof) => Ok(TypedLine::End),
            Err(ReadlineError::Interrupted) => Ok(TypedLine::Interrupted),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(TypedLine::NotText)
            }
            Err(ReadlineError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}
