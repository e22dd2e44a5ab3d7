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
    rules::{GardenMap, Seat, Setup, counted},
};

#[derive(Debug, Args)]
pub(super) struct ReplayArgs {
    /// A game record
    file: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct StandingJson {
    gardens: Vec<String>,
    winner: Option<Seat>,
    turns: usize,
    rounds: usize,
}

pub(super) fn run(args: &ReplayArgs, out: &mut impl Write) -> Result<(), Failure> {
    let (record, standing) = read_legal_record(&args.file)?;
    if args.json {
        let Standing { winner, turns, rounds, .. } = standing;
        let gardens = standing.gardens.iter().map(GardenMap::to_string).collect();
        Ok(print_json(&StandingJson { gardens, winner, turns, rounds }, out)?)
    } else {
        Ok(describe(&record.setup(), &standing, out)?)
    }
}

pub(super) fn read_legal_record(path: &Path) -> Result<(Record, Standing), Failure> {
    Record::read_file(path)
        .and_then(|record| record.judge().map(|standing| (record, standing)))
        .map_err(|reason| Failure::Refused(format!("{}: {reason}", path.display())))
}

fn describe(setup: &Setup, standing: &Standing, out: &mut impl Write) -> io::Result<()> {
    let Setup { size, seed, roster, .. } = setup;
    let (turns, rounds) = (counted(standing.turns, "turn"), counted(standing.rounds, "round"));
    writeln!(out, "A legal game on {size} gardens, seed {seed}: {turns} in {rounds}.")?;
    for (gardener, map) in roster.iter().zip(&standing.gardens) {
        writeln!(out, "\n{}", look::labelled_grid(gardener, map))?;
    }
    let name = &roster[standing.in_play.index()].name;
    match (standing.winner, standing.to_plant) {
        (Some(_), _) => writeln!(out, "\n{}", look::victory(name, standing.rounds)),
        (None, Some(item)) => writeln!(out, "\n{name} has a {item} to plant."),
        (None, None) => writeln!(out, "\n{name} rolls next."),
    }
}
