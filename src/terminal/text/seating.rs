//! Asking for whatever the command line left open about the set-up.

use super::{
    answers::Command,
    console::{Console, Stop},
};
use crate::{
    challenges::Challenge,
    game::Table,
    options::GameOptions,
    rules::{
        BadName, BadSize, Entrant, GardenSize, Name, Plot, Roster, SeatRequest, Setup, typed_number,
    },
    terminal::Failure,
    words::{Cause, say},
};

pub(super) fn settle(
    options: &GameOptions,
    table: &mut Table,
    console: &mut Console,
) -> Result<Setup, Stop> {
    if let Some((day, player)) = &options.daily {
        let anyone = || Entrant::person(Roster::spare_name(0, &[]));
        return Ok(Challenge::Daily(*day).setup(&player.clone().unwrap_or_else(anyone)));
    }
    Ok(Setup {
        plot: options.plot.map_or_else(|| ask_size(console).map(Plot::from), Ok)?,
        roster: options.roster.clone().map_or_else(|| ask_roster(console), Ok)?,
        seed: options.seed.unwrap_or_else(|| table.fresh_seed()),
        real_dice: options.real_dice,
        same_dice: false,
        advantages: options.advantages.clone(),
    })
}

fn ask_size(console: &mut Console) -> Result<GardenSize, Stop> {
    let words = console.words;
    let [least, most, usual] =
        [GardenSize::MIN, GardenSize::MAX, GardenSize::default()].map(GardenSize::side);
    let question = say!(words, "text-ask-size", least = least, most = most, usual = usual);
    ask_unless_quit(console, &question, |answer| match answer {
        "" => Ok(GardenSize::default()),
        _ => answer.parse().map_err(|fault: BadSize| fault.clause(words)),
    })
}

fn ask_roster(console: &mut Console) -> Result<Roster, Stop> {
    let words = console.words;
    let question = say!(words, "text-ask-count", fewest = Roster::FEWEST, most = Roster::MOST);
    let count = ask_unless_quit(console, &question, |answer| {
        let count = typed_number(answer).map_err(|_| say!(words, "text-not-a-count"))?;
        Roster::check_count(count).map_err(|fault| fault.clause(words))?;
        Ok(count)
    })?;
    console.say(say!(words, "text-name-each"))?;
    let mut seats: Vec<SeatRequest> = Vec::new();
    for number in 1..=count {
        let question = say!(words, "text-ask-name", number = number);
        let read = |answer: &str| read_seat(answer, &seats).map_err(|fault| fault.clause(words));
        seats.push(console.ask(&question, read)?);
    }
    Ok(Roster::seating(&seats).map_err(|fault| Failure::because(&fault, words))?)
}

fn read_seat(answer: &str, earlier: &[SeatRequest]) -> Result<SeatRequest, BadName> {
    if let Some(Ok(level)) = answer.to_lowercase().strip_prefix("bot ").map(str::parse) {
        return Ok(SeatRequest::Bot(level));
    }
    Name::typed(answer, earlier.iter().filter_map(SeatRequest::name)).map(SeatRequest::Person)
}

/// Not for names, any of which may be somebody's.
fn ask_unless_quit<T>(
    console: &mut Console,
    question: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<T, Stop> {
    let answer = console.ask(question, |answer| match Command::named(answer) {
        Some(Command::Quit) => Ok(None),
        _ => read(answer).map(Some),
    })?;
    answer.ok_or(Stop::Quit)
}
