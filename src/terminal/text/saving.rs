//! Keeping the game on disk from its first moment, so that Ctrl-C or a kill loses nothing.

use std::{
    fs, io,
    path::{self, Path, PathBuf},
    process,
};

use super::console::Console;
use crate::{
    record::Record,
    storage::{Folder, Saving, Writing},
    terminal::{
        Failure,
        failure::complain,
        game_args::cannot_record,
        look::{QUIET, styled},
    },
    words::{Cause, Words, say},
};

pub(super) struct Save {
    /// `None` if there is nowhere for an automatic save.
    file: Option<SaveFile>,
    is_chosen: bool,
    words: Words,
}

struct SaveFile {
    path: PathBuf,
    saving: Saving,
}

impl SaveFile {
    fn begin(path: &Path, record: &Record) -> Self {
        let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        // The worker saves a long game while a prompt waits.
        let saving = Saving::to_file(path.clone(), Writing::OnAnotherThread);
        saving.note(record, false);
        saving.flush();
        Self { path, saving }
    }
}

impl Save {
    /// Refuses a file that has appeared, or become unwritable, since the options were checked.
    pub(super) fn chosen(path: &Path, record: &Record, words: &Words) -> Result<Self, Failure> {
        let file = SaveFile::begin(path, record);
        match file.saving.take_failure() {
            Some(error) => Err(cannot_record(path, &error, words)),
            None => Ok(Self { file: Some(file), is_chosen: true, words: words.clone() }),
        }
    }

    pub(super) fn automatic(record: &Record, words: &Words) -> Self {
        let folder = Folder::for_user();
        // The process id keeps apart two games that start at the same moment.
        let place = folder.place_for(&folder.unused_name(&format!("text-{}.json", process::id())));
        if let Err(error) = &place {
            complain(&say!(words, "storage-cannot-save", cause = error.clause(words)));
        }
        let file = place.ok().map(|path| SaveFile::begin(&path, record));
        let save = Self { file, is_chosen: false, words: words.clone() };
        save.warn_of_failure();
        save
    }

    /// A short game is on disk when this returns.
    pub(super) fn note(&self, record: &Record) {
        if let Some(SaveFile { saving, .. }) = &self.file {
            saving.note(record, false);
            saving.write_if_due();
        }
        self.warn_of_failure();
    }

    pub(super) fn announce(&self, console: &mut Console) -> io::Result<()> {
        let Some(command) = self.resume_command() else { return Ok(()) };
        let notice = say!(self.words, "storage-every-step-saved");
        console.say(styled(QUIET, format!("{notice}\n  {command}")))
    }

    pub(super) fn end(
        self,
        is_over: bool,
        record: &Record,
        console: &mut Console,
    ) -> io::Result<()> {
        if let Some(file) = &self.file {
            file.saving.flush();
        }
        self.warn_of_failure();
        let words = &self.words;
        let with_record = |notice: String| format!("{notice}\n{}", record.to_json());
        match (is_over, self.resume_command()) {
            (false, Some(command)) => {
                console.say(format!("{}\n  {command}", say!(words, "storage-saved")))
            }
            (false, None) => console.say(with_record(say!(words, "storage-copy-to-resume"))),
            (true, None) if self.is_chosen => {
                console.say(with_record(say!(words, "storage-copy-to-keep")))
            }
            (true, _) => {
                if let Some(file) = self.file.filter(|_| !self.is_chosen) {
                    // A finished game that stays behind does no harm.
                    let _ = fs::remove_file(file.path);
                }
                Ok(())
            }
        }
    }

    fn warn_of_failure(&self) {
        if let Some(SaveFile { path, saving }) = &self.file
            && let Some(error) = saving.take_failure()
        {
            let (file, cause) = (path.display().to_string(), error.clause(&self.words));
            complain(&say!(self.words, "storage-cannot-save-to", file = file, cause = cause));
        }
    }

    /// `None` unless the latest step is saved.
    fn resume_command(&self) -> Option<String> {
        let file = shell_word(&self.file.as_ref().filter(|file| file.saving.is_saved())?.path);
        let record = if self.is_chosen { format!(" --record {file}") } else { String::new() };
        Some(format!("nancys-garden text --resume {file}{record}"))
    }
}

/// The path as it must be typed. macOS keeps its data folder under "Application Support".
fn shell_word(path: &Path) -> String {
    let path = path.display().to_string();
    if cfg!(windows) {
        format!("\"{path}\"")
    } else if path.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
        path
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
