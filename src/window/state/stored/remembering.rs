//! Keeping the settings, the album and the like in step with the store, without waiting for it.

use std::{
    io,
    sync::{Arc, Mutex},
};

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
    window::RequestRedraw,
};

use crate::{
    album::Album,
    storage::{SharedFile, Store, Stored},
    window::state::{
        CaughtUp, CheckStore, Family, Files, Notice, Rooms, Settings, StoreNews, Thing, UsualGame,
        WindowSystems,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((keep::<Settings>, keep::<Album>, keep::<Rooms>, keep::<Family>));
    let catch_up =
        (catch_up, read::<Album>, read::<Rooms>, read::<Family>).run_if(on_message::<CheckStore>);
    app.add_systems(
        PreStartup,
        (read::<Settings>, read::<Album>, read::<Rooms>, read::<Family>).chain(),
    )
    .add_systems(Update, catch_up.in_set(WindowSystems::CatchUp));
}

fn keep<T: Remember>(app: &mut App) {
    let store: Arc<dyn Store> = app.world().resource::<Files>().store.clone();
    app.init_resource::<T>()
        .insert_resource(FileOf::<T> { file: SharedFile::new(store), news: default() })
        .add_systems(Update, pass_on_news::<T>.in_set(WindowSystems::Played));
}

/// A resource that is kept as a file of its own.
pub(crate) trait Remember: Resource<Mutability = Mutable> + Stored {
    const THING: Thing;
}

impl Remember for Settings {
    const THING: Thing = Thing::Settings;
}

impl Remember for Album {
    const THING: Thing = Thing::Album;
}

impl Remember for Rooms {
    const THING: Thing = Thing::Rooms;
}

impl Remember for Family {
    const THING: Thing = Thing::Settings;
}

#[derive(Resource)]
struct FileOf<T: Remember> {
    file: SharedFile<T>,
    /// The writer's thread adds to it.
    news: Arc<Mutex<Vec<StoreNews>>>,
}

#[derive(SystemParam)]
pub(crate) struct Remembered<'w, T: Remember = Settings> {
    value: ResMut<'w, T>,
    stored: Res<'w, FileOf<T>>,
    files: Res<'w, Files>,
}

impl<T: Remember> Remembered<'_, T> {
    pub(crate) fn get(&self) -> &T {
        &self.value
    }

    /// Whether the store has every change so far.
    pub(crate) fn is_stored(&self) -> bool {
        self.stored.file.is_stored()
    }

    /// Whether it lacks one, and no write is under way.
    pub(crate) fn has_failed(&self) -> bool {
        !self.stored.file.is_writing() && !self.is_stored()
    }

    /// For what a person would not miss.
    pub(crate) fn change<Outcome>(&mut self, edit: impl FnOnce(&mut T) -> Outcome) -> Outcome {
        self.write(edit, StoreNews::Unsaved, None)
    }

    /// For what a person has earned or entered. They are told whenever it is not stored.
    pub(crate) fn enter<Outcome>(&mut self, edit: impl FnOnce(&mut T) -> Outcome) -> Outcome {
        self.write(edit, StoreNews::Lost, None)
    }

    /// The same, with a notice for when it is stored.
    pub(crate) fn enter_and_tell(&mut self, edit: impl FnOnce(&mut T), notice: String) {
        self.write(edit, StoreNews::Lost, Some(notice.into()));
    }

    /// Nothing is written unless `edit` changes something, so a first visit leaves nothing behind.
    fn write<Outcome>(
        &mut self,
        edit: impl FnOnce(&mut T) -> Outcome,
        failure: fn(Thing, io::Error) -> StoreNews,
        success: Option<Notice>,
    ) -> Outcome {
        self.refresh();
        let (before, mut edited): (T, T) = (self.value.clone(), self.value.clone());
        let outcome: Outcome = edit(&mut edited);
        if self.value.set_if_neq(edited) || success.is_some() {
            let news: Arc<Mutex<Vec<StoreNews>>> = self.stored.news.clone();
            self.stored.file.write(
                &self.files.writer,
                before,
                self.value.clone(),
                move |written: io::Result<()>| {
                    news.lock().expect(ONLY_MOVED).extend(match written {
                        Ok(()) => success.map(StoreNews::Stored),
                        Err(error) => Some(failure(T::THING, error)),
                    });
                },
            );
        }
        outcome
    }

    /// Tries again to store what the file lacks. A failure has been told already.
    fn make_good(&self) {
        if self.has_failed() {
            self.stored.file.write(
                &self.files.writer,
                self.value.clone(),
                self.value.clone(),
                drop,
            );
        }
    }

    fn refresh(&mut self) {
        match self.stored.file.news(&self.value) {
            Ok(Some(newer)) => {
                self.value.set_if_neq(newer);
            }
            Ok(None) => {}
            Err(unreadable) => self
                .stored
                .news
                .lock()
                .expect(ONLY_MOVED)
                .push(StoreNews::Unreadable(T::THING, unreadable)),
        }
    }
}

const ONLY_MOVED: &str = "news is only added and taken";

fn pass_on_news<T: Remember>(
    stored: Res<FileOf<T>>,
    mut news: MessageWriter<StoreNews>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if stored.file.is_writing() {
        redraws.write(RequestRedraw);
    }
    news.write_batch(stored.news.lock().expect(ONLY_MOVED).drain(..));
}

fn read<T: Remember>(mut remembered: Remembered<T>) {
    remembered.refresh();
    remembered.make_good();
}

fn catch_up(mut remembered: Remembered, mut caught_up: MessageWriter<CaughtUp>) {
    let before: UsualGame = remembered.get().usual.clone();
    remembered.refresh();
    remembered.make_good();
    if remembered.get().usual != before {
        caught_up.write(CaughtUp);
    }
}
