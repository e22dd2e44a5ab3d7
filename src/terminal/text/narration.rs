//! Printing the game as it is told.

use std::io;

use super::console::Console;
use crate::{
    album::Stars,
    bots,
    game::{Fact, Plant, Told, TurnLog},
    rules::{Challenge, Ending, GardenMap, Seat, Setup, Total},
    terminal::{
        grid::grid,
        look::{self, BAD_NEWS, GOOD_NEWS, HEADING, QUIET, styled},
    },
    words::{Manner, say},
};

/// `told` has been told the fact already.
pub(super) fn tell(fact: &Fact, told: &Told, console: &mut Console) -> io::Result<()> {
    let Some(sentence) = console.words.narrate(fact, told, Manner::Typed) else { return Ok(()) };
    match fact {
        Fact::RolledOff(_) => {
            heading(say!(console.words, "text-who-goes-first"), console)?;
            console.say(sentence)
        }
        Fact::NoRoom { .. } | Fact::TurnLost { .. } | Fact::Eaten { .. } => {
            console.say(styled(BAD_NEWS, sentence))
        }
        _ => console.say(sentence),
    }
}

/// Nothing, for the handout's game.
pub(super) fn twists(setup: &Setup, console: &mut Console) -> io::Result<()> {
    let words = console.words;
    let ponds = setup.plot.has_ponds().then(|| say!(words, "text-twist-ponds"));
    let same_dice = setup.same_dice.then(|| say!(words, "text-twist-same-dice"));
    let of_the_game: [Option<String>; 3] = [look::rabbits_aim(setup, words), ponds, same_dice];
    for line in of_the_game.into_iter().flatten().chain(look::advantages(setup, words)) {
        console.say(line)?;
    }
    Ok(())
}

pub(super) fn turn_heading(told: &Told, console: &mut Console) -> io::Result<()> {
    let gardener = console.words.title(told.gardener(told.seat));
    let text = say!(console.words, "text-turn-heading", round = told.round, gardener = gardener);
    heading(text, console)?;
    rabbits_count(told, console)
}

/// Nothing, in a race.
fn rabbits_count(told: &Told, console: &mut Console) -> io::Result<()> {
    let Some(bites) = told.setup.kind.bites() else { return Ok(()) };
    console.say(say!(console.words, "text-bites", eaten = told.bites.len(), bites = bites.get()))
}

pub(super) fn chance_to_win(told: &Told, console: &mut Console) -> io::Result<()> {
    let totals: Vec<Total> = bots::totals_that_win(told);
    if totals.is_empty() {
        return Ok(());
    }
    let totals = console.words.any_of(totals);
    console.say(styled(GOOD_NEWS, say!(console.words, "text-would-win", totals = totals)))
}

/// `host`'s garden, under its gardener's name unless that is the `roller`.
pub(super) fn garden(
    told: &Told,
    host: Seat,
    roller: Seat,
    console: &mut Console,
) -> io::Result<()> {
    let map: GardenMap = told.garden(host).map();
    console.say(if host == roller {
        grid(&map)
    } else {
        look::labelled_grid(told.gardener(host), &map, console.words)
    })
}

/// Each garden that `turn` was played in, which in a race is always the roller's.
pub(super) fn gardens_after(turn: &TurnLog, told: &Told, console: &mut Console) -> io::Result<()> {
    let was_played_in = |&host: &Seat| match turn.meal {
        Some(_) => host == turn.raided,
        None if host == turn.seat => turn.gifts.is_empty() || !turn.planted.is_empty(),
        None => turn.gifts.iter().any(|&(to, _): &(Seat, Plant)| to == host),
    };
    for host in told.seats().filter(was_played_in) {
        garden(told, host, turn.seat, console)?;
    }
    Ok(())
}

pub(super) fn all_gardens(told: &Told, console: &mut Console) -> io::Result<()> {
    for seat in told.seats() {
        let grid =
            look::labelled_grid(told.gardener(seat), &told.garden(seat).map(), console.words);
        console.say(format_args!("\n{grid}"))?;
    }
    Ok(())
}

pub(super) fn results(told: &Told, ending: Ending, console: &mut Console) -> io::Result<()> {
    let words = console.words;
    heading(say!(words, "text-results"), console)?;
    all_gardens(told, console)?;
    let sentence: String = look::ending(ending, &told.setup, told.round as usize, words);
    console.say(format_args!("\n{sentence}"))?;
    rabbits_count(told, console)?;
    console.say(styled(QUIET, say!(words, "text-seed", seed = told.setup.seed.to_string())))
}

/// The lines to paste into a chat, after the garden of a day.
pub(super) fn daily_report(told: &Told, was_helped: bool, console: &mut Console) -> io::Result<()> {
    let Some(Challenge::Daily(day)) = told.setup.kind.challenge() else {
        return Ok(());
    };
    let report = console.words.daily_report(day, told, Stars::earned(told, was_helped), 0);
    console.say(format_args!("\n{report}"))
}

fn heading(text: String, console: &mut Console) -> io::Result<()> {
    console.say(format_args!("\n{}", styled(HEADING, text)))
}
