//! The banner, the rules and the help.

use std::io;

use super::console::Console;
use crate::{
    rules::Outcome,
    terminal::look::{GOOD_NEWS, styled},
    words::{outcome_key, say},
};

pub(super) fn banner(console: &mut Console) -> io::Result<()> {
    let title = say!(console.words, "text-title");
    let banner = format!(
        r"
   \|/   @   \|/                           (\_/)
  --*--  |  --*--   {title:^20}   (o.o)
 ___|___\|/___|___________________________(> <)_"
    );
    console.say(styled(GOOD_NEWS, banner))
}

pub(super) fn rules(console: &mut Console) -> io::Result<()> {
    let words = console.words;
    console.say(format_args!("\n{}\n", say!(words, "text-rules-aim")))?;
    for outcome in Outcome::ALL {
        let gives = say!(words, "text-rules-outcome", outcome = outcome_key(outcome));
        console.say(format_args!("  {:<12}{gives}", words.any_of(outcome.totals())))?;
    }
    console.say(format_args!("\n{}\n", say!(words, "text-rules-detail")))
}

pub(super) fn help(console: &mut Console) -> io::Result<()> {
    rules(console)?;
    let words = console.words;
    for (command, effect) in [
        ("hint", say!(words, "text-help-hint")),
        ("gardens", say!(words, "text-help-gardens")),
        ("undo", say!(words, "text-help-undo")),
        ("redo", say!(words, "text-help-redo")),
        ("correct", say!(words, "text-help-correct")),
        ("quit", say!(words, "text-help-quit")),
    ] {
        console.say(format_args!("  {command:<10}{effect}"))?;
    }
    console.say("")
}
