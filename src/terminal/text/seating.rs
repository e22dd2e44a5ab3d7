//! Asking for whatever the command line left open about the set-up.

use super::{
    answers::Command,
    console::{Console, Stop},
};
use crate::{
    bots::Steps,
    game::Table,
    options::{GameOptions, NewGame, WantedGame},
    plan::{Plan, PlannedSeat},
    rules::{
        AdvantageRequest, BadName, BadRoster, BadSize, Challenge, Entrant, GardenSize, Name, Plot,
        Roster, SeatRequest, Seed, Setup, typed_number,
    },
    terminal::Failure,
    words::{Cause, say},
};

pub(super) fn settle(
    wanted: &WantedGame,
    table: &mut Table,
    console: &mut Console,
) -> Result<Setup, Stop> {
    let game: &NewGame = match wanted {
        WantedGame::New(game) => game,
        WantedGame::Daily(day, player) => {
            let anyone = || Entrant::person(Roster::spare_name(0, &[]));
            return Ok(Challenge::Daily(*day)
                .setup(&player.clone().unwrap_or_else(anyone), &console.words.nancy()));
        }
        WantedGame::Resume(_) | WantedGame::Join(_) => unreachable!("they need no set-up"),
    };
    let mut plan: Plan = game.plan.clone();
    if !game.has_garden {
        plan.settings.size = ask_size(console)?;
    }
    if !game.has_seats() {
        let seat =
            |entrant: &Entrant| PlannedSeat::named(entrant.clone(), AdvantageRequest::default());
        plan.seats = ask_roster(console)?.iter().map(seat).collect();
    }
    let seed: Seed = game.seed.unwrap_or_else(|| table.fresh_seed());
    Ok(plan
        .to_setup(seed, Steps::of)
        .map_err(|fault: BadRoster| Failure::because(&fault, console.words))?)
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
