//! `text`: the classic form of the game, typed or piped.

mod answers;
mod console;
mod input;
mod narration;
mod play;
mod saving;
mod set_up;
mod welcome;

use std::io::Write;

use super::Failure;
use crate::{
    game::{Action, Table},
    options::{GameOptions, WantedGame},
    record::{self, Record},
    words::Words,
};
use console::{Console, Stop};
use input::Input;
use play::Play;
use saving::Save;

pub(super) fn run(
    options: GameOptions,
    words: &Words,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let console = &mut Console::new(Input::standard(), out, words);
    match play_a_game(options, console) {
        Ok(()) | Err(Stop::Quit) => Ok(()),
        Err(Stop::Failed(failure)) => Err(failure),
    }
}

fn play_a_game(options: GameOptions, console: &mut Console) -> Result<(), Stop> {
    let words = console.words;
    let mut table = Table::with(record::plugin);
    welcome::banner(console)?;
    let facts = match &options.game {
        WantedGame::Resume(game) => record::load(table.world(), &game.record)
            .map_err(|error| Failure::because(&error, words))?,
        wanted => {
            let is_team: bool = matches!(wanted, WantedGame::New(game) if game.plan.is_team());
            welcome::rules(is_team, console)?;
            let setup = set_up::complete(wanted, &mut table, console)?;
            table.act(Action::start(setup)).map_err(|refusal| Failure::because(&refusal, words))?
        }
    };

    let record = table.world().resource::<Record>();
    let save = match &options.record_to {
        Some(path) => Save::chosen(path, record, words)?,
        None => Save::automatic(record, words),
    };
    if console.is_typed() && !table.game().is_over() {
        // Said now, because a kill leaves no chance to say it later.
        save.announce(console)?;
    }
    let mut play = Play { table: &mut table, console, save: &save };
    let outcome = match options.game {
        WantedGame::Resume(_) => play.resume(&facts),
        _ => play.begin(&facts),
    };
    let is_over = table.game().is_over();
    let farewell = save.end(is_over, table.world().resource::<Record>(), console);
    outcome.and(Ok(farewell?))
}
