//! The command line: text play and the other subcommands, all on a windowless table.
//! docs/command-line.md is its manual.

mod analysis;
mod cli;
mod failure;
mod game_args;
mod grid;
mod look;
mod replay;
mod seat_args;
#[cfg(feature = "server")]
mod serve;
mod text;
mod values;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use crate::{
    net::RoomLink,
    options::{GameOptions, WantedGame},
    words::{Language, Words},
};
use cli::{Cli, Command};
pub(crate) use failure::Failure;

/// Does what the command line asks. `open_window` is the command with no name.
pub(crate) fn run(
    open_window: fn(GameOptions, Option<Language>, &Words) -> Result<(), Failure>,
) -> ExitCode {
    let cli = Cli::read();
    // It drops colour unless a terminal is there to show it and NO_COLOR is unset.
    let out = &mut anstream::stdout();
    // Scripts get the same English everywhere.
    let locale = || io::stdout().is_terminal().then(Language::of_device);
    let words = &Words::of(cli.language.or_else(locale).unwrap_or_default());
    let outcome = match cli.command {
        None => cli.game.checked(words).and_then(|game| {
            open_window(
                cli.join.map_or(game, |link: RoomLink| WantedGame::Join(link).into()),
                cli.language,
                words,
            )
        }),
        Some(Command::Text(game)) => {
            game.checked(words).and_then(|options| text::run(options, words, out))
        }
        Some(Command::Replay(args)) => replay::run(&args, words, out),
        Some(Command::Review(args)) => analysis::review::run(&args, words, out),
        Some(Command::Advise(args)) => analysis::advise::run(&args, words, out),
        Some(Command::Simulate(args)) => analysis::simulate::run(&args, words, out),
        #[cfg(feature = "server")]
        Some(Command::Serve(args)) => serve::run(args, words, out),
    };
    outcome
        .and_then(|()| Ok(out.flush()?))
        .map_or_else(|failure| failure.report(words), |()| ExitCode::SUCCESS)
}
