//! `review`: each gardener's luck and skill in a recorded game.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;

use super::print_json;
use crate::{
    bots::{CostlyMove, GardenerReview, NoReview, Review, Reviewer},
    game::{Plant, Table, Told},
    record,
    terminal::{
        Failure,
        grid::grid,
        look::{HEADING, styled},
        replay::read_legal_record,
    },
    words::{Cause, Words, item_key, say},
};

#[derive(Debug, Args)]
pub(crate) struct ReviewArgs {
    /// The record of a race, with gardens of up to 8 x 8 or 16 squares of soil, or - for standard input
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

pub(crate) fn run(args: &ReviewArgs, words: &Words, out: &mut impl Write) -> Result<(), Failure> {
    let (record, _) = read_legal_record(&args.file, words)?;
    let facts = record::load(Table::default().world(), &record).expect("it has been judged legal");
    let told = Told::of(&facts);
    let reviewer = Reviewer::new(&told).map_err(|why: NoReview| {
        let (path, reason) = (args.file.display().to_string(), why.clause(words));
        Failure::Refused(say!(words, "terminal-about-file", path = path, reason = reason))
    })?;
    let review = reviewer.finish();
    if args.json {
        let figures = |&GardenerReview { luck, lost, .. }: &_| GardenerJson { luck, lost };
        let gardeners = review.gardeners.iter().map(figures).collect();
        Ok(print_json(&ReviewJson { exact: review.exact, gardeners }, out)?)
    } else {
        Ok(describe(&told, &review, words, out)?)
    }
}

fn describe(told: &Told, review: &Review, words: &Words, out: &mut impl Write) -> io::Result<()> {
    let size = told.setup.size().to_string();
    let heading = if review.exact {
        say!(words, "review-heading-exact", size = size)
    } else {
        say!(words, "review-heading-estimates", size = size)
    };
    writeln!(out, "{heading}")?;
    for ((seat, gardener), own) in told.setup.roster.seats().zip(&review.gardeners) {
        writeln!(out, "\n{}", styled(HEADING, words.title(gardener)))?;
        if let Some(winner) = told.winner() {
            let answer: String = words.answer(review.answer(seat, winner), gardener.name.as_str());
            writeln!(out, "{}", say!(words, "review-question-and-answer", answer = answer))?;
        }
        let (luck, lost) = (words.luck(own), words.lost(own));
        writeln!(out, "{}", say!(words, "review-findings", luck = luck, lost = lost))?;
        if let Some(costliest) = &own.costliest {
            describe_move(costliest, words, out)?;
        }
    }
    Ok(())
}

fn describe_move(costly: &CostlyMove, words: &Words, out: &mut impl Write) -> io::Result<()> {
    let turns = words.turns(costly.cost);
    let lines = [
        say!(words, "review-costliest-garden", round = costly.round, turns = turns),
        grid(&costly.before.map()),
        say!(words, "review-played", plants = in_order(&costly.played, words)),
        say!(words, "review-better", plants = in_order(&costly.better, words)),
    ];
    writeln!(out, "{}", lines.join("\n"))
}

fn in_order(plants: &[Plant], words: &Words) -> String {
    let one = |plant: &Plant| {
        say!(words, "review-plant", item = item_key(plant.item), at = plant.at.to_string())
    };
    let join = |earlier: String, next: String| {
        say!(words, "review-plants", earlier = earlier, next = next)
    };
    plants.iter().map(one).reduce(join).unwrap_or_default()
}
