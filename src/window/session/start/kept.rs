//! Going on with a kept game, or deleting one.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{NextGame, Source};
use crate::{
    album::Album,
    record::SavedGame,
    storage::GameId,
    window::{
        session::{LaunchOptions, Library, album::as_named_now, saves::Librarian},
        state::{Dialog, Dialogs, Settings},
    },
    words::{Cause, Words, say},
};

#[derive(Message)]
pub(super) struct Resume {
    /// `None` for the latest.
    pub(super) game: Option<GameId>,
    pub(super) at_review: bool,
}

#[derive(Message)]
pub(super) struct Delete(pub(super) GameId);

/// It is read again, since another window may have played on.
pub(super) fn resume(
    mut wanted: MessageReader<Resume>,
    album: Res<Album>,
    settings: Res<Settings>,
    mut librarian: Librarian,
    mut options: ResMut<LaunchOptions>,
    mut next: MessageWriter<NextGame>,
) {
    for &Resume { game, at_review } in wanted.read() {
        let library: &Library = librarian.read();
        let Some(listed) =
            game.map_or(library.games.first(), |id: GameId| library.find(id)).cloned()
        else {
            continue;
        };
        let Some(kept) = listed.kept.filter(|_| !listed.is_ahead) else {
            next.write(NextGame::new(Source::InPlay, false, None));
            continue;
        };
        match SavedGame::judged(listed.record) {
            Ok(mut game) => {
                if kept.scores && !game.finished {
                    game.record.rename(as_named_now(
                        &game.record.setup().roster,
                        &album,
                        &settings,
                    ));
                }
                let (scores, file): (bool, Option<PathBuf>) =
                    (kept.scores, options.0.record_to.take_if(|_| !game.finished));
                next.write(NextGame::new(
                    Source::Kept { game: game.into(), kept: kept.into(), at_review },
                    scores,
                    file,
                ));
            }
            Err(problem) => librarian.set_aside(kept.id, problem),
        }
    }
}

pub(super) fn delete(
    mut wanted: MessageReader<Delete>,
    words: Res<Words>,
    mut librarian: Librarian,
    mut dialogs: ResMut<Dialogs>,
) {
    for &Delete(id) in wanted.read() {
        dialogs.close_where(|open: Dialog| matches!(open, Dialog::Delete(_) | Dialog::MakeRoom(_)));
        if let Err(error) = librarian.delete(id) {
            dialogs.tell(say!(words, "ui-not-deleted", cause = error.clause(&words)));
        }
    }
}
