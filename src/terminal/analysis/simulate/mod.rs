//! `simulate`: many games between bots, through the real game systems.

mod report;
mod series;
mod tally;

use std::{fs, io::Write, num::NonZero, path::PathBuf, thread};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::print_json;
use crate::{
    bots::{RabbitOdds, Steps},
    game::Table,
    options::{Asked, BadOptions, NewGame},
    rules::{BadRoster, GardenSize, Plot, RabbitChoice, Seed, typed_number},
    terminal::{Failure, seat_args::Seats, values::checked},
    words::{Cause, Words, say},
};
use series::Series;

#[derive(Debug, Args)]
pub(crate) struct SimulateArgs {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = count::<NonZero<u32>>, allow_negative_numbers = true)]
    games: NonZero<u32>,
    #[command(flatten)]
    seats: Seats<false>,
    /// The side of each garden, 3 to 64 [default: 3]
    #[arg(long, value_name = "N", value_parser = checked::<GardenSize>, allow_negative_numbers = true)]
    size: Option<GardenSize>,
    /// Every garden, in place of --size: rows of - for soil and o for a pond, as in o--/---/--o
    #[arg(long, value_name = "ROWS", value_parser = checked::<Plot>, allow_hyphen_values = true)]
    garden: Option<Plot>,
    /// The bots beat the rabbit together: sleepy, hungry, greedy, or the bite at which it wins
    #[arg(long, value_name = "RABBIT", value_parser = checked::<RabbitChoice>, allow_negative_numbers = true)]
    team: Option<RabbitChoice>,
    /// Decides every game, 0 to 4294967295 [default: a fresh one]
    #[arg(long, value_name = "N", value_parser = checked::<Seed>, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Write each game's record to this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Use at most this many cores. The result is the same [default: all]
    #[arg(long, value_name = "N", value_parser = count::<NonZero<usize>>, allow_negative_numbers = true)]
    threads: Option<NonZero<usize>>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn count<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    let words = Words::english();
    typed_number(text).map_err(|_| say!(words, "simulate-bad-count", most = u32::MAX.to_string()))
}

pub(crate) fn run(args: &SimulateArgs, words: &Words, out: &mut impl Write) -> Result<(), Failure> {
    let (size, garden, seating) = (args.size, args.garden, args.seats.seating(words)?);
    let game: NewGame = Asked { size, garden, seating, team: args.team, ..Asked::default() }
        .new_game()
        .map_err(|fault| {
            let reason = fault.clause(words);
            Failure::WrongCall(match fault {
                BadOptions::Roster(BadRoster::Count(_)) => {
                    say!(words, "simulate-bad-seats", reason = reason)
                }
                _ => reason,
            })
        })?;
    let seed = args.seed.unwrap_or_else(|| Table::default().fresh_seed());
    let setup = game.plan.to_setup(seed, Steps::of, RabbitOdds::of).expect("clap requires a --bot");
    if let Some(folder) = &args.records {
        fs::create_dir_all(folder).map_err(|error| series::cannot_write(folder, &error, words))?;
    }

    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let threads = args.threads.map_or(cores, |most| most.min(cores));
    let series = Series { setup, games: args.games.get(), records: args.records.as_deref(), words };
    let progress = progress_bar(series.games, words);
    let tally = series.play(threads, &progress);
    progress.finish_and_clear();

    if args.json {
        Ok(print_json(&report::json(&series.setup, &tally?), out)?)
    } else {
        Ok(report::describe(&series.setup, &tally?, words, out)?)
    }
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(games: u32, words: &Words) -> ProgressBar {
    let (done, all, time) = ("{human_pos}", "{human_len}", "{eta}");
    let count = say!(words, "simulate-progress", done = done, games = all, time = time);
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {count}"));
    ProgressBar::new(games.into()).with_style(style.expect("the template is well formed"))
}
