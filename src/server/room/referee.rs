//! A room's match in the game's own systems. It is only a cache of the record.

use super::tables::{Sitting, Ticket};
use crate::{
    game::Game,
    net::{Next, Rejection, Task},
    record::{Deed, Record},
};

#[derive(Default)]
pub(super) struct Referee {
    ticket: Ticket,
    /// What the match waited for after so many steps. An idle room then needs no table.
    waiting: Option<(usize, Option<Next>)>,
}

impl Referee {
    pub(super) fn look<T>(
        &self,
        record: &Record,
        read: impl FnOnce(Game) -> T,
    ) -> Result<T, Rejection> {
        self.ticket.sit(record, |sitting| read(sitting.table.game()))
    }

    /// Plays a step that is not in the record yet, and says whether it wins.
    pub(super) fn judge(&self, record: &Record, deed: Deed) -> Result<bool, Rejection> {
        self.ticket.sit(record, |Sitting { table, played }| {
            table.act(deed.into()).map_err(Rejection::Rules)?;
            *played += 1;
            Ok(table.game().is_over())
        })?
    }

    pub(super) fn next(&mut self, record: &Record) -> Result<Option<Next>, Rejection> {
        let (played, next) = match self.waiting {
            Some(known @ (played, _)) if record.action(played).is_none() => known,
            _ => self.ticket.sit(record, |it| (it.played, awaited(it.table.game())))?,
        };
        self.waiting = Some((played, next));
        Ok(next)
    }
}

fn awaited(game: Game) -> Option<Next> {
    let task = game.offer().map_or(Task::Roll, |offer| {
        let first_fit = offer.position.places(offer.item).next().expect("it was offered");
        Task::Plant { item: offer.item, first_fit }
    });
    (!game.is_over()).then(|| Next { seat: game.turn().seat, task })
}
