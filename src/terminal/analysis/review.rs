//! `review`: each gardener's luck and skill in a recorded game.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;

use super::print_json;
use crate::{
    bots::{CostlyMove, GardenerReview, Review, Reviewer, in_turns},
    game::{Fact, Table},
    record::{self, Record},
    rules::{GardenMap, GardenSize, Item, Setup, Square},
    terminal::{
        Failure,
        look::{self, HEADING, styled},
    },
};

#[derive(Debug, Args)]
pub(crate) struct ReviewArgs {
    /// A game record, with gardens of up to 8 x 8
    file: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReviewJson {
    exact: bool,
    gardeners: Vec<GardenerJson>,
}

#[derive(Serialize)]
struct GardenerJson {
    luck: f64,
    lost: f64,
}

pub(crate) fn run(args: &ReviewArgs, out: &mut impl Write) -> Result<(), Failure> {
    let refused = |reason: String| Failure::Refused(format!("{}: {reason}", args.file.display()));
    let (record, facts) = Record::read_file(&args.file)
        .and_then(|record| {
            record::load(Table::default().world(), &record).map(|facts| (record, facts))
        })
        .map_err(|reason| refused(reason.to_string()))?;
    let review = Reviewer::new(&facts).map_err(|reason| refused(reason.to_string()))?.finish();
    if args.json {
        let figures = |&GardenerReview { luck, lost, .. }: &_| GardenerJson { luck, lost };
        let gardeners = review.gardeners.iter().map(figures).collect();
        Ok(print_json(&ReviewJson { exact: review.exact, gardeners }, out)?)
    } else {
        Ok(describe(&record.setup(), &review, out)?)
    }
}

fn describe(setup: &Setup, review: &Review, out: &mut impl Write) -> io::Result<()> {
    let figures = if review.exact { "exact" } else { "estimates" };
    writeln!(out, "Luck and skill on {} gardens. The figures are {figures}.", setup.size)?;
    for (gardener, review) in setup.roster.iter().zip(&review.gardeners) {
        writeln!(out, "\n{}", styled(HEADING, look::title(gardener)))?;
        writeln!(out, "{}.\n{}.", review.luck_in_words(), review.lost_in_words())?;
        if let Some(costliest) = &review.costliest {
            describe_move(setup.size, costliest, out)?;
        }
    }
    Ok(())
}

fn describe_move(size: GardenSize, costly: &CostlyMove, out: &mut impl Write) -> io::Result<()> {
    let CostlyMove { round, cost, before, played, better } = costly;
    writeln!(
        out,
        "The costliest move, in round {round}, lost {}. The garden was:",
        in_turns(*cost)
    )?;
    writeln!(out, "{}", look::grid(&garden_after(size, before)))?;
    writeln!(out, "Played: {}.\nBetter: {}.", in_words(played), in_words(better))
}

fn garden_after(size: GardenSize, facts: &[Fact]) -> GardenMap {
    let change_to = |square: Square, fact: &Fact| match *fact {
        Fact::Planted { item, at, .. } if item.covers(at).any(|at| at == square) => {
            Some(Some(item))
        }
        Fact::Eaten { at, .. } if at == square => Some(None),
        _ => None,
    };
    GardenMap::from_fn(size, |square| {
        facts.iter().rev().find_map(|fact| change_to(square, fact))?
    })
}

fn in_words(play: &[(Item, Square)]) -> String {
    let items: Vec<String> = play.iter().map(|(item, at)| format!("a {item} at {at}")).collect();
    items.join(", then ")
}
