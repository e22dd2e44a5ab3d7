//! Moving a file that will not open out of the way, so that it is never overwritten.

use super::{Store, store::exclusively};
use crate::record::RecordError;

#[derive(Debug)]
pub(crate) struct Unreadable {
    pub(crate) problem: RecordError,
    pub(crate) fate: Fate,
}

/// Only after `KeptAs` is the old name free to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    KeptAs(String),
    LeftInPlace,
    /// It could be neither read nor moved, so the store itself is probably out of reach.
    OutOfReach,
}

/// `None` if nothing has that name.
pub(super) fn read_or_set_aside<T>(
    store: &dyn Store,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T, RecordError>,
) -> Result<Option<T>, Unreadable> {
    let text = store.read(name).map_err(RecordError::from);
    text.and_then(|text| text.as_deref().map(parse).transpose()).map_err(|problem| {
        let fate = match (store.move_aside(name), &problem) {
            (Ok(name), _) => Fate::KeptAs(name),
            (Err(_), RecordError::Unreadable(_)) => Fate::OutOfReach,
            (Err(_), _) => Fate::LeftInPlace,
        };
        Unreadable { problem, fate }
    })
}

/// The same, without waiting for a window that is writing, unless the file must be moved.
pub(super) fn read_shared<T>(
    store: &dyn Store,
    name: &str,
    parse: impl Fn(&str) -> Result<T, RecordError>,
) -> Result<Option<T>, Unreadable> {
    match store.read(name).map(|text: Option<String>| text.as_deref().map(&parse).transpose()) {
        Ok(Ok(read)) => Ok(read),
        _ => exclusively(store, || read_or_set_aside(store, name, &parse)),
    }
}
