//! The options that set up a game, for the window and for text play alike.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, error::ErrorKind, value_parser};

use super::{Failure, replay::read_legal_record};
use crate::{
    options::GameOptions,
    record::SavedGame,
    rules::{GardenSize, Level, Name, Roster, SeatRequest, Seed},
};

#[derive(Debug, Args)]
pub(super) struct GameArgs {
    /// The side of each garden, 3 to 64 [3 when seats are given]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<GardenSize>,
    #[command(flatten)]
    seats: Seats,
    /// Fixes the dice: 0 to 4294967295 [fresh if left out]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// People roll their own dice and enter them
    #[arg(long)]
    real_dice: bool,
    /// Keep the record in this file, in place of the automatic save
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on from a record, which is only read
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["size", "gardener", "bot", "seed", "real_dice"])]
    resume: Option<PathBuf>,
}

impl GameArgs {
    /// Checks what clap cannot, so that neither front end starts on a game that it would refuse.
    pub(super) fn checked(self) -> Result<GameOptions, Failure> {
        let Self { size, seats: Seats(seats), seed, real_dice, record, resume } = self;
        let roster = (!seats.is_empty()).then(|| Roster::seating(&seats));
        let roster = roster.transpose().map_err(Failure::wrong_call)?;
        let resumed = resume.as_deref().map(read_legal_record).transpose()?;
        Ok(GameOptions {
            size: size.or(roster.is_some().then(GardenSize::default)),
            roster,
            seed,
            real_dice,
            resume: resumed.map(|(record, standing)| SavedGame::new(record, &standing)),
            record_to: record.map(|path| free_to_write(path, resume.as_deref())).transpose()?,
        })
    }
}

fn free_to_write(path: PathBuf, resumed: Option<&Path>) -> Result<PathBuf, Failure> {
    if path.symlink_metadata().is_err() {
        return Ok(path);
    }
    match (path.canonicalize(), resumed.map(Path::canonicalize)) {
        (Ok(file), Some(Ok(resumed))) if file == resumed => Ok(file),
        _ => Err(Failure::Refused(format!(
            "{} already exists; record to a new file, or go on with this one by adding --resume",
            path.display()
        ))),
    }
}

/// `--gardener` and `--bot` in the order given, which clap's derive would lose.
#[derive(Debug)]
struct Seats(Vec<SeatRequest>);

impl Args for Seats {
    fn augment_args(command: clap::Command) -> clap::Command {
        let seat = |name: &'static str| Arg::new(name).long(name).action(ArgAction::Append);
        let gardener = seat("gardener").value_name("NAME");
        let bot = seat("bot").value_name("LEVEL").value_parser(value_parser!(Level));
        command
            .arg(gardener.help("A person's seat; repeat it"))
            .arg(bot.help("A computer's seat: easy, medium or hard; repeat it"))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Seats {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let bots = placed(matches, "bot").map(|(place, &level)| (place, SeatRequest::Bot(level)));
        let mut seats: Vec<(usize, SeatRequest)> = bots.collect();
        for (place, name) in placed::<String>(matches, "gardener") {
            // Parsed here because clap would print a refused name, escape codes and all.
            let name = name.parse::<Name>().map_err(|reason| {
                clap::Error::raw(ErrorKind::InvalidValue, format!("--gardener {name:?}: {reason}"))
            })?;
            seats.push((place, SeatRequest::Person(name)));
        }
        seats.sort_by_key(|&(place, _)| place);
        Ok(Self(seats.into_iter().map(|(_, seat)| seat).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|seats| *self = seats)
    }
}

/// Each value of an option, with its place on the command line.
fn placed<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    option: &str,
) -> impl Iterator<Item = (usize, &'a T)> {
    let places = matches.indices_of(option).into_iter().flatten();
    places.zip(matches.get_many(option).into_iter().flatten())
}
