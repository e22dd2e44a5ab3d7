//! The tables that all rooms share. Each is a Bevy world of about 300 KB, so only the rooms that
//! moved last keep one. Any other replays its record on the table that has rested longest.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use crate::{
    game::Table,
    net::Rejection,
    record::{self, Record},
    server::locked,
};

/// With its lease's number.
type Resting = (u64, Box<MatchTable>);

pub(crate) struct Tables {
    most: usize,
    /// The longest at rest first.
    resting: Mutex<VecDeque<Resting>>,
    leases: AtomicU64,
}

impl Tables {
    pub(crate) fn new(most: usize) -> Arc<Self> {
        Arc::new(Self { most, resting: Mutex::default(), leases: AtomicU64::default() })
    }

    fn begin(&self, record: &Record) -> Result<Box<MatchTable>, Rejection> {
        let mut resting: MutexGuard<VecDeque<Resting>> = locked(&self.resting);
        let spare: Option<Resting> =
            if resting.len() >= self.most { resting.pop_front() } else { None };
        drop(resting);
        let mut it: Box<MatchTable> = spare.map(|(_, table): Resting| table).unwrap_or_default();
        record::load(it.table.world(), &record.cut(0)).map_err(|_| Rejection::Damaged)?;
        it.played = 0;
        Ok(it)
    }
}

#[derive(Default)]
pub(super) struct MatchTable {
    pub(super) table: Table,
    /// How many steps the table has played.
    pub(super) played: usize,
}

/// One match's claim to its table, for as long as no other match needs that.
pub(super) struct TableLease {
    tables: Arc<Tables>,
    number: u64,
}

impl TableLease {
    pub(super) fn new(tables: &Arc<Tables>) -> Self {
        Self { tables: tables.clone(), number: tables.leases.fetch_add(1, Relaxed) }
    }

    /// The table has played all of `record`, with any steps that another server has stored.
    pub(super) fn with_table<T>(
        &self,
        record: &Record,
        play: impl FnOnce(&mut MatchTable) -> T,
    ) -> Result<T, Rejection> {
        let mut it: Box<MatchTable> =
            self.take_own().map_or_else(|| self.tables.begin(record), Ok)?;
        while let Some(action) = record.action(it.played) {
            it.table.act(action).map_err(|_| Rejection::Damaged)?;
            it.played += 1;
        }
        let outcome: T = play(&mut it);
        locked(&self.tables.resting).push_back((self.number, it));
        Ok(outcome)
    }

    pub(super) fn give_up(&self) {
        self.take_own();
    }

    fn take_own(&self) -> Option<Box<MatchTable>> {
        let mut resting: MutexGuard<VecDeque<Resting>> = locked(&self.tables.resting);
        let index: usize =
            resting.iter().rposition(|(number, _): &Resting| *number == self.number)?;
        resting.remove(index).map(|(_, table): Resting| table)
    }
}

impl Drop for TableLease {
    fn drop(&mut self) {
        self.give_up();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_that_lost_its_table_is_replayed_on_another() {
        let read = |text: &str| Record::parse(text).unwrap();
        let won = read(include_str!("../../../tests/fixtures/seed-7.json"));
        let with_ponds = read(include_str!("../../../tests/fixtures/format-2.json"));
        let gardens = |lease: &TableLease, record: &Record| {
            let maps = lease.with_table(record, |it| {
                let game = it.table.game();
                Vec::from_iter(game.seats().map(|seat| game.map(seat)))
            });
            maps.unwrap()
        };
        let tables = Tables::new(2);
        let [first, others @ ..] = [(); 3].map(|()| TableLease::new(&tables));
        gardens(&first, &won.cut(3));
        for other in &others {
            gardens(other, &with_ponds);
        }
        assert!(first.take_own().is_none());
        assert_eq!(gardens(&first, &won), won.judge().unwrap().gardens);
        assert_eq!(gardens(&others[0], &with_ponds), with_ponds.judge().unwrap().gardens);
    }
}
