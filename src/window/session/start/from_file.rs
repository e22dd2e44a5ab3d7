//! A file from outside: a record to put on the table, or an album to add to this one.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{NextGame, Source};
use crate::{
    album::Album,
    record::{Record, RecordError, SavedGame},
    storage::KeptGame,
    window::{
        session::{LaunchOptions, saves::Librarian},
        state::{Dialogs, Remembered},
    },
    words::{Cause, Words, say},
};

#[derive(Message)]
pub(crate) struct FileOpened(pub(crate) Result<String, RecordError>);

#[derive(Message)]
pub(super) struct OpenRecord {
    pub(super) record: Result<Record, RecordError>,
    pub(super) scores: bool,
    /// It goes to the file of `--record` even if it is finished.
    pub(super) takes_file: bool,
    pub(super) at_review: bool,
}

impl OpenRecord {
    pub(super) fn of(record: Result<Record, RecordError>) -> Self {
        Self { record, scores: false, takes_file: false, at_review: false }
    }
}

pub(super) fn read(
    mut files: ResMut<Messages<FileOpened>>,
    words: Res<Words>,
    mut album: Remembered<Album>,
    mut dialogs: ResMut<Dialogs>,
    mut records: MessageWriter<OpenRecord>,
) {
    for FileOpened(text) in files.drain() {
        match text {
            Ok(text) if Album::is_in(&text) => match Album::parse(&text) {
                Ok(mut theirs) => {
                    theirs.make_way_for(album.get());
                    let notice: String = say!(
                        words,
                        "album-merged",
                        names = theirs.members().len(),
                        games = theirs.games().count()
                    );
                    dialogs.close_all();
                    album.enter_and_tell(|album: &mut Album| album.merge(&theirs), notice);
                }
                Err(problem) => {
                    dialogs.tell(say!(words, "album-refused", cause = problem.clause(&words)))
                }
            },
            text => {
                records.write(OpenRecord::of(text.and_then(|text: String| Record::parse(&text))));
            }
        }
    }
}

pub(super) fn open(
    mut records: ResMut<Messages<OpenRecord>>,
    words: Res<Words>,
    mut librarian: Librarian,
    mut options: ResMut<LaunchOptions>,
    mut dialogs: ResMut<Dialogs>,
    mut next: MessageWriter<NextGame>,
) {
    for OpenRecord { record, scores, takes_file, at_review } in records.drain() {
        let game: SavedGame = match record.and_then(SavedGame::judged) {
            Ok(game) => game,
            Err(problem) => {
                dialogs.tell(say!(words, "ui-record-refused", cause = problem.clause(&words)));
                continue;
            }
        };
        let file: Option<PathBuf> = options.0.record_to.take_if(|_| takes_file || !game.finished);
        let is_twin = |kept: &&KeptGame| kept.record == game.record;
        next.write(match librarian.read().kept_unfinished().find(is_twin).cloned() {
            Some(kept) => NextGame::new(
                Source::Kept { game: game.into(), kept: kept.clone().into(), at_review },
                kept.scores,
                file,
            ),
            None if game.finished && file.is_none() => {
                NextGame::new(Source::Viewed { record: game.record.into(), at_review }, false, None)
            }
            None => NextGame::new(Source::Opened(game.into()), scores, file),
        });
    }
}
