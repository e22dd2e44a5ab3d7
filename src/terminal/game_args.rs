//! The options that set up a game, for the window and for text play alike.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::Args;

use super::{
    Failure,
    replay::{is_standard_stream, read_legal_record},
    seat_args::Seats,
    values::checked,
};
use crate::{
    options::{Asked, BadOptions, GameOptions, WantedGame},
    record::SavedGame,
    rules::{Day, GardenSize, Plot, RabbitChoice, Seed},
    storage::check_writable,
    words::{Cause, Words, say},
};

#[derive(Debug, Args)]
pub(super) struct GameArgs {
    /// The side of each garden, 3 to 64 [3 when seats are given]
    #[arg(long, value_name = "N", value_parser = checked::<GardenSize>, allow_negative_numbers = true)]
    size: Option<GardenSize>,
    /// Every garden, in place of --size: rows of - for soil and o for a pond, as in o--/---/--o
    #[arg(long, value_name = "ROWS", value_parser = checked::<Plot>, allow_hyphen_values = true)]
    garden: Option<Plot>,
    #[command(flatten)]
    seats: Seats<true>,
    /// Fixes the dice: 0 to 4294967295 [fresh if left out]
    #[arg(long, value_name = "N", value_parser = checked::<Seed>, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// People roll their own dice and enter them
    #[arg(long)]
    real_dice: bool,
    /// Beat the rabbit together, with 1 to 10 seats: sleepy, hungry, greedy, or the bite at which it wins
    #[arg(long, value_name = "RABBIT", value_parser = checked::<RabbitChoice>, allow_negative_numbers = true)]
    team: Option<RabbitChoice>,
    /// Play the garden of that day against Nancy, with one --gardener at most [today if left out]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = checked::<Day>)]
    daily: Option<Option<Day>>,
    /// Keep the record in this file, in place of the automatic save
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on from a record, which is only read
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["size", "gardener", "bot", "face", "seed", "real_dice"])]
    #[arg(conflicts_with_all = ["garden", "head-start", "fence", "seedlings", "little", "team", "daily"])]
    resume: Option<PathBuf>,
}

impl GameArgs {
    /// Checks what clap cannot, so that neither front end starts on a game that it would refuse.
    pub(super) fn checked(self, words: &Words) -> Result<GameOptions, Failure> {
        let Self { size, garden, seats, seed, real_dice, team, daily, record, resume } = self;
        let (seating, daily) =
            (seats.seating(words)?, daily.map(|day| day.unwrap_or_else(Day::today)));
        let wanted: Result<WantedGame, BadOptions> =
            Asked { size, garden, seating, seed, real_dice, team, daily }.checked();
        let wanted: WantedGame = wanted.map_err(|fault| Failure::WrongCall(fault.clause(words)))?;
        if resume.as_deref().is_some_and(is_standard_stream) {
            return Err(Failure::WrongCall(say!(words, "storage-resume-needs-file")));
        }
        let resumed = resume.as_deref().map(|path| read_legal_record(path, words)).transpose()?;
        if let Some(path) = &record {
            check_record_file(path, resume.as_deref(), words)?;
        }
        let game: WantedGame = match resumed {
            Some((record, standing)) => {
                WantedGame::Resume(Box::new(SavedGame::new(record, &standing)))
            }
            None => wanted,
        };
        Ok(GameOptions { game, record_to: record, from_link: false })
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
