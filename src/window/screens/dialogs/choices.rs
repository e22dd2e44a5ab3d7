//! The dialogs that ask before something is done.

use bevy::prelude::*;

use super::{questions::message, saved_games::progress};
use crate::{
    album::{Album, Member},
    record::Record,
    storage::{GameId, Games},
    window::{
        art::Art,
        screens::{Entry, View},
        session::Library,
        state::{
            Confirm, Dialog,
            intent::{EditAlbum, Nav, Online, Start},
        },
        ui::{Plate, Sheet},
    },
    words::{Words, say},
};

pub(super) struct Choice {
    pub(super) title: String,
    pub(super) question: String,
    /// The safe one, which has the focus.
    pub(super) first: Entry,
    pub(super) second: Entry,
}

/// `None` for any other dialog, or if another window has just deleted what it is about.
pub(super) fn of(
    dialog: Dialog,
    words: &Words,
    library: &Library,
    album: &Album,
) -> Option<Choice> {
    let keep: Entry = (Art::IconUndo, say!(words, "saved-keep"), Nav::Close.into());
    let stay: Entry = (Art::IconUndo, say!(words, "online-stay"), Nav::Close.into());
    let game = |id: GameId| {
        let record: &Record = &library.find(id)?.record;
        Some((words.line_up(&record.setup().roster), progress(words, record)))
    };
    let delete = |intent: Start| (Art::IconTrash, say!(words, "saved-delete"), intent.into());
    Some(match dialog {
        Dialog::Delete(id) => {
            let (names, progress): (String, String) = game(id)?;
            let question: String =
                say!(words, "saved-delete-question", names = names, progress = progress);
            Choice {
                title: say!(words, "saved-delete-title"),
                question,
                first: keep,
                second: delete(Start::Delete(id)),
            }
        }
        Dialog::MakeRoom(id) => {
            let (names, progress): (String, String) = game(id)?;
            let question: String = say!(
                words,
                "saved-room-question",
                most = Games::MOST_UNFINISHED,
                names = names,
                progress = progress
            );
            Choice {
                title: say!(words, "saved-room-title"),
                question,
                first: keep,
                second: delete(Start::MakeRoom(id)),
            }
        }
        Dialog::GoOn(id) => {
            let (names, progress): (String, String) = game(id)?;
            Choice {
                title: say!(words, "saved-go-on-title"),
                question: say!(words, "saved-go-on-question", names = names, progress = progress),
                first: (Art::IconForward, say!(words, "continue"), Start::Resume(id, 0).into()),
                second: (Art::IconUndo, say!(words, "saved-afresh"), Start::Afresh.into()),
            }
        }
        Dialog::Merge(card, other) => {
            let (member, into): (Member, Member) =
                album.holder_of(card).zip(album.holder_of(other))?;
            Choice {
                title: say!(words, "album-merge-title"),
                question: say!(
                    words,
                    "album-merge-question",
                    name = member.name().as_str(),
                    into = into.name().as_str()
                ),
                first: stay,
                second: (
                    Art::IconTick,
                    say!(words, "album-merge"),
                    EditAlbum::Merge(card, other).into(),
                ),
            }
        }
        Dialog::Confirm(Confirm::RemoveMember(card)) => Choice {
            title: say!(words, "album-remove-title"),
            question: say!(
                words,
                "album-remove-question",
                name = album.holder_of(card)?.name().to_string()
            ),
            first: stay,
            second: (Art::IconTrash, say!(words, "album-remove"), EditAlbum::Remove(card).into()),
        },
        Dialog::Confirm(Confirm::LeaveRoom) => Choice {
            title: say!(words, "online-leave-title"),
            question: say!(words, "online-leave-question"),
            first: stay,
            second: (Art::IconClose, say!(words, "online-leave"), Online::Leave.into()),
        },
        Dialog::Confirm(Confirm::GiveUp) => Choice {
            title: say!(words, "online-give-up-title"),
            question: say!(words, "online-give-up-question"),
            first: stay,
            second: (Art::IconTrash, say!(words, "online-give-up"), Online::GiveUp.into()),
        },
        Dialog::Confirm(Confirm::CarryOn) => Choice {
            title: say!(words, "online-carry-on-title"),
            question: say!(words, "online-carry-on-question"),
            first: stay,
            second: (Art::IconForward, say!(words, "online-carry-on"), Start::CarryOn.into()),
        },
        _ => return None,
    })
}

pub(super) fn draw(
    sheet: &mut Sheet,
    view: &View,
    Choice { title, question, first, second }: Choice,
) {
    let [left, right] = message(sheet, view, &title, &question).columns(10.0);
    sheet.button(left, Plate::GOLD, (first.0, &first.1, first.2)).primary();
    sheet.button(right, Plate::CARD, (second.0, &second.1, second.2));
}
