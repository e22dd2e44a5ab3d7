//! A garden as text: `-` is empty, `f` a flower, `t` part of a tree.

use std::{fmt, str::FromStr};

use super::{GardenSize, Item, Position, Square};

/// What is on each square. It prints and parses as rows separated by `/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GardenMap {
    size: GardenSize,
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
}

impl GardenMap {
    pub(crate) fn from_fn(size: GardenSize, on: impl FnMut(Square) -> Option<Item>) -> Self {
        Self { size, squares: size.squares().map(on).collect() }
    }

    pub(crate) fn size(&self) -> GardenSize {
        self.size
    }

    pub(crate) fn on(&self, square: Square) -> Option<Item> {
        self.squares[self.size.index_of(square)]
    }

    pub(crate) fn position(&self) -> Position {
        let mut position = Position::empty(self.size);
        let planted = self.size.squares().filter(|&square| self.on(square).is_some());
        planted.for_each(|square| position.fill(square));
        position
    }

    pub(crate) fn letter(content: Option<Item>) -> char {
        match content {
            None => '-',
            Some(Item::Flower) => 'f',
            Some(Item::Tree) => 't',
        }
    }
}

fn content_of(letter: char) -> Result<Option<Item>, BadMap> {
    [None, Some(Item::Flower), Some(Item::Tree)]
        .into_iter()
        .find(|&content| GardenMap::letter(content) == letter.to_ascii_lowercase())
        .ok_or(BadMap::Letter(letter))
}

impl FromStr for GardenMap {
    type Err = BadMap;

    fn from_str(text: &str) -> Result<Self, BadMap> {
        let lines = text.trim().trim_end_matches('/').split('/');
        let rows = lines.clone().count();
        let size = GardenSize::try_from(rows as i64).map_err(|_| BadMap::Size(rows))?;
        let mut squares: Vec<Option<Item>> = Vec::with_capacity(size.area());
        for (row, line) in lines.enumerate() {
            for letter in line.chars().filter(|letter| !letter.is_whitespace()) {
                squares.push(content_of(letter)?);
            }
            let found = squares.len() - row * rows;
            if found != rows {
                return Err(BadMap::Ragged { row, found, rows });
            }
        }
        Ok(Self { size, squares })
    }
}

impl fmt::Display for GardenMap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |row: &[Option<Item>]| row.iter().copied().map(Self::letter).collect();
        let rows: Vec<String> = self.squares.chunks(self.size.side().into()).map(spell).collect();
        out.write_str(&rows.join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_and_spaces_read_as_the_clean_form() {
        let map: GardenMap = " T t - / tt- / --F/\r\n".parse().unwrap();
        assert_eq!(map.to_string(), "tt-/tt-/--f");
    }

    #[test]
    fn a_malformed_map_names_its_fault() {
        let fault = |text: &str| text.parse::<GardenMap>().unwrap_err();
        assert_eq!(fault("--/--"), BadMap::Size(2));
        assert_eq!(fault("---/--/---"), BadMap::Ragged { row: 1, found: 2, rows: 3 });
        assert_eq!(fault("---/-x-/---"), BadMap::Letter('x'));
    }
}
