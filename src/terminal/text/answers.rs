//! Reading what is typed during a game. A typo is refused here; an illegal move, by the game.

use std::num::{IntErrorKind, ParseIntError};

use thiserror::Error;

use crate::{
    game::Action,
    rules::{BadFace, BadSquare, Dice, Face, Square},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Help,
    Hint,
    Gardens,
    Undo,
    Correct,
    Quit,
}

impl Command {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "help" | "?" => Some(Self::Help),
            "hint" => Some(Self::Hint),
            "gardens" => Some(Self::Gardens),
            "undo" => Some(Self::Undo),
            "correct" => Some(Self::Correct),
            "quit" | "q" | "exit" => Some(Self::Quit),
            _ => None,
        }
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Reply {
    Act(Action),
    Command(Command),
}

/// What a prompt waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wanted {
    Place,
    Dice,
}

#[derive(Debug, Error, PartialEq)]
pub(super) enum BadAnswer {
    #[error("that is not two whole numbers: type {}, or help", .0.example())]
    NotAPair(Wanted),
    #[error("that number is far too large: type {}", .0.example())]
    Huge(Wanted),
    #[error(transparent)]
    Square(#[from] BadSquare),
    #[error(transparent)]
    Face(#[from] BadFace),
}

impl Wanted {
    pub(super) fn read(self, answer: &str) -> Result<Reply, BadAnswer> {
        if let Some(command) = Command::named(answer) {
            return Ok(Reply::Command(command));
        }
        let [first, second] = self.pair(answer)?;
        Ok(Reply::Act(match self {
            Self::Place => Action::Plant(Square::try_from([first, second])?),
            Self::Dice => {
                let dice = Dice([Face::try_from(first)?, Face::try_from(second)?]);
                Action::RollAs { dice, bite: None }
            }
        }))
    }

    fn pair(self, answer: &str) -> Result<[i64; 2], BadAnswer> {
        let separates =
            |character: char| character.is_whitespace() || ",;+()[]".contains(character);
        let words: Vec<&str> = answer.split(separates).filter(|word| !word.is_empty()).collect();
        let number = |word: &str| {
            word.parse().map_err(|error: ParseIntError| match error.kind() {
                IntErrorKind::PosOverflow => BadAnswer::Huge(self),
                _ => BadAnswer::NotAPair(self),
            })
        };
        let numbers = words.into_iter().map(number).collect::<Result<Vec<i64>, BadAnswer>>()?;
        numbers.try_into().map_err(|_| BadAnswer::NotAPair(self))
    }

    fn example(self) -> &'static str {
        match self {
            Self::Place => "a row and a column, such as 0 1",
            Self::Dice => "what each die shows, such as 3 4",
        }
    }
}
