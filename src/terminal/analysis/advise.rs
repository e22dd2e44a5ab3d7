//! `advise`: a position's value, and the best places for a roll.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::print_json;
use crate::{
    bots::{self, Outlook},
    rules::{GardenMap, Outcome, Position, Square, Total},
    terminal::{Failure, look},
};

#[derive(Debug, Args)]
pub(crate) struct AdviseArgs {
    /// Rows with / between them: - is empty, f a flower, t part of a tree, as in ---/-f-/---
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    garden: String,
    /// The total rolled, 2 to 12
    #[arg(long, value_name = "TOTAL", allow_negative_numbers = true)]
    roll: Option<Total>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct AdviceJson {
    expected_turns: f64,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Vec<Square>>,
}

pub(crate) fn run(args: &AdviseArgs, out: &mut impl Write) -> Result<(), Failure> {
    // Not parsed by clap, because a bad garden is a refused position and not a wrong call.
    let map: GardenMap =
        args.garden.parse().map_err(|fault| Failure::Refused(format!("bad garden: {fault}")))?;
    let position = map.position();
    if args.json {
        let Outlook { turns, exact } = bots::outlook(&position);
        let places = |total: Total| {
            let play = bots::best_play(&position, Outcome::of(total).items());
            play.into_iter().map(|(_, at)| at).collect()
        };
        let expected_turns = (turns * 1e6).round() / 1e6;
        print_json(&AdviceJson { expected_turns, exact, best: args.roll.map(places) }, out)?;
    } else {
        writeln!(out, "{}\n", look::grid(&map))?;
        describe_position(&position, out)?;
        if let Some(total) = args.roll.filter(|_| !position.is_full()) {
            describe_roll(position, total, out)?;
        }
    }
    Ok(())
}

fn describe_position(position: &Position, out: &mut impl Write) -> io::Result<()> {
    if position.is_full() {
        return writeln!(out, "This garden is full.");
    }
    let Outlook { turns, exact } = bots::outlook(position);
    let figure = if exact { format!("{turns:.2}") } else { format!("an estimated {turns:.1}") };
    writeln!(out, "Best play fills this garden in {figure} turns on average.")?;
    let winners: Vec<String> =
        bots::winning_totals(position).iter().map(Total::to_string).collect();
    if !winners.is_empty() {
        writeln!(out, "Totals that fill it this turn: {}.", winners.join(", "))?;
    }
    Ok(())
}

fn describe_roll(mut position: Position, total: Total, out: &mut impl Write) -> io::Result<()> {
    let outcome = Outcome::of(total);
    writeln!(out, "\nA roll of {total} brings {outcome}.")?;
    if outcome == Outcome::Rabbit {
        return writeln!(out, "There is nothing to choose.");
    }
    let mut play = bots::best_play(&position, outcome.items()).into_iter().peekable();
    for (index, &item) in outcome.items().iter().enumerate() {
        match play.next_if(|&(planted, _)| planted == item) {
            Some((_, at)) => {
                let then = outcome.items().get(index + 1).copied();
                let reason = bots::reason_for(&position, item, then, at);
                writeln!(out, "Plant a {item} at {at}: it {reason}.")?;
                position = position.with(item, at);
            }
            None if position.is_full() => {}
            None => writeln!(out, "There is no room for a {item}.")?,
        }
    }
    Ok(())
}
