//! The options that set up a game, for the window and for text play alike.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::{
    Failure,
    replay::{is_standard_stream, read_legal_record},
    values::checked,
};
use crate::{
    options::GameOptions,
    record::SavedGame,
    rules::{GardenSize, Name, Roster, SeatRequest, Seed},
    storage::check_writable,
    words::{Cause, Words, say},
};

#[derive(Debug, Args)]
pub(super) struct GameArgs {
    /// The side of each garden, 3 to 64 [3 when seats are given]
    #[arg(long, value_name = "N", value_parser = checked::<GardenSize>, allow_negative_numbers = true)]
    size: Option<GardenSize>,
    #[command(flatten)]
    seats: Seats,
    /// Fixes the dice: 0 to 4294967295 [fresh if left out]
    #[arg(long, value_name = "N", value_parser = checked::<Seed>, allow_negative_numbers = true)]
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
    pub(super) fn checked(self, words: &Words) -> Result<GameOptions, Failure> {
        let Self { size, seats, seed, real_dice, record, resume } = self;
        let roster = seats.roster(words)?;
        if resume.as_deref().is_some_and(is_standard_stream) {
            return Err(Failure::WrongCall(say!(words, "storage-resume-needs-file")));
        }
        let resumed = resume.as_deref().map(|path| read_legal_record(path, words)).transpose()?;
        if let Some(path) = &record {
            check_record_file(path, resume.as_deref(), words)?;
        }
        Ok(GameOptions {
            size: size.or(roster.is_some().then(GardenSize::default)),
            roster,
            seed,
            real_dice,
            resume: resumed.map(|(record, standing)| SavedGame::new(record, &standing)),
            record_to: record,
            from_link: false,
        })
    }
}

fn check_record_file(path: &Path, resumed: Option<&Path>, words: &Words) -> Result<(), Failure> {
    if is_standard_stream(path) {
        return Err(Failure::WrongCall(say!(words, "storage-record-needs-file")));
    }
    let is_resumed = matches!(
        (path.canonicalize(), resumed.map(Path::canonicalize)),
        (Ok(file), Some(Ok(resumed))) if file == resumed
    );
    let outcome = if path.symlink_metadata().is_ok() && !path.is_dir() && !is_resumed {
        Err(io::ErrorKind::AlreadyExists.into())
    } else {
        check_writable(path)
    };
    outcome.map_err(|error| cannot_record(path, &error, words))
}

pub(super) fn cannot_record(path: &Path, error: &io::Error, words: &Words) -> Failure {
    let file = path.display().to_string();
    Failure::Refused(match error.kind() {
        io::ErrorKind::AlreadyExists => say!(words, "storage-record-exists", file = file),
        _ => say!(words, "storage-record-unwritable", file = file, cause = error.clause(words)),
    })
}

/// `--gardener` and `--bot` in the order given, which clap's derive would lose.
#[derive(Debug)]
struct Seats(Vec<SeatOption>);

/// Not parsed by clap, which would print a refused name, escape codes and all.
#[derive(Debug)]
enum SeatOption {
    Gardener(String),
    Bot(String),
}

impl Seats {
    /// `None` if no seat is given.
    fn roster(&self, words: &Words) -> Result<Option<Roster>, Failure> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let requests = self.0.iter().map(|seat| seat.request(words));
        let roster = Roster::seating(&requests.collect::<Result<Vec<SeatRequest>, Failure>>()?);
        roster.map(Some).map_err(|fault| Failure::WrongCall(fault.clause(words)))
    }
}

impl SeatOption {
    fn request(&self, words: &Words) -> Result<SeatRequest, Failure> {
        let wrong = |option: &str, value: &str, fault: &dyn Cause| {
            let (value, cause) = (format!("{value:?}"), fault.clause(words));
            Failure::WrongCall(say!(
                words,
                "storage-bad-option",
                option = option,
                value = value,
                cause = cause
            ))
        };
        match self {
            Self::Gardener(text) => {
                let name = text.parse::<Name>().map_err(|fault| wrong("--gardener", text, &fault));
                name.map(SeatRequest::Person)
            }
            Self::Bot(text) => SeatRequest::bot(text).map_err(|fault| wrong("--bot", text, &fault)),
        }
    }
}

impl Args for Seats {
    fn augment_args(command: clap::Command) -> clap::Command {
        let seat = |name: &'static str| Arg::new(name).long(name).action(ArgAction::Append);
        let gardener = seat("gardener").value_name("NAME");
        let bot = seat("bot").value_name("LEVEL[:NAME]");
        command.arg(gardener.help("A person's seat; repeat it")).arg(
            bot.help(
                "A computer's seat: easy, medium or hard, as in hard or hard:Nancy; repeat it",
            ),
        )
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Seats {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let people = placed(matches, "gardener", SeatOption::Gardener);
        let mut seats: Vec<(usize, SeatOption)> =
            people.chain(placed(matches, "bot", SeatOption::Bot)).collect();
        seats.sort_by_key(|&(place, _)| place);
        Ok(Self(seats.into_iter().map(|(_, seat)| seat).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|seats| *self = seats)
    }
}

/// Each value of an option, with its place on the command line.
fn placed(
    matches: &ArgMatches,
    option: &str,
    seat: fn(String) -> SeatOption,
) -> impl Iterator<Item = (usize, SeatOption)> {
    let places = matches.indices_of(option).into_iter().flatten();
    places.zip(matches.get_many(option).into_iter().flatten().cloned().map(seat))
}
