//! `replay`: judges a record by the rules and prints where it stands.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use serde::Serialize;

use super::{Failure, analysis::print_json, look};
use crate::{
    record::{Record, Standing},
    rules::{Ending, GardenMap, Seat, Setup},
    storage::{read_record, read_record_from},
    words::{Cause, Words, item_key, say},
};

#[derive(Debug, Args)]
pub(super) struct ReplayArgs {
    /// A game record, or - for standard input
    file: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct StandingJson {
    gardens: Vec<String>,
    ending: Option<&'static str>,
    winner: Option<Seat>,
    turns: usize,
    rounds: usize,
}

pub(super) fn run(args: &ReplayArgs, words: &Words, out: &mut impl Write) -> Result<(), Failure> {
    let (record, standing) = read_legal_record(&args.file, words)?;
    if args.json {
        let Standing { ending, turns, rounds, .. } = standing;
        let winner: Option<Seat> = ending.and_then(Ending::winner);
        let gardens = standing.gardens.iter().map(GardenMap::to_string).collect();
        Ok(print_json(
            &StandingJson { gardens, ending: ending.map(Ending::key), winner, turns, rounds },
            out,
        )?)
    } else {
        Ok(describe(&record.setup(), &standing, words, out)?)
    }
}

/// Whether `path` is the `-` that stands for standard input or output.
pub(super) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn read_legal_record(path: &Path, words: &Words) -> Result<(Record, Standing), Failure> {
    let (file, record) = if is_standard_stream(path) {
        (say!(words, "record-standard-input"), read_record_from(io::stdin()))
    } else {
        (path.display().to_string(), read_record(path))
    };
    record.and_then(|record| record.judge().map(|standing| (record, standing))).map_err(|error| {
        Failure::Refused(say!(words, "record-refused", file = file, cause = error.clause(words)))
    })
}

fn describe(
    setup: &Setup,
    standing: &Standing,
    words: &Words,
    out: &mut impl Write,
) -> io::Result<()> {
    let (side, seed, rounds) = (setup.size().side(), setup.seed.0.to_string(), standing.rounds);
    let turns = say!(words, "record-turns", count = standing.turns);
    let verdict =
        say!(words, "record-legal", side = side, seed = seed, turns = turns, rounds = rounds);
    writeln!(out, "{verdict}")?;
    if let Some(aim) = look::rabbits_aim(setup, words) {
        writeln!(out, "{aim}")?;
    }
    for (gardener, map) in setup.roster.iter().zip(&standing.gardens) {
        writeln!(out, "\n{}", look::labelled_grid(gardener, map, words))?;
    }
    let name = &setup.roster[standing.in_play.index()].name;
    let next = match (standing.ending, standing.to_plant) {
        (Some(ending), _) => look::ending(ending, setup, rounds, words),
        (None, Some(item)) => {
            say!(words, "record-to-plant", name = name.as_str(), item = item_key(item))
        }
        (None, None) => say!(words, "record-rolls-next", name = name.as_str()),
    };
    writeln!(out, "\n{next}")
}
