//! Saving and opening records on a desktop. The dialogs block, so each has a thread of its own.

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rfd::FileDialog;

use super::{file_name, inbox::Inbox};
use crate::{
    record::Record,
    storage::{self, Folder},
    window::{session::open_record, state::WindowSystems},
    words::{Cause, Words, say},
};

/// With no portal or zenity, rfd answers as if the player had cancelled, but sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_files.in_set(WindowSystems::Decide));
}

enum Choice {
    File(PathBuf),
    Cancelled,
    NoChooser,
}

fn choose(words: &Words, ask: impl FnOnce(FileDialog) -> Option<PathBuf>) -> Choice {
    let began = Instant::now();
    match ask(FileDialog::new().add_filter(say!(words, "ui-chooser-kind"), &["json"])) {
        Some(path) => Choice::File(path),
        None if began.elapsed() < QUICKEST_CANCEL => Choice::NoChooser,
        None => Choice::Cancelled,
    }
}

pub(super) fn save(record: &Record, inbox: &Inbox, words: &Words) {
    let (name, text, inbox, words) =
        (file_name(record), record.to_json(), inbox.clone(), words.clone());
    thread::spawn(move || {
        let title = say!(words, "ui-chooser-save");
        let choice =
            choose(&words, |dialog| dialog.set_title(title).set_file_name(&name).save_file());
        let path = match &choice {
            Choice::File(path) => path.clone(),
            Choice::Cancelled => return,
            Choice::NoChooser => {
                let folder = Folder::for_user();
                let name = folder.unused_name(name.trim_end_matches(".json"));
                folder.place_for(&name).unwrap_or_else(|_| name.into())
            }
        };
        let shown = path.display().to_string();
        inbox.tell(match (storage::write_file(&path, &text), choice) {
            (Err(error), _) => {
                say!(words, "ui-not-saved-as", path = shown, cause = error.clause(&words))
            }
            (Ok(()), Choice::NoChooser) => say!(words, "ui-no-chooser-to-save", path = shown),
            (Ok(()), _) => say!(words, "ui-saved-as", path = shown),
        });
    });
}

pub(super) fn open(inbox: &Inbox, words: &Words) {
    let (inbox, words) = (inbox.clone(), words.clone());
    thread::spawn(move || {
        match choose(&words, |dialog| dialog.set_title(say!(words, "ui-chooser-open")).pick_file())
        {
            Choice::File(path) => open_file(&path, &inbox),
            Choice::Cancelled => {}
            Choice::NoChooser => inbox.tell(say!(words, "ui-no-chooser-to-open")),
        }
    });
}

fn open_file(path: &Path, inbox: &Inbox) {
    let record = storage::read_record(path);
    inbox.post(|world| open_record(world, record));
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open_file(path_buf, &inbox);
        }
    }
}
