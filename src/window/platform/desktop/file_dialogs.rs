//! Saving and opening files on a desktop. The dialogs block, so each has a thread of its own.

use std::{
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    prelude::*,
    winit::WINIT_WINDOWS,
};
use rfd::FileDialog;

use crate::{
    album::Album,
    record::{Record, RecordError},
    storage,
    storage::Folder,
    window::{
        platform::{album_file_name, file_name, inbox::Inbox, picture::PictureTaken},
        session::FileOpened,
        state::WindowSystems,
    },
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

fn choose(ask: impl FnOnce() -> Option<PathBuf>) -> Choice {
    static ON_SCREEN: Mutex<()> = Mutex::new(());
    let Ok(_only_one) = ON_SCREEN.try_lock() else { return Choice::Cancelled };
    let began = Instant::now();
    match ask() {
        Some(path) => Choice::File(path),
        None if began.elapsed() < QUICKEST_CANCEL => Choice::NoChooser,
        None => Choice::Cancelled,
    }
}

#[derive(SystemParam)]
pub(super) struct Chooser<'w> {
    inbox: Res<'w, Inbox>,
    words: Res<'w, Words>,
    _main_thread: NonSendMarker,
}

impl Chooser<'_> {
    pub(super) fn save_record(&self, record: &Record) {
        let text = record.to_json();
        self.save("game", file_name(record, "json"), move |path| storage::write_file(path, &text));
    }

    pub(super) fn save_album(&self, album: &Album) {
        let text = album.to_json();
        self.save("album", album_file_name(), move |path| storage::write_file(path, &text));
    }

    pub(super) fn open(&self) {
        let (inbox, words) = (self.inbox.clone(), self.words.clone());
        let dialog = self.dialog(say!(words, "ui-chooser-open"));
        let dialog = dialog.add_filter(say!(words, "ui-chooser-kind"), &["json"]);
        thread::spawn(move || match choose(|| dialog.pick_file()) {
            Choice::File(path) => open_file(&path, &inbox),
            Choice::Cancelled => {}
            Choice::NoChooser => inbox.tell(say!(words, "ui-no-chooser-to-open")),
        });
    }

    /// With a parent, so that it cannot fall behind a full screen.
    fn dialog(&self, title: String) -> FileDialog {
        let dialog = FileDialog::new().set_title(title);
        WINIT_WINDOWS.with_borrow(|all| {
            all.windows.values().fold(dialog, |dialog, window| dialog.set_parent(&**window))
        })
    }

    /// `what` is `game`, `album` or `picture`.
    fn save(
        &self,
        what: &'static str,
        name: String,
        write: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
    ) {
        let (inbox, words) = (self.inbox.clone(), self.words.clone());
        let dialog = self.dialog(say!(words, "ui-chooser-save", what = what)).set_file_name(&name);
        thread::spawn(move || {
            let choice = choose(|| dialog.save_file());
            let path = match &choice {
                Choice::File(path) => with_ending_of(&name, path),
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
}

/// Open lists files by their ending. The dialog has asked about replacing only the name as it was
/// typed, so a longer one must be new.
fn with_ending_of(suggested: &str, chosen: &Path) -> PathBuf {
    let ending: &OsStr = Path::new(suggested).extension().unwrap_or_default();
    if chosen.extension() == Some(ending) {
        return chosen.to_owned();
    }
    let ended: PathBuf = chosen.with_added_extension(ending);
    match ended.parent().zip(ended.file_name()) {
        Some((folder, name)) if ended.exists() => {
            folder.join(Folder::at(folder.to_owned()).unused_name(&name.to_string_lossy()))
        }
        _ => ended,
    }
}

fn save_pictures(
    mut pictures: MessageReader<PictureTaken>,
    record: If<Res<Record>>,
    chooser: Chooser,
) {
    for PictureTaken(png) in pictures.read() {
        let png = png.clone();
        chooser.save("picture", file_name(&record, "png"), move |path| fs::write(path, png));
    }
}

fn open_file(path: &Path, inbox: &Inbox) {
    let text = storage::read_chosen(path).map_err(RecordError::from);
    inbox.send(FileOpened(text));
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open_file(path_buf, &inbox);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_typed_without_its_ending_gains_it_and_replaces_nothing() {
        let folder = tempfile::TempDir::new().unwrap();
        for taken in ["gran.json", "gran-1.json"] {
            fs::write(folder.path().join(taken), "").unwrap();
        }
        for (suggested, typed, saved) in [
            ("game.json", "mia", "mia.json"),
            ("game.json", "mia 24.12", "mia 24.12.json"),
            ("game.png", "mia", "mia.png"),
            ("game.json", "gran", "gran-2.json"),
            ("game.json", "gran.json", "gran.json"),
        ] {
            let path = with_ending_of(suggested, &folder.path().join(typed));
            assert_eq!(path, folder.path().join(saved));
        }
    }
}
