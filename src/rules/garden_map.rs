//! A garden as text: `-` is empty, `f` a flower, `t` part of a tree and `o` a pond.

use std::{fmt, str::FromStr};

use super::{BadPlot, GardenSize, Item, Plot, Position, Square};

const POND: char = 'o';

/// What is on each square. It prints and parses as rows separated by `/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GardenMap {
    plot: Plot,
    squares: Vec<Option<Item>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadMap {
    /// With the number of rows.
    Size(usize),
    Ragged {
        row: usize,
        found: usize,
        rows: usize,
    },
    Letter(char),
    Plot(BadPlot),
    /// Where only soil and ponds are wanted.
    Planted,
}

impl GardenMap {
    pub(crate) fn from_fn(plot: Plot, on: impl FnMut(Square) -> Option<Item>) -> Self {
        Self { plot, squares: plot.size().squares().map(on).collect() }
    }

    pub(crate) fn plot(&self) -> &Plot {
        &self.plot
    }

    pub(crate) fn size(&self) -> GardenSize {
        self.plot.size()
    }

    pub(crate) fn on(&self, square: Square) -> Option<Item> {
        self.squares[self.size().index_of(square)]
    }

    pub(crate) fn position(&self) -> Position {
        let mut position = Position::empty(self.plot);
        let planted = self.size().squares().filter(|&square| self.on(square).is_some());
        for square in planted {
            position.fill(square);
        }
        position
    }

    pub(crate) fn letter_at(&self, square: Square) -> char {
        if self.plot.is_pond(square) { POND } else { letter_of(self.on(square)) }
    }
}

fn letter_of(content: Option<Item>) -> char {
    match content {
        None => '-',
        Some(Item::Flower) => 'f',
        Some(Item::Tree) => 't',
    }
}

fn content_of(letter: char) -> Result<Option<Item>, BadMap> {
    let small = letter.to_ascii_lowercase();
    [None, Some(Item::Flower), Some(Item::Tree)]
        .into_iter()
        .find(|&content| letter_of(content) == small || small == POND)
        .ok_or(BadMap::Letter(letter))
}

impl FromStr for GardenMap {
    type Err = BadMap;

    fn from_str(text: &str) -> Result<Self, BadMap> {
        let lines = text.trim().trim_end_matches('/').split('/');
        let rows = lines.clone().count();
        let size = GardenSize::try_from(rows as i64).map_err(|_| BadMap::Size(rows))?;
        let mut squares: Vec<Option<Item>> = Vec::with_capacity(size.area());
        let mut are_ponds: Vec<bool> = Vec::with_capacity(size.area());
        for (row, line) in lines.enumerate() {
            for letter in line.chars().filter(|letter| !letter.is_whitespace()) {
                squares.push(content_of(letter)?);
                are_ponds.push(letter.eq_ignore_ascii_case(&POND));
            }
            let found = squares.len() - row * rows;
            if found != rows {
                return Err(BadMap::Ragged { row, found, rows });
            }
        }
        let ponds = size.squares().filter(|&square| are_ponds[size.index_of(square)]);
        Ok(Self { plot: Plot::new(size, ponds).map_err(BadMap::Plot)?, squares })
    }
}

impl fmt::Display for GardenMap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().squares().try_for_each(|square| {
            let begins_a_row = square.column == 0 && square.row > 0;
            write!(out, "{}{}", if begins_a_row { "/" } else { "" }, self.letter_at(square))
        })
    }
}

impl FromStr for Plot {
    type Err = BadMap;

    fn from_str(text: &str) -> Result<Self, BadMap> {
        let GardenMap { plot, squares } = text.parse()?;
        squares.iter().all(Option::is_none).then_some(plot).ok_or(BadMap::Planted)
    }
}

impl fmt::Display for Plot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        GardenMap::from_fn(*self, |_| None).fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_and_spaces_read_as_the_clean_form() {
        let map: GardenMap = " T t - / ttO / --F/\r\n".parse().unwrap();
        assert_eq!(map.to_string(), "tt-/tto/--f");
    }

    #[test]
    fn a_malformed_map_names_its_fault() {
        let fault = |text: &str| text.parse::<GardenMap>().unwrap_err();
        assert_eq!(fault("--/--"), BadMap::Size(2));
        assert_eq!(fault("---/--/---"), BadMap::Ragged { row: 1, found: 2, rows: 3 });
        assert_eq!(fault("---/-x-/---"), BadMap::Letter('x'));
        assert_eq!(fault("ooo/ooo/-f-"), BadMap::Plot(BadPlot::TooLittleSoil(3)));
        assert_eq!("o--/-f-/---".parse::<Plot>(), Err(BadMap::Planted));
    }
}
