//! Storage, tried on real folders and on a store in memory that can be made to fail.

mod files;
mod games;
mod saving;
mod two_windows;

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex},
};

use super::*;
use crate::{
    record::{
        Record, RecordError,
        tests::{UNFINISHED, WON, whole_game},
    },
    rules::Setup,
};

#[derive(Default)]
struct Memory {
    texts: Mutex<BTreeMap<String, String>>,
    /// Names that begin with this can be neither written nor moved.
    stuck: Mutex<Option<&'static str>>,
}

impl Memory {
    fn with_games() -> (Arc<Self>, Games) {
        let store = Arc::<Self>::default();
        (store.clone(), Games::new(store))
    }

    fn text(&self, name: &str) -> Option<String> {
        self.read(name).unwrap()
    }

    fn check(&self, name: &str) -> io::Result<()> {
        let is_stuck = self.stuck.lock().unwrap().is_some_and(|start| name.starts_with(start));
        if is_stuck { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.texts.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.check(name)?;
        self.texts.lock().unwrap().insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.texts.lock().unwrap().remove(name);
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.texts.lock().unwrap().keys().cloned().collect())
    }

    fn move_aside(&self, name: &str) -> io::Result<String> {
        self.check(name)?;
        let mut texts = self.texts.lock().unwrap();
        let aside = format!("unreadable-{}-{name}", texts.len());
        let text = texts.remove(name).ok_or(io::ErrorKind::NotFound)?;
        texts.insert(aside.clone(), text);
        Ok(aside)
    }
}

/// A whole game. Those of one seed and different tastes part ways at an early planting.
fn game(seed: u32, taste: usize) -> Record {
    whole_game(Setup::of_people(4, 2, seed), taste).0
}

fn begin(games: &Games, record: &Record) -> Saving {
    let saving = Saving::new_game(games, Writing::Here, true);
    saving.note(record, false);
    saving
}

fn continue_latest(games: &Games) -> Saving {
    Saving::continuing(games, Writing::Here, &games.list().games[0])
}

fn records(games: &Games) -> Vec<Record> {
    games.list().games.into_iter().map(|game| game.record).collect()
}
