//! Asking for whatever the command line left open about the set-up.

use super::{
    answers::Command,
    console::{Console, Stop},
};
use crate::{
    bots::{RabbitOdds, Steps},
    game::Table,
    options::{Asked, BadOptions, NewGame, WantedGame},
    plan::Plan,
    rules::{
        BadName, BadRoster, BadSize, Challenge, Entrant, GardenSize, Name, Roster, SeatRequest,
        Seating, Seed, Setup, typed_number,
    },
    terminal::Failure,
    words::{Cause, Words, say},
};

pub(super) fn complete(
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
    let plan: Plan = if game.has_seats() { game.plan.clone() } else { ask_plan(game, console)? };
    let seed: Seed = game.seed.unwrap_or_else(|| table.fresh_seed());
    Ok(plan
        .to_setup(seed, Steps::of, RabbitOdds::of)
        .map_err(|fault: BadRoster| Failure::because(&fault, console.words))?)
}

/// The answers are taken as if they had been options, so a computer is named only once the people are.
fn ask_plan(game: &NewGame, console: &mut Console) -> Result<Plan, Stop> {
    let words: &Words = console.words;
    let size: Option<GardenSize> = if game.has_garden { None } else { Some(ask_size(console)?) };
    let asked: Asked = Asked {
        size,
        team: game.plan.settings.team,
        seating: ask_seats(&game.plan, console)?,
        ..Asked::default()
    };
    let answered: NewGame =
        asked.new_game().map_err(|fault: BadOptions| Failure::because(&fault, words))?;
    Ok(game.over(answered.plan))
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

fn ask_seats(plan: &Plan, console: &mut Console) -> Result<Seating, Stop> {
    let words = console.words;
    let question = say!(words, "text-ask-count", fewest = plan.fewest_seats(), most = Roster::MOST);
    let count = ask_unless_quit(console, &question, |answer| {
        let count = typed_number(answer).map_err(|_| say!(words, "text-not-a-count"))?;
        Roster::check_count(count, plan.is_team()).map_err(|fault| fault.clause(words))?;
        Ok(count)
    })?;
    console.say(say!(words, "text-name-each"))?;
    let mut seats: Seating = Seating::default();
    for number in 1..=count {
        let question = say!(words, "text-ask-name", number = number);
        let read = |answer: &str| read_seat(answer, &seats).map_err(|fault| fault.clause(words));
        let seat: SeatRequest = console.ask(&question, read)?;
        seats.add_seat(seat);
    }
    Ok(seats)
}

fn read_seat(answer: &str, earlier: &Seating) -> Result<SeatRequest, BadName> {
    if let Some(Ok(level)) = answer.to_lowercase().strip_prefix("bot ").map(str::parse) {
        return Ok(SeatRequest::Bot(level));
    }
    let taken = earlier.seats().filter_map(|(seat, _)| seat.name());
    Name::typed(answer, taken).map(SeatRequest::Person)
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
