//! Reading what is typed during a game. A typo is refused here; an illegal move, by the game.

use std::num::{IntErrorKind, ParseIntError};

use crate::{
    game::Action,
    record::TakeBack,
    rules::{BadFace, BadSquare, Dice, Face, Square, half_width},
    words::{Cause, Words, say},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Help,
    Hint,
    Gardens,
    TakeBack(TakeBack),
    Quit,
}

impl Command {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word.to_lowercase().chars().map(half_width).collect::<String>().as_str() {
            "help" | "?" => Some(Self::Help),
            "hint" => Some(Self::Hint),
            "gardens" => Some(Self::Gardens),
            "undo" => Some(Self::TakeBack(TakeBack::Undo)),
            "redo" => Some(Self::TakeBack(TakeBack::Redo)),
            "correct" => Some(Self::TakeBack(TakeBack::CorrectRoll)),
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

#[derive(Debug, PartialEq)]
pub(super) enum BadAnswer {
    NotAPair(Wanted),
    Huge(Wanted),
    Square(BadSquare),
    Face(BadFace),
}

impl Cause for BadAnswer {
    fn clause(&self, words: &Words) -> String {
        match self {
            Self::NotAPair(wanted) => say!(words, "text-not-a-pair", wanted = wanted.key()),
            Self::Huge(wanted) => say!(words, "text-huge-number", wanted = wanted.key()),
            Self::Square(fault) => fault.clause(words),
            Self::Face(fault) => fault.clause(words),
        }
    }
}

impl Wanted {
    pub(super) fn read(self, answer: &str) -> Result<Reply, BadAnswer> {
        if let Some(command) = Command::named(answer) {
            return Ok(Reply::Command(command));
        }
        let [first, second] = self.pair(answer)?;
        Ok(Reply::Act(match self {
            Self::Place => {
                Action::Plant(Square::try_from([first, second]).map_err(BadAnswer::Square)?)
            }
            Self::Dice => {
                let face = |pips| Face::try_from(pips).map_err(BadAnswer::Face);
                let dice = Dice([face(first)?, face(second)?]);
                Action::RollAs { dice, bite: None }
            }
        }))
    }

    fn pair(self, answer: &str) -> Result<[i64; 2], BadAnswer> {
        let answer: String = answer.chars().map(half_width).collect();
        let separates =
            |character: char| character.is_whitespace() || ",、;+()[]".contains(character);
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

    fn key(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Dice => "dice",
        }
    }
}
