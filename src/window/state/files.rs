//! Reading and writing what is kept, so that nothing unreadable is overwritten and no failure stops play.

use std::{fmt::Display, io, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::screens::Dialogs;
use crate::record::Shelf;

#[derive(Resource)]
pub(super) struct Storage {
    shelf: Arc<dyn Shelf>,
    /// Files that could neither be read nor moved aside.
    in_the_way: Vec<&'static str>,
    failure_reported: bool,
}

impl Storage {
    pub(super) fn new(shelf: Arc<dyn Shelf>) -> Self {
        Self { shelf, in_the_way: Vec::new(), failure_reported: false }
    }
}

#[derive(SystemParam)]
pub(super) struct Storing<'w> {
    storage: ResMut<'w, Storage>,
    dialogs: ResMut<'w, Dialogs>,
}

impl Storing<'_> {
    /// `what` begins the sentence that tells the player of a file that would not open.
    pub(super) fn read_or_set_aside<T, E: Display>(
        &mut self,
        file: &'static str,
        what: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let (problem, was_read) = match self.storage.shelf.read(file) {
            Ok(text) => match parse(&text?) {
                Ok(value) => return Some(value),
                Err(problem) => (problem.to_string(), true),
            },
            Err(problem) => (problem.to_string(), false),
        };
        let moved = self.storage.shelf.move_aside(file);
        if moved.is_err() {
            self.storage.in_the_way.push(file);
        }
        let kept = match moved {
            Ok(name) => format!("The file is kept as {name}."),
            Err(_) if was_read => "The file is left as it is.".to_owned(),
            // Storage itself is out of reach, which is told when there is something to save.
            Err(_) => return None,
        };
        self.dialogs.tell(format!("{what} could not be opened: {problem}. {kept}"));
        None
    }

    pub(super) fn writer(&self, file: &'static str) -> impl Fn(&str) -> io::Result<()> + use<> {
        let (shelf, blocked) =
            (self.storage.shelf.clone(), self.storage.in_the_way.contains(&file));
        move |text| match blocked {
            true => Err(io::Error::other("the place where it is kept cannot be used")),
            false => shelf.write(file, text),
        }
    }

    /// Tells the player of the first failure only.
    pub(super) fn report(&mut self, failure: Option<io::Error>) {
        if let Some(error) = failure
            && !std::mem::replace(&mut self.storage.failure_reported, true)
        {
            self.dialogs.tell(format!(
                "The game could not be saved: {error}. You can play on, but it will be lost when you leave."
            ));
        }
    }
}
