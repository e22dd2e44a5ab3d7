//! `advise`: a position's value, and the best places for a roll.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::print_json;
use crate::{
    bots::{self, Outlook, Reason},
    rules::{BadMap, GardenMap, Item, Outcome, Position, Roster, Square, Total},
    terminal::{Failure, grid::grid, values::checked},
    words::{Cause, Words, item_key, outcome_key, say},
};

#[derive(Debug, Args)]
pub(crate) struct AdviseArgs {
    /// Rows with / between them: - is empty, f a flower, t part of a tree, o a pond, as in ---/-f-/---
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    garden: String,
    /// The garden has a fence, which keeps the rabbit out. The rivals have none
    #[arg(long)]
    fence: bool,
    /// The garden has seedlings: a tree with no room becomes a flower. The rivals have none
    #[arg(long)]
    seedlings: bool,
    /// A rival's garden, for the chance of winning; repeat it, in playing order
    #[arg(long = "rival", value_name = "ROWS", allow_hyphen_values = true)]
    rivals: Vec<String>,
    /// The total rolled, 2 to 12
    #[arg(long, value_name = "TOTAL", value_parser = checked::<Total>, allow_negative_numbers = true)]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

pub(crate) fn run(args: &AdviseArgs, words: &Words, out: &mut impl Write) -> Result<(), Failure> {
    // Not parsed by clap, because a bad garden is a refused position and not a wrong call.
    let map: GardenMap = args.garden.parse().map_err(|fault: BadMap| {
        Failure::Refused(say!(words, "advise-bad-garden", reason = fault.clause(words)))
    })?;
    let position: Position =
        bots::simplest(&map.position().fenced_if(args.fence).seedlings_if(args.seedlings));
    let gardens = [vec![position], read_rivals(&args.rivals, words)?].concat();
    let chance = (gardens.len() > 1).then(|| bots::chance_of_winning(&gardens));
    let exact = gardens.iter().all(bots::is_solvable);
    if args.json {
        let places = |total: Total| {
            let play = bots::best_play(&position, Outcome::of(total).items());
            play.into_iter().map(|(_, at)| at).collect()
        };
        let rounded = |figure: f64| (figure * 1e6).round() / 1e6;
        let (expected_turns, chance) =
            (rounded(bots::outlook(&position).turns), chance.map(rounded));
        print_json(
            &AdviceJson { expected_turns, exact, best: args.roll.map(places), chance },
            out,
        )?;
    } else {
        writeln!(out, "{}\n", grid(&map))?;
        describe_position(&position, words, out)?;
        if let Some(percent) = chance.filter(|_| !position.is_full()).map(|chance| 100.0 * chance) {
            let sentence = match exact {
                true => say!(words, "advise-chance-exact", percent = words.decimal(percent, 1)),
                false => say!(words, "advise-chance-estimate", percent = words.decimal(percent, 0)),
            };
            writeln!(out, "{sentence}")?;
        }
        if let Some(total) = args.roll.filter(|_| !position.is_full()) {
            describe_roll(position, total, words, out)?;
        }
    }
    Ok(())
}

fn read_rivals(rivals: &[String], words: &Words) -> Result<Vec<Position>, Failure> {
    let most = Roster::MOST - 1;
    if rivals.len() > most {
        return Err(Failure::WrongCall(say!(words, "advise-too-many-rivals", most = most)));
    }
    let refused = |fault: BadMap| {
        Failure::Refused(say!(words, "advise-bad-rival", reason = fault.clause(words)))
    };
    rivals.iter().map(|rows| Ok(rows.parse::<GardenMap>().map_err(refused)?.position())).collect()
}

fn describe_position(position: &Position, words: &Words, out: &mut impl Write) -> io::Result<()> {
    let value = match bots::outlook(position) {
        _ if position.is_full() => say!(words, "advise-full"),
        Outlook { turns, exact: true } => {
            say!(words, "advise-exact", turns = words.decimal(turns, 2))
        }
        Outlook { turns, .. } => say!(words, "advise-estimate", turns = words.decimal(turns, 1)),
    };
    writeln!(out, "{value}")?;
    let winners = bots::winning_totals(position);
    if !winners.is_empty() {
        writeln!(out, "{}", say!(words, "advise-winning-totals", totals = words.all_of(winners)))?;
    }
    Ok(())
}

fn describe_roll(
    mut position: Position,
    total: Total,
    words: &Words,
    out: &mut impl Write,
) -> io::Result<()> {
    let outcome = Outcome::of(total);
    let roll = say!(words, "advise-roll", total = total.get(), outcome = outcome_key(outcome));
    writeln!(out, "\n{roll}")?;
    if outcome == Outcome::Rabbit {
        return writeln!(out, "{}", say!(words, "advise-no-choice"));
    }
    let mut play = bots::best_play(&position, outcome.items()).into_iter();
    for (index, &item) in outcome.items().iter().enumerate() {
        match position.planted_as(item).and_then(|_| play.next()) {
            Some((planted, at)) => {
                if planted != item {
                    writeln!(out, "{}", say!(words, "told-became-flower"))?;
                }
                let then = outcome.items().get(index + 1).copied();
                let reason = bots::reason_for(&position, planted, then, at);
                writeln!(out, "{}", planting(planted, at, reason, words))?;
                position = position.with(planted, at);
            }
            None if position.is_full() => {}
            None => writeln!(out, "{}", say!(words, "no-room", item = item_key(item)))?,
        }
    }
    Ok(())
}

fn planting(item: Item, at: Square, reason: Option<Reason>, words: &Words) -> String {
    let (item, at) = (item_key(item), at.to_string());
    match reason.map(|reason| reason.clause(words)) {
        Some(reason) => say!(words, "advise-plant", item = item, at = at, reason = reason),
        None => say!(words, "advise-plant-bare", item = item, at = at),
    }
}
