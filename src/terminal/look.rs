//! How gardens and gardeners look in a terminal.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::grid::grid;
use crate::{
    game::GardenView,
    rules::{Ending, Entrant, GardenMap, Setup},
    words::{Words, say},
};

pub(super) const HEADING: Style = Style::new().bold();
pub(super) const GOOD_NEWS: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD_NEWS: Style = AnsiColor::Yellow.on_default();
pub(super) const QUIET: Style = Style::new().dimmed();

pub(super) fn styled(style: Style, text: impl Display) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{style}{text}{style:#}"))
}

/// The spaces that bring `text` to `width` columns, of which a Chinese character takes two.
pub(super) fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// A garden under its gardener's name and how far it has to go.
pub(super) fn labelled_grid(gardener: &Entrant, map: &GardenMap, words: &Words) -> String {
    let gardener = styled(HEADING, words.title(gardener)).to_string();
    let left = map.position().squares_left();
    let label = say!(words, "terminal-garden-label", gardener = gardener, left = left);
    format!("{label}\n{}", grid(map))
}

/// `None` in a race.
pub(super) fn rabbits_aim(setup: &Setup, words: &Words) -> Option<String> {
    Some(say!(words, "terminal-rabbits-aim", bites = setup.kind.bites()?.get()))
}

/// Who has a fence or seedlings, and who has a head start and what it is.
pub(super) fn advantages(setup: &Setup, words: &Words) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (seat, gardener) in setup.roster.seats() {
        let (name, advantage) = (gardener.name.as_str(), &setup.advantages[seat]);
        lines.extend(advantage.fence.then(|| say!(words, "text-twist-fence", name = name)));
        lines.extend(advantage.seedlings.then(|| say!(words, "text-twist-seedlings", name = name)));
        if !advantage.head_start.is_empty() {
            lines.push(say!(words, "text-twist-head-start", name = name));
            lines.push(grid(&GardenView::at_start(setup, seat).map()));
        }
    }
    lines
}

pub(super) fn ending(ending: Ending, setup: &Setup, rounds: usize, words: &Words) -> String {
    let sentence: String = match ending {
        Ending::Won(winner) => {
            let name: &str = setup.roster[winner.index()].name.as_str();
            say!(words, "terminal-victory", name = name, rounds = rounds)
        }
        Ending::TeamWon => say!(words, "told-team-won"),
        Ending::RabbitWon => say!(words, "told-rabbit-won"),
    };
    styled(GOOD_NEWS, sentence).to_string()
}
