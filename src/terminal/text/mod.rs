//! `text`: the classic form of the game, typed or piped.

mod answers;
mod console;
mod narration;
mod play;
mod saving;
mod seating;
mod welcome;

use std::io::{self, IsTerminal, Write};

use super::Failure;
use crate::{
    game::{Action, Table},
    options::GameOptions,
    record::{self, Record},
};
use console::{Console, Stop};
use play::Play;
use saving::Save;

pub(super) fn run(options: GameOptions, out: &mut impl Write) -> Result<(), Failure> {
    let input = io::stdin();
    let console = &mut Console::new(input.lock(), input.is_terminal(), out);
    match sit_down(options, console) {
        Ok(()) | Err(Stop::Quit) => Ok(()),
        Err(Stop::Failed(failure)) => Err(failure),
    }
}

fn sit_down(options: GameOptions, console: &mut Console) -> Result<(), Stop> {
    let mut table = Table::with(record::plugin);
    welcome::banner(console)?;
    let facts = match &options.resume {
        Some(game) => record::load(table.world(), &game.record).map_err(Failure::refused)?,
        None => {
            welcome::rules(console)?;
            let setup = seating::settle(&options, console)?;
            table.act(Action::start(setup)).map_err(Failure::refused)?
        }
    };

    let save = Save::begin(options.record_to, table.world().resource::<Record>());
    if console.is_typed() && table.game().winner().is_none() {
        // Said now, because Ctrl-C leaves no chance to say it later.
        save.announce(console)?;
    }
    let mut play = Play { table: &mut table, console, save: &save };
    let outcome = match options.resume {
        Some(_) => play.resume(&facts),
        None => play.begin(&facts),
    };
    let is_won = table.game().winner().is_some();
    let farewell = save.end(is_won, table.world().resource::<Record>(), console);
    outcome.and(Ok(farewell?))
}
