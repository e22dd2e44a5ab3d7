//! Asking for whatever the command line left open about the set-up.

use std::error::Error;

use super::{
    answers::Command,
    console::{Console, Stop},
};
use crate::{
    game::fresh_seed,
    options::GameOptions,
    rules::{BadRoster, GardenSize, Name, Roster, SeatRequest, Setup},
    terminal::Failure,
};

pub(super) fn settle(options: &GameOptions, console: &mut Console) -> Result<Setup, Stop> {
    Ok(Setup {
        size: options.size.map_or_else(|| ask_size(console), Ok)?,
        roster: options.roster.clone().map_or_else(|| ask_roster(console), Ok)?,
        seed: options.seed.unwrap_or_else(fresh_seed),
        real_dice: options.real_dice,
    })
}

fn ask_size(console: &mut Console) -> Result<GardenSize, Stop> {
    let (least, most, usual) = (GardenSize::MIN, GardenSize::MAX, GardenSize::default());
    let [least, most, usual_side] = [least, most, usual].map(GardenSize::side);
    let question = format!("How big are the gardens, {least} to {most}? (Enter for {usual_side})");
    ask_unless_quit(console, &question, |answer| {
        Ok(if answer.is_empty() { usual } else { answer.parse()? })
    })
}

fn ask_roster(console: &mut Console) -> Result<Roster, Stop> {
    let question = format!("How many gardeners, {} to {}?", Roster::FEWEST, Roster::MOST);
    let count = ask_unless_quit(console, &question, |answer| {
        let count = answer.parse().map_err(|_| "that is not a number of gardeners")?;
        Roster::check_count(count)?;
        Ok(count)
    })?;
    console.say("Name each gardener. For a computer, type bot easy, bot medium or bot hard.")?;
    let mut seats: Vec<SeatRequest> = Vec::new();
    for number in 1..=count {
        let question = format!("Name of gardener {number}?");
        seats.push(console.ask(&question, |answer| read_seat(answer, &seats))?);
    }
    Ok(Roster::seating(&seats).map_err(Failure::refused)?)
}

fn read_seat(answer: &str, earlier: &[SeatRequest]) -> Result<SeatRequest, Box<dyn Error>> {
    if let Some(Ok(level)) = answer.to_lowercase().strip_prefix("bot ").map(str::parse) {
        return Ok(SeatRequest::Bot(level));
    }
    let name: Name = answer.parse()?;
    let seat = SeatRequest::Person(name.clone());
    if earlier.contains(&seat) { Err(BadRoster::SameName(name).into()) } else { Ok(seat) }
}

/// Not for names, any of which may be somebody's.
fn ask_unless_quit<T>(
    console: &mut Console,
    question: &str,
    read: impl Fn(&str) -> Result<T, Box<dyn Error>>,
) -> Result<T, Stop> {
    let answer = console.ask(question, |answer| match Command::named(answer) {
        Some(Command::Quit) => Ok(None),
        _ => read(answer).map(Some),
    })?;
    answer.ok_or(Stop::Quit)
}
