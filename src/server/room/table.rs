//! Where moves are judged. A table is laid afresh for each, so one serves all the rooms of a thread.

use std::cell::Cell;

use crate::game::Table;

thread_local! {
    static TABLE: Cell<Option<Box<Table>>> = const { Cell::new(None) };
}

/// It is taken out meanwhile, so a panic leaves no half-played table behind.
pub(super) fn at_a_table<T>(play: impl FnOnce(&mut Table) -> T) -> T {
    let mut table: Box<Table> = TABLE.take().unwrap_or_default();
    let outcome: T = play(&mut table);
    TABLE.set(Some(table));
    outcome
}
