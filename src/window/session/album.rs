//! Whose pages of the album are open, and renaming, merging and removing its people.
//! The set-up and the tour follow.

use bevy::prelude::*;

use super::{TextRefused, Typed, set_up::Typing};
use crate::{
    album::{Album, CardId, Member, Relabelled},
    rules::{Entrant, Name, Roster},
    window::{
        session::Library,
        state::{
            Dialog, Dialogs, Files, Page, Remembered, Settings, UsualGame, WindowSystems,
            intent::{AlbumTab, EditAlbum},
        },
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenTab>()
        .add_systems(
            Update,
            (open_tab, answer, take_name.in_set(Typing)).in_set(WindowSystems::Decide),
        )
        .add_systems(
            Update,
            take_in_set_aside.in_set(WindowSystems::Decide).run_if(resource_changed::<Library>),
        );
}

/// `None` until a tab is pressed.
#[derive(Resource, Default)]
pub(crate) struct OpenTab(pub(crate) Option<CardId>);

fn open_tab(mut tabs: MessageReader<AlbumTab>, mut open: ResMut<OpenTab>, mut page: ResMut<Page>) {
    for &AlbumTab(card, _) in tabs.read() {
        open.0 = Some(card);
        *page = Page::default();
    }
}

/// The settings before and after the latest merge, since nothing else says whose seat was whose.
#[derive(Default)]
struct Merged(Option<[(UsualGame, Option<Name>); 2]>);

fn people_of(settings: &Settings) -> (UsualGame, Option<Name>) {
    (settings.usual.clone(), settings.challenger.clone())
}

fn answer(
    mut intents: MessageReader<EditAlbum>,
    words: Res<Words>,
    mut album: Remembered<Album>,
    mut settings: Remembered,
    mut dialogs: ResMut<Dialogs>,
    mut merged: Local<Merged>,
) {
    for &intent in intents.read() {
        dialogs.close_all();
        match intent {
            EditAlbum::Merge(card, into) => {
                if let Some(other) = album.get().holder_of(into) {
                    let before: (UsualGame, Option<Name>) = people_of(settings.get());
                    rename(card, other.name(), &mut album, &mut settings);
                    merged.0 = Some([before, people_of(settings.get())]);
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
                } else if let Some([(usual, challenger), after]) = merged.0.take()
                    && after == people_of(settings.get())
                {
                    settings.change(|settings: &mut Settings| {
                        settings.usual = usual;
                        settings.challenger = challenger;
                    });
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
        dialogs.close_all();
        match album.get().member(&name).filter(|other: &Member| other.id != member.id) {
            Some(other) => dialogs.open(Dialog::Merge(card, other.id)),
            None if name != *member.name() => rename(card, &name, &mut album, &mut settings),
            None => {}
        }
    }
}

/// An earlier game's gardeners, under the names that their cards have been given since. A name
/// that has been entered again is a new person's.
pub(super) fn as_named_now(roster: &Roster, album: &Album, settings: &Settings) -> Roster {
    let entered: Vec<Name> =
        [settings.usual.plan().names(), Vec::from_iter(settings.challenger.clone())].concat();
    let mut entrants: Vec<Entrant> = roster.to_vec();
    for person in entrants.iter_mut().filter(|it: &&mut Entrant| it.bot.is_none()) {
        if !entered.iter().any(|it: &Name| it.reads_like(&person.name))
            && let Some(name) = album.successor_of(&person.name)
        {
            person.name = name.clone();
        }
    }
    entrants.try_into().unwrap_or_else(|_| roster.clone())
}

/// A tab that is still open at an earlier release sets this one's album aside.
fn take_in_set_aside(library: Res<Library>, files: Res<Files>, mut album: Remembered<Album>) {
    for name in library.set_aside.iter().filter(|name: &&String| name.contains("album")) {
        if let Ok(Some(text)) = files.store.read(name)
            && let Ok(theirs) = Album::parse(&text)
        {
            album.change(|album: &mut Album| album.merge(&theirs));
        }
    }
}

/// From the family's copy, where people may have been renamed.
pub(super) fn take_in_familys(
    theirs: &Album,
    album: &mut Remembered<Album>,
    settings: &mut Remembered,
) {
    let before: Vec<Member> = album.get().members();
    album.change(|ours: &mut Album| {
        ours.make_way_for(theirs);
        ours.merge(theirs);
    });
    for member in before {
        if let Some(name) = album.get().successor_of(member.name()) {
            follow(member.name(), name, settings);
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
