//! A simulation's result, for people and for scripts.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use serde::Serialize;

use super::tally::Tally;
use crate::{
    rules::{Seat, Seed, Setup, counted},
    terminal::look::{self, HEADING, styled},
};

const MOST_BARS: u32 = 20;
const LONGEST_BAR: u64 = 40;

#[derive(Serialize)]
struct SeriesJson {
    games: u32,
    wins: Vec<u32>,
    mean_rounds: f64,
    seed: Seed,
}

pub(super) fn json(setup: &Setup, tally: &Tally) -> impl Serialize + use<> {
    let wins = Seat::all(setup.roster.len()).map(|seat| tally.wins(seat)).collect();
    SeriesJson { games: tally.games(), wins, mean_rounds: tally.mean_rounds(), seed: setup.seed }
}

pub(super) fn describe(setup: &Setup, tally: &Tally, out: &mut impl Write) -> io::Result<()> {
    let games = counted(tally.games() as usize, "game");
    writeln!(out, "{games} on {} gardens, seed {}.\n", setup.size, setup.seed)?;
    let heading = format!("{:20} {:>10} {:>7}   95% interval", "Gardener", "Wins", "Rate");
    writeln!(out, "{}", styled(HEADING, heading))?;
    for (seat, gardener) in setup.roster.seats() {
        let (title, wins, rate) =
            (look::title(gardener), tally.wins(seat), 100.0 * tally.win_rate(seat));
        let [low, high] = tally.win_interval(seat).map(|rate| 100.0 * rate);
        writeln!(out, "{title:20} {wins:>10} {rate:>6.1}%   {low:.1}% to {high:.1}%")?;
    }
    writeln!(out, "\nA game takes {:.2} rounds on average.\n", tally.mean_rounds())?;
    draw_histogram(tally, out)
}

fn draw_histogram(tally: &Tally, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", styled(HEADING, format!("{:>9} {:>10}", "Rounds", "Games")))?;
    let bars = bars(tally);
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);
    for (rounds, games) in bars {
        let label = match rounds.into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        let bar = "#".repeat((games * LONGEST_BAR).div_ceil(most) as usize);
        writeln!(out, "{}", format!("{label:>9} {games:>10} {bar}").trim_end())?;
    }
    Ok(())
}

/// Equal spans of rounds from the shortest game to the longest, with the games in each.
fn bars(tally: &Tally) -> Vec<(RangeInclusive<u32>, u64)> {
    let lengths = &tally.lengths;
    let (Some(&shortest), Some(&longest)) = (lengths.keys().min(), lengths.keys().max()) else {
        return Vec::new();
    };
    let span = (longest - shortest + 1).div_ceil(MOST_BARS);
    let bar = |first: u32| {
        let rounds = first..=first + span - 1;
        (rounds.clone(), lengths.range(rounds).map(|(_, &games)| u64::from(games)).sum())
    };
    (shortest..=longest).step_by(span as usize).map(bar).collect()
}
