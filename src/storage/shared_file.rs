//! One file that several windows read and change, so that none undoes what another has stored.

use std::{
    io,
    sync::{Arc, Mutex},
};

use super::{Fate, Store, Unreadable, Writer, read_shared, saving::lock, store::exclusively};
use crate::record::RecordError;

/// A value that is kept as a file of its own.
pub(crate) trait Stored: Clone + Default + PartialEq + Send + Sync + 'static {
    const FILE: &str;

    fn read(text: &str) -> Result<Self, RecordError>;

    fn written(&self) -> String;

    /// `theirs`, with the change from `before` to `ours` made to it.
    fn combined(before: &Self, ours: &Self, theirs: Self) -> Self;
}

pub(crate) struct SharedFile<T> {
    store: Arc<dyn Store>,
    state: Arc<Mutex<State<T>>>,
}

#[derive(Default)]
struct State<T> {
    /// What the file held when it was last read or written, if this window has all of that.
    known: Option<String>,
    /// It can neither be read nor moved aside, so it is left alone.
    is_in_the_way: bool,
    /// The value before the first change that the file lacks.
    unwritten_since: Option<T>,
    writes_to_come: usize,
}

impl<T: Stored> SharedFile<T> {
    pub(crate) fn new(store: Arc<dyn Store>) -> Self {
        Self { store, state: Arc::default() }
    }

    pub(crate) fn is_writing(&self) -> bool {
        lock(&self.state).writes_to_come > 0
    }

    pub(crate) fn is_stored(&self) -> bool {
        !self.is_writing() && lock(&self.state).unwritten_since.is_none()
    }

    /// What `ours` should become, if another window has stored something. A file that stays in the
    /// way is an error only once.
    pub(crate) fn news(&self, ours: &T) -> Result<Option<T>, Unreadable> {
        if self.is_writing() {
            return Ok(None);
        }
        let state: &mut State<T> = &mut lock(&self.state);
        let if_new = |text: &str| match state.known.as_deref() {
            Some(known) if known == text => Ok(None),
            _ => T::read(text).map(|read: T| Some((text.to_owned(), read))),
        };
        let found: Result<Option<Option<(String, T)>>, Unreadable> =
            read_shared(&*self.store, T::FILE, if_new);
        let is_stuck: bool =
            found.as_ref().is_err_and(|it: &Unreadable| !matches!(it.fate, Fate::KeptAs(_)));
        if std::mem::replace(&mut state.is_in_the_way, is_stuck) && is_stuck {
            return Ok(None);
        }
        let Some(found) = found? else {
            if state.known.take().is_some() {
                state.unwritten_since = Some(T::default());
            }
            return Ok(None);
        };
        let Some((text, theirs)) = found else { return Ok(None) };
        state.known = Some(text);
        let both: T =
            T::combined(state.unwritten_since.as_ref().unwrap_or(ours), ours, theirs.clone());
        state.unwritten_since = (both != theirs).then_some(theirs);
        Ok(Some(both))
    }

    /// `done` hears how it went, on the writer's thread.
    pub(crate) fn write(
        &self,
        writer: &Writer,
        before: T,
        ours: T,
        done: impl FnOnce(io::Result<()>) + Send + 'static,
    ) {
        let file: Self = Self { store: self.store.clone(), state: self.state.clone() };
        lock(&self.state).writes_to_come += 1;
        writer.run(move || {
            let before: T = lock(&file.state).unwritten_since.take().unwrap_or(before);
            let outcome: io::Result<()> =
                exclusively(&*file.store, || file.write_now(&before, &ours));
            lock(&file.state).unwritten_since = outcome.is_err().then_some(before);
            done(outcome);
            lock(&file.state).writes_to_come -= 1;
        });
    }

    fn write_now(&self, before: &T, ours: &T) -> io::Result<()> {
        let found: Option<String> = self.store.read(T::FILE)?;
        let known: Option<String> = lock(&self.state).known.clone();
        let theirs: Option<T> = match found.filter(|text: &String| Some(text) != known.as_ref()) {
            Some(text) => Some(T::read(&text).map_err(|_| io::ErrorKind::AlreadyExists)?),
            None => None,
        };
        let is_all_ours: bool = theirs.is_none();
        let text: String = match theirs {
            Some(theirs) => T::combined(before, ours, theirs).written(),
            None => ours.written(),
        };
        self.store.write(T::FILE, &text)?;
        lock(&self.state).known = is_all_ours.then_some(text);
        Ok(())
    }
}
