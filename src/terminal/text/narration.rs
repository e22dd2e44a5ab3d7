//! The game's facts as sentences.

use std::io;

use super::console::Console;
use crate::{
    bots,
    game::{Fact, Game, RollOff},
    rules::{Dice, Item, Outcome, Seat, any_of, counted, roll_off},
    terminal::look::{self, BAD_NEWS, GOOD_NEWS, HEADING, QUIET, styled},
};

pub(super) fn tell(facts: &[Fact], game: &Game, console: &mut Console) -> io::Result<()> {
    let mut sentences = facts.iter().filter_map(|fact| sentence(fact, game));
    sentences.try_for_each(|sentence| console.say(sentence))
}

fn sentence(fact: &Fact, game: &Game) -> Option<String> {
    let name = |seat: Seat| &game.gardener(seat).name;
    let bad_news = |text: String| styled(BAD_NEWS, text).to_string();
    Some(match *fact {
        Fact::Began(_) | Fact::TurnBegan { .. } | Fact::Won { .. } => return None,
        Fact::RolledOff(ref result) => roll_off_story(result, game),
        Fact::Rolled { seat, dice } => {
            format!("{} rolls {dice}: {}.", name(seat), Outcome::of(dice.total()))
        }
        Fact::Offered { item, places, .. } => {
            format!("A {item} fits in {}.", counted(places, "place"))
        }
        Fact::NoRoom { item, .. } => {
            bad_news(format!("A {item} fits in 0 places: there is no room, so it is lost."))
        }
        Fact::TurnLost { seat } => bad_news(format!("{} loses this turn.", name(seat))),
        Fact::Planted { seat, item, at } => format!("{} plants a {item} at {at}.", name(seat)),
        Fact::Eaten { item: Item::Flower, at, .. } => {
            bad_news(format!("The rabbit eats the flower at {at}."))
        }
        Fact::Eaten { item: Item::Tree, at, .. } => {
            bad_news(format!("The rabbit eats part of a tree at {at}."))
        }
        Fact::NothingToEat { .. } => "The rabbit finds nothing to eat.".to_owned(),
    })
}

fn roll_off_story(result: &RollOff, game: &Game) -> String {
    let name = |seat: Seat| &game.gardener(seat).name;
    let rolled = |(seat, dice): (Seat, Dice)| format!("{} rolled a {}", name(seat), dice.total());
    let mut lines = vec![format!("\n{}", styled(HEADING, "Who goes first?"))];
    for attempt in &result.first_failures {
        lines.extend(roll_off::by_seat(attempt).map(rolled));
        lines.extend(roll_off::repeated(attempt).map(|seat| {
            let total = attempt[seat.index()].total();
            format!("We will start over as {total} was rolled by {} as well.", name(seat))
        }));
    }
    if result.restarts as usize > result.first_failures.len() {
        lines.push(format!("And so on: {} restarts in all, until at last...", result.restarts));
    }
    lines.extend(roll_off::by_seat(&result.dice).map(rolled));
    lines.push(format!("{} goes first.", name(result.starter())));
    lines.join("\n")
}

pub(super) fn turn_heading(game: &Game, console: &mut Console) -> io::Result<()> {
    let turn = game.turn();
    let heading = format!("Round {}: {}", turn.round, look::title(game.gardener(turn.seat)));
    console.say(format_args!("\n{}", styled(HEADING, heading)))
}

pub(super) fn chance_to_win(game: &Game, console: &mut Console) -> io::Result<()> {
    let totals = bots::winning_totals(game.position(game.turn().seat));
    if totals.is_empty() {
        return Ok(());
    }
    console.say(styled(GOOD_NEWS, format_args!("A total of {} would win.", any_of(totals))))
}

pub(super) fn all_gardens(game: &Game, console: &mut Console) -> io::Result<()> {
    game.seats().try_for_each(|seat| {
        console.say(format_args!("\n{}", look::labelled_grid(game.gardener(seat), &game.map(seat))))
    })
}

pub(super) fn results(game: &Game, winner: Seat, console: &mut Console) -> io::Result<()> {
    console.say(format_args!("\n{}", styled(HEADING, "Final results")))?;
    all_gardens(game, console)?;
    let victory = look::victory(&game.gardener(winner).name, game.turn().round as usize);
    console.say(format_args!("\n{victory}"))?;
    console.say(styled(QUIET, format_args!("The seed of this game was {}.", game.seed())))
}
