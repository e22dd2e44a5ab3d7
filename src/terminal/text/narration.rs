//! Printing the game as it is told.

use std::io;

use super::console::Console;
use crate::{
    album::Stars,
    bots,
    game::{Fact, Told},
    rules::{Challenge, Ending, Seat, Setup},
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
    for line in ponds.into_iter().chain(same_dice).chain(look::advantages(setup, words)) {
        console.say(line)?;
    }
    Ok(())
}

pub(super) fn turn_heading(told: &Told, console: &mut Console) -> io::Result<()> {
    let gardener = console.words.title(told.gardener(told.seat));
    let text = say!(console.words, "text-turn-heading", round = told.round, gardener = gardener);
    heading(text, console)
}

pub(super) fn chance_to_win(told: &Told, console: &mut Console) -> io::Result<()> {
    let totals = bots::winning_totals(&told.garden(told.seat).position);
    if totals.is_empty() {
        return Ok(());
    }
    let totals = console.words.any_of(totals);
    console.say(styled(GOOD_NEWS, say!(console.words, "text-would-win", totals = totals)))
}

pub(super) fn garden(told: &Told, seat: Seat, console: &mut Console) -> io::Result<()> {
    console.say(grid(&told.garden(seat).map()))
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
