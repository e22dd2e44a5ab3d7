//! The commands. Doc comments here are the text of `--help`.

use clap::{Parser, Subcommand};

use super::{
    analysis::{advise::AdviseArgs, review::ReviewArgs, simulate::SimulateArgs},
    game_args::GameArgs,
    replay::ReplayArgs,
    values::checked,
};
use crate::net::RoomLink;

/// Crazy Nancy's Garden: roll the dice, plant trees and flowers, and fill your garden first.
///
/// With no command, the game opens in a window.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) game: GameArgs,
    /// Join an online room, by the link that its host has sent
    #[arg(long, value_name = "LINK", value_parser = checked::<RoomLink>, exclusive = true)]
    pub(super) join: Option<RoomLink>,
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
