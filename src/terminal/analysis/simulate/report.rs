//! A simulation's result, for people and for scripts.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use serde::Serialize;

use super::tally::Tally;
use crate::{
    rules::{Bites, Entrant, Seat, Seed, Setup},
    terminal::look::{self, HEADING, padding, styled},
    words::{Words, say},
};

const MOST_BARS: u32 = 20;
const LONGEST_BAR: u64 = 40;

#[derive(Serialize)]
struct SeriesJson {
    games: u32,
    wins: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team_wins: Option<u32>,
    /// The bite at which the rabbit wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    bites: Option<u16>,
    mean_rounds: f64,
    seed: Seed,
}

pub(super) fn json(setup: &Setup, tally: &Tally) -> impl Serialize + use<> {
    let wins = Seat::all(setup.roster.len()).map(|seat| tally.wins(seat)).collect();
    SeriesJson {
        games: tally.games(),
        wins,
        team_wins: setup.is_team().then_some(tally.team_wins),
        bites: setup.kind.bites().map(Bites::get),
        mean_rounds: tally.mean_rounds(),
        seed: setup.seed,
    }
}

pub(super) fn describe(
    setup: &Setup,
    tally: &Tally,
    words: &Words,
    out: &mut impl Write,
) -> io::Result<()> {
    let (games, size, seed) = (tally.games(), setup.size().to_string(), setup.seed.to_string());
    writeln!(out, "{}", say!(words, "simulate-heading", games = games, size = size, seed = seed))?;
    if setup.plot.has_ponds() {
        writeln!(out, "{}", say!(words, "simulate-garden", rows = setup.plot.to_string()))?;
    }
    if setup.is_team() {
        let gardeners: String = words.list(setup.roster.iter().map(|it: &Entrant| words.title(it)));
        writeln!(out, "{}", say!(words, "simulate-team", gardeners = gardeners))?;
    }
    for line in look::rabbits_aim(setup, words).into_iter().chain(look::advantages(setup, words)) {
        writeln!(out, "{line}")?;
    }
    writeln!(out)?;
    let heading = row([
        if setup.is_team() { String::new() } else { say!(words, "simulate-column-gardener") },
        say!(words, "simulate-column-wins"),
        say!(words, "simulate-column-rate"),
        say!(words, "simulate-column-interval"),
    ]);
    writeln!(out, "{}", styled(HEADING, heading))?;
    let percent = |rate: f64| words.decimal(100.0 * rate, 1);
    for (winner, wins) in winners(setup, tally, words) {
        let [low, high] = tally.win_interval(wins).map(percent);
        let cells = [
            winner,
            wins.to_string(),
            say!(words, "percent", percent = percent(tally.win_rate(wins))),
            say!(words, "simulate-interval", low = low, high = high),
        ];
        writeln!(out, "{}", row(cells))?;
    }
    let rounds = words.decimal(tally.mean_rounds(), 2);
    writeln!(out, "\n{}\n", say!(words, "simulate-mean", rounds = rounds))?;
    draw_histogram(tally, words, out)
}

/// Whoever could win, with how often they did.
fn winners(setup: &Setup, tally: &Tally, words: &Words) -> Vec<(String, u32)> {
    if setup.is_team() {
        return vec![
            (say!(words, "simulate-row-team"), tally.team_wins),
            (say!(words, "simulate-row-rabbit"), tally.games() - tally.team_wins),
        ];
    }
    let row = |(seat, gardener): (Seat, &Entrant)| (words.title(gardener), tally.wins(seat));
    setup.roster.seats().map(row).collect()
}

fn row([gardener, wins, rate, interval]: [String; 4]) -> String {
    let [first, second, third] =
        [(&gardener, 20), (&wins, 10), (&rate, 7)].map(|(text, width)| padding(text, width));
    format!("{gardener}{first} {second}{wins} {third}{rate}   {interval}")
}

fn draw_histogram(tally: &Tally, words: &Words, out: &mut impl Write) -> io::Result<()> {
    let (rounds, games) =
        (say!(words, "simulate-column-rounds"), say!(words, "simulate-column-games"));
    let heading = format!("{}{rounds} {}{games}", padding(&rounds, 9), padding(&games, 10));
    writeln!(out, "{}", styled(HEADING, heading))?;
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
