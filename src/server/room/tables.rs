//! The tables that all rooms share. Each is a Bevy world of about 300 KB, so only the rooms that
//! moved last keep one. Any other replays its record on the table that has rested longest.

use std::{
    collections::VecDeque,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use crate::{
    game::Table,
    net::Rejection,
    record::{self, Record},
    server::{limits::TABLES, locked},
};

/// With their tickets' numbers, the longest at rest first.
static RESTING: Mutex<VecDeque<(u64, Box<Sitting>)>> = Mutex::new(VecDeque::new());

#[derive(Default)]
pub(super) struct Sitting {
    pub(super) table: Table,
    /// How many steps the table has played.
    pub(super) played: usize,
}

/// One match's claim to its table, for as long as no other match needs that.
pub(super) struct Ticket(u64);

impl Default for Ticket {
    fn default() -> Self {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        Self(ISSUED.fetch_add(1, Relaxed))
    }
}

impl Ticket {
    /// The table has played all of `record`, with any steps that another server has stored.
    pub(super) fn sit<T>(
        &self,
        record: &Record,
        play: impl FnOnce(&mut Sitting) -> T,
    ) -> Result<T, Rejection> {
        let mut sitting = self.take_own().map_or_else(|| begin(record), Ok)?;
        while let Some(action) = record.action(sitting.played) {
            sitting.table.act(action).map_err(|_| Rejection::Damaged)?;
            sitting.played += 1;
        }
        let outcome = play(&mut sitting);
        locked(&RESTING).push_back((self.0, sitting));
        Ok(outcome)
    }

    fn take_own(&self) -> Option<Box<Sitting>> {
        let mut resting = locked(&RESTING);
        let place = resting.iter().rposition(|&(ticket, _)| ticket == self.0)?;
        resting.remove(place).map(|(_, sitting)| sitting)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.take_own();
    }
}

fn begin(record: &Record) -> Result<Box<Sitting>, Rejection> {
    let mut resting = locked(&RESTING);
    let spare = if resting.len() >= TABLES { resting.pop_front() } else { None };
    drop(resting);
    let mut sitting = spare.map(|(_, sitting)| sitting).unwrap_or_default();
    record::load(sitting.table.world(), &record.cut(0)).map_err(|_| Rejection::Damaged)?;
    sitting.played = 0;
    Ok(sitting)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_that_lost_its_table_is_replayed_on_another() {
        let read = |text: &str| Record::parse(text).unwrap();
        let won = read(include_str!("../../../tests/fixtures/seed-7.json"));
        let with_ponds = read(include_str!("../../../tests/fixtures/format-2.json"));
        let gardens = |ticket: &Ticket, record: &Record| {
            let maps = ticket.sit(record, |sitting| {
                let game = sitting.table.game();
                Vec::from_iter(game.seats().map(|seat| game.map(seat)))
            });
            maps.unwrap()
        };
        let (first, others) = (Ticket::default(), [(); TABLES].map(|()| Ticket::default()));
        gardens(&first, &won.cut(3));
        others.iter().for_each(|other| _ = gardens(other, &with_ponds));
        assert!(first.take_own().is_none());
        assert_eq!(gardens(&first, &won), won.judge().unwrap().gardens);
        assert_eq!(gardens(&others[0], &with_ponds), with_ponds.judge().unwrap().gardens);
    }
}
