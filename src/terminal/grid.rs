//! A garden as rows of letters, as wide apart as the terminal allows. Colour only repeats the letters.

use anstyle::{AnsiColor, Style};

use super::look::styled;
use crate::rules::{GardenMap, Item, Square};

/// The columns before a row's first letter.
const MARGIN: usize = "10 | ".len();
/// From one letter to the next. It is the only spacing that has room for two digits.
const WIDEST_PITCH: usize = 3;

/// The garden under its column numbers, with no line end after the last row. A pipe always gets
/// the widest spacing.
pub(super) fn grid(map: &GardenMap) -> String {
    let size: Option<(u16, u16)> = console::Term::stdout().size_checked();
    within(size.map_or(usize::MAX, |(_, width): (u16, u16)| width.into()), map)
}

/// A garden that is too wide even with no spaces comes in several parts, from left to right.
fn within(width: usize, map: &GardenMap) -> String {
    let columns: Vec<u8> = (0..map.size().side()).collect();
    let room: usize = width.saturating_sub(MARGIN).max(1);
    let pitch: usize = ((room - 1) / (columns.len() - 1)).clamp(1, WIDEST_PITCH);
    let parts: Vec<String> =
        columns.chunks(room).map(|columns: &[u8]| part(map, columns, pitch)).collect();
    parts.join("\n\n")
}

fn part(map: &GardenMap, columns: &[u8], pitch: usize) -> String {
    let gap: String = " ".repeat(pitch - 1);
    let mut lines: Vec<String> = heading(columns, pitch);
    for row in 0..map.size().side() {
        let squares: Vec<(char, Style)> =
            columns.iter().map(|&column: &u8| look_of(map, Square::new(row, column))).collect();
        // Like squares share one colour code, which keeps a large garden quick to print.
        let run = |alike: &[(char, Style)]| {
            let (letter, colour): (char, Style) = alike[0];
            styled(colour, format!("{letter}{gap}").repeat(alike.len()).trim_end()).to_string()
        };
        let runs: Vec<String> = squares.chunk_by(PartialEq::eq).map(run).collect();
        lines.push(format!("{row:>2} | {}", runs.join(&gap)));
    }
    lines.join("\n")
}

/// Where numbers would touch, their tens stand above their ones.
fn heading(columns: &[u8], pitch: usize) -> Vec<String> {
    let line = |label: fn(u8) -> String| {
        let others: String =
            columns[1..].iter().map(|&column: &u8| format!("{:>pitch$}", label(column))).collect();
        format!("   |{:>2}{others}", label(columns[0]))
    };
    if pitch == WIDEST_PITCH || columns.iter().all(|&column: &u8| column < 10) {
        return vec![line(|column: u8| column.to_string())];
    }
    let tens = |column: u8| if column < 10 { String::new() } else { (column / 10).to_string() };
    vec![line(tens), line(|column: u8| (column % 10).to_string())]
}

fn look_of(map: &GardenMap, square: Square) -> (char, Style) {
    let colour: Style = match map.on(square) {
        None if map.plot().is_pond(square) => AnsiColor::Blue.on_default(),
        None => Style::new(),
        Some(Item::Flower) => AnsiColor::Magenta.on_default(),
        Some(Item::Tree) => AnsiColor::Green.on_default(),
    };
    (map.letter_at(square), colour)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GardenSize;

    /// With flowers on its diagonal.
    fn drawn(side: i64, width: usize) -> String {
        let plot = GardenSize::try_from(side).unwrap().into();
        let map = GardenMap::from_fn(plot, |at| (at.row == at.column).then_some(Item::Flower));
        anstream::adapter::strip_str(&within(width, &map)).to_string()
    }

    #[test]
    fn a_garden_that_fits_keeps_its_spacing() {
        assert_eq!(drawn(3, 12), "   | 0  1  2\n 0 | f  -  -\n 1 | -  f  -\n 2 | -  -  f");
        assert_eq!(drawn(25, 80), drawn(25, usize::MAX));
    }

    #[test]
    fn every_garden_fits_with_each_square_under_its_number() {
        for (side, width) in (3..=64).flat_map(|side| [20, 40, 80, 200].map(|it| (side, it))) {
            let (text, mut flowers) = (drawn(side, width), 0);
            assert!(text.lines().all(|line| line.len() <= width), "{text}");
            assert!(width < 80 || !text.contains("\n\n"), "{text}");
            for part in text.split("\n\n") {
                let (heading, rows): (Vec<&str>, Vec<&str>) =
                    part.lines().partition(|line| line.starts_with("   |"));
                for (row, at) in
                    rows.iter().enumerate().filter_map(|(row, it)| Some((row, it.find('f')?)))
                {
                    let number = match heading[..] {
                        [tens, ones] => format!("{}{}", &tens[at..=at], &ones[at..=at]),
                        _ if row < 10 => heading[0][at..=at].to_owned(),
                        _ => heading[0][at - 1..=at].to_owned(),
                    };
                    assert_eq!(number.trim().parse(), Ok(row), "{text}");
                    flowers += 1;
                }
            }
            assert_eq!(flowers, side);
        }
    }
}
