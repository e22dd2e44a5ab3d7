//! A room's match in the game's own systems. It is only a cache of the record.

use crate::{
    game::Table,
    net::{Next, Rejection, Task},
    record::{self, Deed, Record},
};

#[derive(Default)]
pub(super) struct Referee {
    table: Option<Table>,
    /// How many steps the table has played.
    played: usize,
}

impl Referee {
    /// With any steps that it has not seen, such as those stored by another server.
    pub(super) fn table(&mut self, record: &Record) -> Result<&mut Table, Rejection> {
        let table = match &mut self.table {
            Some(table) => table,
            absent => {
                let mut table = Table::default();
                record::load(table.world(), &record.cut(0)).map_err(|_| Rejection::Damaged)?;
                absent.insert(table)
            }
        };
        while let Some(action) = record.action(self.played) {
            table.act(action).map_err(|_| Rejection::Damaged)?;
            self.played += 1;
        }
        Ok(table)
    }

    /// Plays a step that is not in the record yet, and says whether it wins.
    pub(super) fn judge(&mut self, record: &Record, deed: Deed) -> Result<bool, Rejection> {
        let table = self.table(record)?;
        table.act(deed.into()).map_err(Rejection::Rules)?;
        let wins = table.game().winner().is_some();
        self.played += 1;
        Ok(wins)
    }

    pub(super) fn next(&mut self, record: &Record) -> Result<Option<Next>, Rejection> {
        let game = self.table(record)?.game();
        let task = game.offer().map_or(Task::Roll, |offer| {
            let first_fit = offer.position.places(offer.item).next().expect("it was offered");
            Task::Plant { item: offer.item, first_fit }
        });
        Ok(game.winner().is_none().then(|| Next { seat: game.turn().seat, task }))
    }
}
