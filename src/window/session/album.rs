//! Renaming, merging and removing the album's people. The set-up and the tour follow.

use bevy::prelude::*;

use super::{TextRefused, Typed, set_up::Typing};
use crate::rules::Name;
use crate::{
    album::{Album, CardId, Member, Relabelled},
    window::state::{Dialog, Dialogs, Remembered, Settings, WindowSystems, intent::EditAlbum},
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer, take_name.in_set(Typing)).in_set(WindowSystems::Decide));
}

fn answer(
    mut intents: MessageReader<EditAlbum>,
    words: Res<Words>,
    mut album: Remembered<Album>,
    mut settings: Remembered,
    mut dialogs: ResMut<Dialogs>,
) {
    for &intent in intents.read() {
        dialogs.close_all();
        match intent {
            EditAlbum::Merge(card, into) => {
                if let Some(other) = album.get().holder_of(into) {
                    rename(card, other.name(), &mut album, &mut settings);
                }
            }
            EditAlbum::Remove(card) => {
                let Some(member) = album.get().holder_of(card) else { continue };
                album.enter(|album: &mut Album| album.remove(card));
                settings.change(|settings: &mut Settings| {
                    settings.challenger.take_if(|it: &mut Name| it.reads_like(member.name()))
                });
            }
            EditAlbum::Undo => {
                let Some(Relabelled { from, to }) = album.get().to_undo() else { continue };
                album
                    .enter_and_tell(Album::undo, say!(words, "album-undone", name = from.as_str()));
                // After a merge, the other person keeps their own seat.
                if let Some(to) =
                    to.filter(|to: &Name| to.reads_like(&from) || album.get().member(to).is_none())
                {
                    follow(&to, &from, &mut settings);
                }
            }
        }
    }
}

/// A name that somebody else has leads to the question of a merge.
fn take_name(
    mut texts: MessageReader<Typed>,
    words: Res<Words>,
    mut album: Remembered<Album>,
    mut settings: Remembered,
    mut refused: ResMut<TextRefused>,
    mut dialogs: ResMut<Dialogs>,
) {
    for Typed(dialog, typed) in texts.read() {
        let Dialog::RenameMember(card) = *dialog else { continue };
        let Some((member, name)) = album.get().holder_of(card).zip(refused.name(typed, [], &words))
        else {
            continue;
        };
        dialogs.close_where(Dialog::asks_for_text);
        match album.get().member(&name).filter(|other: &Member| other.id != member.id) {
            Some(other) => dialogs.open(Dialog::Merge(card, other.id)),
            None if name != *member.name() => rename(card, &name, &mut album, &mut settings),
            None => {}
        }
    }
}

fn rename(card: CardId, name: &Name, album: &mut Remembered<Album>, settings: &mut Remembered) {
    if let Some(member) = album.get().holder_of(card) {
        album.enter(|album: &mut Album| album.rename(card, name));
        follow(member.name(), name, settings);
    }
}

fn follow(from: &Name, to: &Name, settings: &mut Remembered) {
    settings.change(|settings: &mut Settings| {
        settings.usual.rename_person(from, to);
        if let Some(challenger) = settings.challenger.as_mut().filter(|it| it.reads_like(from)) {
            challenger.clone_from(to);
        }
    });
}
