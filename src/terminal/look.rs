//! How gardens and gardeners look in a terminal. Colour only repeats what the letters say.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::{
    game::GardenView,
    rules::{Entrant, GardenMap, Item, Name, Setup, Square},
    words::{Words, say},
};

pub(super) const HEADING: Style = Style::new().bold();
pub(super) const GOOD_NEWS: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD_NEWS: Style = AnsiColor::Yellow.on_default();
pub(super) const QUIET: Style = Style::new().dimmed();

const GAP: &str = "  ";

pub(super) fn styled(style: Style, text: impl Display) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{style}{text}{style:#}"))
}

/// The spaces that bring `text` to `width` columns, of which a Chinese character takes two.
pub(super) fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// The garden under its column numbers, with no line end after the last row.
pub(super) fn grid(map: &GardenMap) -> String {
    let indices = 0..map.size().side();
    let numbers: Vec<String> = indices.clone().map(|column| format!("{column:>2}")).collect();
    let mut lines = vec![format!("   |{}", numbers.join(" "))];
    lines.extend(indices.clone().map(|row| {
        let square = |at: Square| (map.letter_at(at), colour(map, at));
        let squares: Vec<(char, Style)> =
            indices.clone().map(|column| square(Square::new(row, column))).collect();
        let runs: Vec<String> = squares.chunk_by(PartialEq::eq).map(run_of_squares).collect();
        format!("{row:>2} | {}", runs.join(GAP))
    }));
    lines.join("\n")
}

/// Like squares share one colour code, which keeps a large garden quick to print.
fn run_of_squares(run: &[(char, Style)]) -> String {
    let (letter, colour) = run[0];
    let letters = format!("{letter}{GAP}").repeat(run.len());
    styled(colour, letters.trim_end()).to_string()
}

fn colour(map: &GardenMap, square: Square) -> Style {
    match map.on(square) {
        None if map.plot().is_pond(square) => AnsiColor::Blue.on_default(),
        None => Style::new(),
        Some(Item::Flower) => AnsiColor::Magenta.on_default(),
        Some(Item::Tree) => AnsiColor::Green.on_default(),
    }
}

/// A garden under its gardener's name and how far it has to go.
pub(super) fn labelled_grid(gardener: &Entrant, map: &GardenMap, words: &Words) -> String {
    let gardener = styled(HEADING, words.title(gardener)).to_string();
    let left = map.position().squares_left();
    let label = say!(words, "terminal-garden-label", gardener = gardener, left = left);
    format!("{label}\n{}", grid(map))
}

/// Who has a fence, and who has a head start and what it is.
pub(super) fn advantages(setup: &Setup, words: &Words) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (seat, gardener) in setup.roster.seats() {
        let (name, advantage) = (gardener.name.as_str(), &setup.advantages[seat]);
        lines.extend(advantage.fence.then(|| say!(words, "text-twist-fence", name = name)));
        if !advantage.head_start.is_empty() {
            lines.push(say!(words, "text-twist-head-start", name = name));
            lines.push(grid(&GardenView::at_start(setup, seat).map()));
        }
    }
    lines
}

pub(super) fn victory(winner: &Name, rounds: usize, words: &Words) -> String {
    let victory = say!(words, "terminal-victory", name = winner.as_str(), rounds = rounds);
    styled(GOOD_NEWS, victory).to_string()
}
