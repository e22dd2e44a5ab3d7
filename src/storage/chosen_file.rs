//! Saving to the file of `--record`, and never over what someone else has put there.

use std::{io, path::PathBuf};

use super::{
    Saving, Writing,
    files::{read_file, sweep_beside, write_file},
    saving::Destination,
};
use crate::record::Record;

impl Saving {
    /// A write fails with `AlreadyExists` while the file holds anything that it would lose.
    pub(crate) fn to_file(path: PathBuf, writing: Writing) -> Self {
        sweep_beside(&path);
        Self::to(ChosenFile { path, last_written: None }, writing)
    }
}

struct ChosenFile {
    path: PathBuf,
    last_written: Option<String>,
}

impl ChosenFile {
    fn may_become(&self, record: &Record) -> io::Result<bool> {
        let found = match read_file(&self.path) {
            Ok(None) => return Ok(true),
            Ok(Some(found)) => found,
            Err(error) if error.kind() == io::ErrorKind::InvalidData => return Ok(false),
            Err(error) => return Err(error),
        };
        Ok(self.last_written.as_ref() == Some(&found)
            || Record::parse(&found).is_ok_and(|earlier| record.starts_with(&earlier)))
    }
}

impl Destination for ChosenFile {
    fn write(&mut self, record: &Record, _finished: bool) -> io::Result<()> {
        if !self.may_become(record)? {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let text = record.to_json();
        write_file(&self.path, &text)?;
        self.last_written = Some(text);
        Ok(())
    }
}
