//! The banner, the rules and the help.

use std::io;

use unicode_width::UnicodeWidthStr;

use super::console::Console;
use crate::{
    rules::Outcome,
    terminal::look::{GOOD_NEWS, padding, styled},
    words::{outcome_key, say},
};

pub(super) fn banner(console: &mut Console) -> io::Result<()> {
    let title = say!(console.words, "text-title");
    let (gap, ground) = (" ".repeat(title.width()), "_".repeat(title.width()));
    let banner = format!(
        r"
   \|/   @   \|/    {gap}   (\_/)
  --*--  |  --*--   {title}   (o.o)
 ___|___\|/___|_____{ground}__(> <)_"
    );
    console.say(styled(GOOD_NEWS, banner))
}

pub(super) fn rules(is_team: bool, console: &mut Console) -> io::Result<()> {
    let words = console.words;
    let (aim, detail): (String, String) = if is_team {
        (say!(words, "text-team-aim"), say!(words, "text-team-detail"))
    } else {
        (say!(words, "text-rules-aim"), say!(words, "text-rules-detail"))
    };
    console.say(format_args!("\n{aim}\n"))?;
    let totals = Outcome::ALL.map(|outcome| words.any_of(outcome.totals()));
    let column = totals.iter().map(|text| text.width() + 2).max().unwrap_or_default();
    for (outcome, totals) in Outcome::ALL.into_iter().zip(totals) {
        let gives = say!(words, "text-rules-outcome", outcome = outcome_key(outcome));
        console.say(format_args!("  {totals}{}{gives}", padding(&totals, column)))?;
    }
    console.say(format_args!("\n{detail}\n"))
}

pub(super) fn help(is_team: bool, console: &mut Console) -> io::Result<()> {
    rules(is_team, console)?;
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
