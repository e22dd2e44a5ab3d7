//! Saving and opening records on a desktop. The dialogs block, so each has a thread of its own.

use std::{path::Path, thread};

use bevy::prelude::*;
use rfd::FileDialog;

use super::{Inbox, file_name};
use crate::{
    record::{self, Record},
    window::{Intent, Step, beginning::open_record, screens::Dialogs},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_dialogs, open_dropped_files).in_set(Step::Decide));
}

fn dialog(title: &str) -> FileDialog {
    FileDialog::new().set_title(title).add_filter("Game records", &["json"])
}

fn show_dialogs(
    mut intents: MessageReader<Intent>,
    record: Option<Res<Record>>,
    inbox: Res<Inbox>,
) {
    for intent in intents.read() {
        let inbox = inbox.clone();
        match (intent, record.as_deref().cloned()) {
            (Intent::SaveRecord, Some(record)) => thread::spawn(move || save(&record, &inbox)),
            (Intent::OpenRecord, _) => thread::spawn(move || {
                if let Some(path) = dialog("Open a game").pick_file() {
                    open(&path, &inbox);
                }
            }),
            _ => continue,
        };
    }
}

fn save(record: &Record, inbox: &Inbox) {
    let Some(path) = dialog("Save this game").set_file_name(file_name(record)).save_file() else {
        return;
    };
    let notice = match record::write_file(&path, &record.to_json()) {
        Ok(()) => format!("The game is saved as {}.", path.display()),
        Err(error) => format!("The game could not be saved as {}: {error}.", path.display()),
    };
    inbox.post(|world| world.resource_mut::<Dialogs>().tell(notice));
}

fn open(path: &Path, inbox: &Inbox) {
    let record = Record::read_file(path);
    inbox.post(|world| open_record(world, record));
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open(path_buf, &inbox);
        }
    }
}
