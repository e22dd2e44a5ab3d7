//! The commands. Doc comments here are the text of `--help`.

use clap::{
    CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind, parser::ValueSource,
};

use super::{
    analysis::{advise::AdviseArgs, review::ReviewArgs, simulate::SimulateArgs},
    game_args::GameArgs,
    replay::ReplayArgs,
    values::checked,
};
use crate::{net::RoomLink, words::Language};

/// Crazy Nancy's Garden: roll the dice, plant trees and flowers, and fill your garden first.
///
/// With no command, the game opens in a window.
#[derive(Debug, Parser)]
#[command(version)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) game: GameArgs,
    /// Join an online room, by the link that its host has sent
    #[arg(long, value_name = "LINK", value_parser = checked::<RoomLink>)]
    pub(super) join: Option<RoomLink>,
    /// The language to speak, such as en, es, fr, de, pt, ru, uk or zh [default: the device's, or English into a pipe]
    #[arg(long, global = true, value_name = "TAG", value_parser = checked::<Language>)]
    pub(super) language: Option<Language>,
}

impl Cli {
    /// A command or `--join` goes with none of the window's options but `--language`. Clap's own
    /// settings for that allow no exception.
    pub(super) fn read() -> Self {
        let mut command = Self::command();
        let matches = command.get_matches_mut();
        let is_given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
        let options = command.get_arguments().filter(|it| !it.is_global_set());
        let given: Vec<String> =
            options.filter(|it| is_given(it.get_id().as_str())).map(ToString::to_string).collect();
        let alone = matches.subcommand_name().or(is_given("join").then_some("--join"));
        if let Some(alone) = alone
            && let Some(other) = given.iter().find(|option| !option.starts_with(alone))
        {
            let message = format!("the argument '{other}' cannot be used with '{alone}'");
            command.error(ErrorKind::ArgumentConflict, message).exit();
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.format(&mut command).exit())
    }
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Play in the terminal
    Text(GameArgs),
    /// Judge a record by the rules and print where it stands
    Replay(ReplayArgs),
    /// Say how much of a recorded game was luck and how much was skill
    Review(ReviewArgs),
    /// Value a garden and find the best places for a roll
    Advise(AdviseArgs),
    /// Play many games between bots and count the results
    Simulate(SimulateArgs),
    /// Host rooms for playing online, and serve the site
    #[cfg(feature = "server")]
    Serve(super::serve::ServeArgs),
}
