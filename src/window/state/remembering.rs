//! Keeping the settings in step with the store. Each change is made to what is stored now, so one
//! window never undoes another's.

use std::io;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Announcer, CaughtUp, CheckStore, LOUDEST, Settings, Storage, WindowSystems, intent::Adjust,
};
use crate::{
    storage::{self, Store},
    words::say,
};

const FILE: &str = "settings.json";

pub(super) fn plugin(app: &mut App) {
    let catch_up = catch_up.run_if(on_message::<CheckStore>);
    app.init_resource::<Settings>()
        .init_resource::<Stored>()
        .add_systems(PreStartup, |mut remembered: Remembered| remembered.change(|_| {}))
        .add_systems(
            Update,
            (catch_up.in_set(WindowSystems::CatchUp), adjust.in_set(WindowSystems::Decide)),
        );
}

/// What the file held when it was last read or written.
#[derive(Resource, Default, PartialEq)]
enum Stored {
    #[default]
    Nothing,
    Settings(Box<Settings>),
    /// It can neither be read nor moved aside, so it is left alone.
    InTheWay,
}

#[derive(SystemParam)]
pub(crate) struct Remembered<'w> {
    settings: ResMut<'w, Settings>,
    stored: ResMut<'w, Stored>,
    pub(crate) storage: Storage<'w>,
}

impl Remembered<'_> {
    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Nothing is written unless `edit` changes something, so a first visit leaves nothing behind.
    pub(crate) fn change(&mut self, mut edit: impl FnMut(&mut Settings)) {
        let store = self.storage.files.store.clone();
        store.exclusively(&mut || {
            self.read(&*store);
            let mut edited = self.settings.clone();
            edit(&mut edited);
            if self.settings.set_if_neq(edited) {
                let outcome = self.write(&*store);
                self.storage.tell_unsaved(outcome.err());
            }
        });
    }

    fn read(&mut self, store: &dyn Store) {
        match storage::read_or_set_aside(store, FILE, Settings::parse) {
            Ok(Some(read)) => {
                // Otherwise a change that could not be written would be lost.
                if self.stored.set_if_neq(Stored::Settings(Box::new(read.clone()))) {
                    self.settings.set_if_neq(read);
                }
            }
            Ok(None) => *self.stored = Stored::Nothing,
            Err(unreadable) => {
                let is_moved = matches!(unreadable.fate, storage::Fate::KeptAs(_));
                let now = if is_moved { Stored::Nothing } else { Stored::InTheWay };
                if self.stored.set_if_neq(now) || is_moved {
                    self.storage.tell_unreadable("settings", unreadable);
                }
            }
        }
    }

    fn write(&mut self, store: &dyn Store) -> io::Result<()> {
        if *self.stored == Stored::InTheWay {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        store.write(FILE, &self.settings.to_json())?;
        *self.stored = Stored::Settings(Box::new(self.settings.clone()));
        Ok(())
    }
}

fn catch_up(mut remembered: Remembered, mut caught_up: MessageWriter<CaughtUp>) {
    let before = remembered.settings().usual.clone();
    remembered.change(|_| {});
    if remembered.settings().usual != before {
        caught_up.write(CaughtUp);
    }
}

fn adjust(
    mut intents: MessageReader<Adjust>,
    mut remembered: Remembered,
    mut announcer: Announcer,
) {
    let turn = |steps: &mut u8, by: i8| {
        *steps = (*steps).min(LOUDEST).saturating_add_signed(by).min(LOUDEST);
    };
    for &intent in intents.read() {
        remembered.change(|Settings { preferences, .. }| match intent {
            Adjust::Speed(speed) => preferences.speed = speed,
            Adjust::Effects(by) => turn(&mut preferences.effects, by),
            Adjust::Music(by) => turn(&mut preferences.music, by),
            Adjust::Mute => preferences.muted ^= true,
            Adjust::AutoRoll => preferences.auto_roll ^= true,
            Adjust::ReducedMotion => preferences.reduced_motion ^= true,
            Adjust::WideView => preferences.wide_view ^= true,
            Adjust::SkipLesson => preferences.taught = true,
        });
        let now = &remembered.settings().preferences;
        // The other controls' own labels say how they stand.
        announcer.say(|words| match intent {
            Adjust::Effects(_) => {
                Some(say!(words, "ui-said-effects", level = now.effects, most = LOUDEST))
            }
            Adjust::Music(_) => {
                Some(say!(words, "ui-said-music", level = now.music, most = LOUDEST))
            }
            Adjust::Mute if now.muted => Some(say!(words, "ui-said-muted")),
            Adjust::Mute => Some(say!(words, "ui-said-unmuted")),
            Adjust::Speed(_)
            | Adjust::AutoRoll
            | Adjust::ReducedMotion
            | Adjust::WideView
            | Adjust::SkipLesson => None,
        });
    }
}
