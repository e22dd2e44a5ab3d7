//! Saving and opening files on a desktop. The dialogs block, so each has a thread of its own.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rfd::FileDialog;

use super::{album_file_name, file_name, inbox::Inbox, picture::PictureTaken};
use crate::{
    album::Album,
    record::{Record, RecordError},
    storage::{self, Folder},
    window::{session::open_text, state::WindowSystems},
    words::{Cause, Words, say},
};

/// With no portal or zenity, rfd answers as if the player had cancelled, but sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, save_pictures).in_set(WindowSystems::Decide));
}

enum Choice {
    File(PathBuf),
    Cancelled,
    NoChooser,
}

fn choose(ask: impl FnOnce(FileDialog) -> Option<PathBuf>) -> Choice {
    let began = Instant::now();
    match ask(FileDialog::new()) {
        Some(path) => Choice::File(path),
        None if began.elapsed() < QUICKEST_CANCEL => Choice::NoChooser,
        None => Choice::Cancelled,
    }
}

pub(super) fn save_record(record: &Record, inbox: &Inbox, words: &Words) {
    let text = record.to_json();
    save("game", file_name(record, "json"), inbox, words, move |path| {
        storage::write_file(path, &text)
    });
}

pub(super) fn save_album(album: &Album, inbox: &Inbox, words: &Words) {
    let text = album.to_json();
    save("album", album_file_name(), inbox, words, move |path| storage::write_file(path, &text));
}

fn save_pictures(
    mut pictures: MessageReader<PictureTaken>,
    record: If<Res<Record>>,
    inbox: Res<Inbox>,
    words: Res<Words>,
) {
    for PictureTaken(png) in pictures.read() {
        let png = png.clone();
        save("picture", file_name(&record, "png"), &inbox, &words, move |path| {
            fs::write(path, png)
        });
    }
}

/// `what` is `game`, `album` or `picture`.
fn save(
    what: &'static str,
    name: String,
    inbox: &Inbox,
    words: &Words,
    write: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
) {
    let (inbox, words) = (inbox.clone(), words.clone());
    thread::spawn(move || {
        let title = say!(words, "ui-chooser-save", what = what);
        let choice = choose(|dialog| dialog.set_title(title).set_file_name(&name).save_file());
        let path = match &choice {
            Choice::File(path) => path.clone(),
            Choice::Cancelled => return,
            Choice::NoChooser => {
                let folder = Folder::for_user();
                let name = folder.unused_name(&name);
                folder.place_for(&name).unwrap_or_else(|_| name.into())
            }
        };
        let shown = path.display().to_string();
        inbox.tell(match (write(&path), choice) {
            (Err(error), _) => say!(
                words,
                "ui-not-saved-as",
                what = what,
                path = shown,
                cause = error.clause(&words)
            ),
            (Ok(()), Choice::NoChooser) => {
                say!(words, "ui-no-chooser-to-save", what = what, path = shown)
            }
            (Ok(()), _) => say!(words, "ui-saved-as", what = what, path = shown),
        });
    });
}

pub(super) fn open(inbox: &Inbox, words: &Words) {
    let (inbox, words) = (inbox.clone(), words.clone());
    thread::spawn(move || {
        let (title, kind) = (say!(words, "ui-chooser-open"), say!(words, "ui-chooser-kind"));
        match choose(|dialog| dialog.set_title(title).add_filter(kind, &["json"]).pick_file()) {
            Choice::File(path) => open_file(&path, &inbox),
            Choice::Cancelled => {}
            Choice::NoChooser => inbox.tell(say!(words, "ui-no-chooser-to-open")),
        }
    });
}

fn open_file(path: &Path, inbox: &Inbox) {
    let text = storage::read_chosen(path).map_err(RecordError::from);
    inbox.post(|world| open_text(world, text));
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open_file(path_buf, &inbox);
        }
    }
}
