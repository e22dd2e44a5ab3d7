//! A room's match in the game's own systems. It is only a cache of the record.

use std::sync::Arc;

use super::{
    Change,
    tables::{MatchTable, TableLease, Tables},
};
use crate::{
    game::{Action, Fact, Game, Offer},
    net::{Next, Rejection, Task},
    record::{Deed, Record},
    rules::{Seat, Square},
};

pub(super) struct Referee {
    lease: TableLease,
    /// What the match waited for after so many steps. An idle room then needs no table.
    waiting: Option<(usize, Option<Next>)>,
}

impl Referee {
    pub(super) fn new(tables: &Arc<Tables>) -> Self {
        Self { lease: TableLease::new(tables), waiting: None }
    }

    pub(super) fn forget(&mut self) {
        self.lease.give_up();
        self.waiting = None;
    }

    pub(super) fn look<T>(
        &self,
        record: &Record,
        read: impl FnOnce(Game) -> T,
    ) -> Result<T, Rejection> {
        self.lease.with_table(record, |it: &mut MatchTable| read(it.table.game()))
    }

    /// Plays a move that is not in the record yet.
    pub(super) fn judge(&self, record: &Record, action: Action) -> Result<Change, Rejection> {
        self.lease.with_table(record, |it: &mut MatchTable| {
            let seat: Seat = it.table.game().turn().seat;
            let facts: Vec<Fact> = it.table.act(action).map_err(Rejection::Rules)?;
            it.played += 1;
            let step: Deed = Deed::told_by(&facts).expect("a move is a step");
            Ok(Change::Stepped { seat, step, wins: it.table.game().is_over() })
        })?
    }

    pub(super) fn next(&mut self, record: &Record) -> Result<Option<Next>, Rejection> {
        let (played, next): (usize, Option<Next>) = match self.waiting {
            Some(known @ (played, _)) if record.action(played).is_none() => known,
            _ => self
                .lease
                .with_table(record, |it: &mut MatchTable| (it.played, awaited(it.table.game())))?,
        };
        self.waiting = Some((played, next));
        Ok(next)
    }
}

fn awaited(game: Game) -> Option<Next> {
    let task: Task = game.offer().map_or(Task::Roll, |offer: Offer| {
        let first_fit: Square = offer.position.places(offer.item).next().expect("it was offered");
        let gift_for: Option<Seat> =
            Some(game.host()).filter(|&host: &Seat| host != game.turn().seat);
        Task::Plant { item: offer.item, first_fit, gift_for }
    });
    (!game.is_over()).then(|| Next { seat: game.turn().seat, task })
}
