//! The banner, the rules and the help.

use std::io;

use super::console::Console;
use crate::{
    rules::{Outcome, any_of},
    terminal::look::{GOOD_NEWS, styled},
};

const BANNER: &str = r"
   \|/   @   \|/                           (\_/)
  --*--  |  --*--   Crazy Nancy's Garden   (o.o)
 ___|___\|/___|___________________________(> <)_";

pub(super) fn banner(console: &mut Console) -> io::Result<()> {
    console.say(styled(GOOD_NEWS, BANNER))
}

pub(super) fn rules(console: &mut Console) -> io::Result<()> {
    console.say(
        "
Be the first to fill your garden. A flower (f) takes one square, and a tree (t)
takes a 2 x 2 block. On your turn, the total of two dice says what you get:
",
    )?;
    for outcome in Outcome::ALL {
        console.say(format_args!("  {:<12}{outcome}", any_of(outcome.totals())))?;
    }
    console.say(
        "
The rabbit eats one planted square of your garden. Whatever fits must be
planted, and whatever fits nowhere is lost. Name a square by its row and then
its column, such as 0 1, and a tree by its top-left square.
During the game, type help to see what else you can ask for.
",
    )
}

pub(super) fn help(console: &mut Console) -> io::Result<()> {
    rules(console)?;
    console.say(
        "  hint      suggests a place, and says why
  gardens   shows everyone's garden
  undo      takes back the latest planting by a person
  correct   takes back a mistyped roll of real dice
  quit      stops, and says how to go on later
",
    )
}
