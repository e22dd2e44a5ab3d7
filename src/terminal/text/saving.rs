//! Keeping the game on disk from its first moment, so that Ctrl-C or a kill loses nothing.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use super::console::Console;
use crate::{
    record::{Autosave, Folder, Record, Shelf, Writing, write_file},
    terminal::{
        failure::complain,
        look::{QUIET, styled},
    },
};

const TICK: Duration = Duration::from_millis(100);

pub(super) struct Save {
    autosave: Autosave,
    place: Place,
    /// Dropping it ends the thread that saves a long game while a prompt waits.
    _ticking: Sender<()>,
}

#[derive(Clone)]
enum Place {
    Chosen(PathBuf),
    Automatic { folder: Folder, name: String },
}

impl Save {
    pub(super) fn begin(chosen: Option<PathBuf>, record: &Record) -> Self {
        let place = chosen.map_or_else(Place::automatic, Place::Chosen);
        let target = place.clone();
        let autosave = Autosave::new(Writing::Here, move |text| target.write(text));
        let (_ticking, dropped) = mpsc::channel();
        let ticker = autosave.clone();
        thread::spawn(move || {
            while dropped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                ticker.tick();
            }
        });
        let save = Self { autosave, place, _ticking };
        save.note(record);
        save
    }

    pub(super) fn note(&self, record: &Record) {
        self.autosave.note(record);
        self.warn_of_failure();
    }

    pub(super) fn announce(&self, console: &mut Console) -> io::Result<()> {
        let Some(command) = self.resume_command() else { return Ok(()) };
        let notice = format!("Every step is saved. If you stop, go on later with:\n  {command}");
        console.say(styled(QUIET, notice))
    }

    pub(super) fn end(
        self,
        is_won: bool,
        record: &Record,
        console: &mut Console,
    ) -> io::Result<()> {
        self.autosave.flush();
        self.warn_of_failure();
        if is_won {
            if let (Place::Automatic { .. }, Some(path)) = (&self.place, self.place.path()) {
                // A finished game that stays behind does no harm.
                let _ = fs::remove_file(path);
            }
            return Ok(());
        }
        console.say(match self.resume_command() {
            Some(command) => format!("The game is saved. Go on with:\n  {command}"),
            None => format!("To go on, copy this into a file for --resume:\n{}", record.to_json()),
        })
    }

    fn warn_of_failure(&self) {
        if let Some(error) = self.autosave.take_failure() {
            let path = self.place.path().map(|path| format!(" to {}", path.display()));
            let path = path.unwrap_or_default();
            complain(&format!("warning: the game cannot be saved{path}: {error}. Play goes on."));
        }
    }

    fn resume_command(&self) -> Option<String> {
        let file = shell_word(&self.place.path().filter(|_| self.autosave.is_saved())?);
        Some(match self.place {
            Place::Chosen(_) => format!("nancys-garden text --resume {file} --record {file}"),
            Place::Automatic { .. } => format!("nancys-garden text --resume {file}"),
        })
    }
}

impl Place {
    fn automatic() -> Self {
        let folder = Folder::for_user();
        // The process id keeps apart two games that start at the same moment.
        let name = folder.unused_name(&format!("text-{}", process::id()));
        Self::Automatic { folder, name }
    }

    fn write(&self, text: &str) -> io::Result<()> {
        match self {
            Self::Chosen(path) => write_file(path, text),
            Self::Automatic { folder, name } => folder.write(name, text),
        }
    }

    fn path(&self) -> Option<PathBuf> {
        match self {
            Self::Chosen(path) => std::path::absolute(path).ok(),
            Self::Automatic { folder, name } => folder.path().ok().map(|path| path.join(name)),
        }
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
