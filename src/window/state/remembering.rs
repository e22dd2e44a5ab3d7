//! Keeping the settings, the album and the rooms in step with the store. Each change is made to what is stored
//! now, so one window never undoes another's.

use std::{io, marker::PhantomData};

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use super::{CaughtUp, CheckStore, Rooms, Settings, Storage, WindowSystems};
use crate::{
    album::Album,
    record::RecordError,
    storage::{self, Store},
};

pub(super) fn plugin(app: &mut App) {
    let catch_up = (catch_up, read::<Album>, read::<Rooms>).run_if(on_message::<CheckStore>);
    app.init_resource::<Settings>()
        .init_resource::<Album>()
        .init_resource::<Rooms>()
        .insert_resource(Stored::<Rooms>(Held::Nothing, PhantomData))
        .insert_resource(Stored::<Settings>(Held::Nothing, PhantomData))
        .insert_resource(Stored::<Album>(Held::Nothing, PhantomData))
        .add_systems(PreStartup, (read::<Settings>, read::<Album>, read::<Rooms>).chain())
        .add_systems(Update, catch_up.in_set(WindowSystems::CatchUp));
}

/// A resource that is kept as a file of its own.
pub(crate) trait Kept: Resource<Mutability = Mutable> + Clone + PartialEq {
    /// Of its file, less `.json`, and in `ui-unreadable`.
    const NAME: &str;

    fn read(text: &str) -> Result<Self, RecordError>;

    fn written(&self) -> String;
}

impl Kept for Album {
    const NAME: &str = "album";

    fn read(text: &str) -> Result<Self, RecordError> {
        Self::parse(text)
    }

    fn written(&self) -> String {
        self.to_json()
    }
}

#[derive(Resource)]
struct Stored<T: Kept>(Held, PhantomData<T>);

/// What a file held when it was last read or written.
#[derive(PartialEq)]
enum Held {
    Nothing,
    Text(String),
    /// It can neither be read nor moved aside, so it is left alone.
    InTheWay,
}

#[derive(SystemParam)]
pub(crate) struct Remembered<'w, T: Kept = Settings> {
    kept: ResMut<'w, T>,
    stored: ResMut<'w, Stored<T>>,
    pub(crate) storage: Storage<'w>,
}

impl<T: Kept> Remembered<'_, T> {
    pub(crate) fn get(&self) -> &T {
        &self.kept
    }

    /// Nothing is written unless `edit` changes something, so a first visit leaves nothing behind.
    pub(crate) fn change(&mut self, mut edit: impl FnMut(&mut T)) {
        let store = self.storage.files.store.clone();
        store.exclusively(&mut || {
            self.read(&*store);
            let mut edited = self.kept.clone();
            edit(&mut edited);
            if self.kept.set_if_neq(edited) {
                let outcome = self.write(&*store);
                self.storage.tell_unsaved(outcome.err());
            }
        });
    }

    fn refresh(&mut self) {
        let store = self.storage.files.store.clone();
        store.exclusively(&mut || self.read(&*store));
    }

    fn read(&mut self, store: &dyn Store) {
        // Taking up a text that is known would lose a change that could not be written.
        let if_new = |text: &str| match &self.stored.0 {
            Held::Text(known) if known == text => Ok(None),
            _ => T::read(text).map(|read| Some((text.to_owned(), read))),
        };
        match storage::read_or_set_aside(store, &Self::file_name(), if_new) {
            Ok(Some(Some((text, read)))) => {
                self.stored.0 = Held::Text(text);
                self.kept.set_if_neq(read);
            }
            Ok(Some(None)) => {}
            Ok(None) => self.stored.0 = Held::Nothing,
            Err(unreadable) => {
                let is_moved = matches!(unreadable.fate, storage::Fate::KeptAs(_));
                let now = if is_moved { Held::Nothing } else { Held::InTheWay };
                if std::mem::replace(&mut self.stored.0, now) != Held::InTheWay || is_moved {
                    self.storage.tell_unreadable(T::NAME, unreadable);
                }
            }
        }
    }

    fn write(&mut self, store: &dyn Store) -> io::Result<()> {
        if self.stored.0 == Held::InTheWay {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let text = self.kept.written();
        store.write(&Self::file_name(), &text)?;
        self.stored.0 = Held::Text(text);
        Ok(())
    }

    fn file_name() -> String {
        format!("{}.json", T::NAME)
    }
}

fn read<T: Kept>(mut remembered: Remembered<T>) {
    remembered.refresh();
}

fn catch_up(mut remembered: Remembered, mut caught_up: MessageWriter<CaughtUp>) {
    let before = remembered.get().usual.clone();
    remembered.refresh();
    if remembered.get().usual != before {
        caught_up.write(CaughtUp);
    }
}
