//! Writing the JSON of a record, a turn a line, so that people can read it and diffs stay small.

use std::fmt;

use serde_json::Value;

use super::{
    FORMAT, LARGEST_BYTES, Record,
    steps::{Deed, Step},
};
use crate::rules::{Creature, Dice, Entrant, Face, Level, Setup};

/// More than everything in a record but its turns.
const ROOM_FOR_THE_REST: usize = 4000;

impl Record {
    pub(crate) fn to_json(&self) -> String {
        self.print("")
    }

    /// With one more field, which readers of the record ignore.
    pub(crate) fn to_json_with(&self, field: &str, value: &Value) -> String {
        self.print(&format!("\n  \"{field}\": {value},"))
    }

    fn print(&self, extra_field: &str) -> String {
        let Setup { size, roster, seed, real_dice } = &self.setup;
        let (size, seed) = (size.side(), seed.0);
        let real_dice = if *real_dice { "\n  \"real_dice\": true," } else { "" };
        let gardeners = list(roster.iter().map(gardener));
        let restarts = self.roll_off.restarts;
        let roll_off = list(self.roll_off.dice.iter().map(|&dice| faces(dice).to_string()));
        let mut turns = Turns(&self.steps).to_string();
        if turns.len() > LARGEST_BYTES - ROOM_FOR_THE_REST {
            turns.retain(|character| !character.is_ascii_whitespace());
        }
        format!(
            r#"{{
  "format": {FORMAT},{extra_field}
  "size": {size},
  "seed": {seed},{real_dice}
  "gardeners": {gardeners},
  "roll_off": {{"restarts": {restarts}, "dice": {roll_off}}},
  "turns": [{turns}
  ]
}}
"#
        )
    }
}

fn gardener(entrant: &Entrant) -> String {
    let name = Value::from(entrant.name.as_str());
    let field = |field: &str, key: Option<&str>| {
        key.map_or_else(String::new, |key| format!(r#", "{field}": "{key}""#))
    };
    let bot = field("bot", entrant.bot.map(Level::key));
    let face = field("face", entrant.face.map(Creature::key));
    format!(r#"{{"name": {name}{bot}{face}}}"#)
}

/// Written straight into the output, since a long game is saved while frames are being drawn.
struct Turns<'a>(&'a [Step]);

impl fmt::Display for Turns<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, steps) in self.0.chunk_by(|step, next| step.turn == next.turn).enumerate() {
            out.write_str(if index == 0 { "\n    {" } else { ",\n    {" })?;
            for (nth, step) in steps.iter().enumerate() {
                match step.deed {
                    Deed::Roll { dice, bite } => {
                        write!(out, r#""dice": {}"#, faces(dice))?;
                        bite.map_or(Ok(()), |at| write!(out, r#", "eaten": {}"#, Pair(at.into())))?;
                    }
                    Deed::Plant(at) if nth == 1 => {
                        write!(out, r#", "planted": [{}"#, Pair(at.into()))?
                    }
                    Deed::Plant(at) => write!(out, ", {}", Pair(at.into()))?,
                }
            }
            out.write_str(if steps.len() > 1 { "]}" } else { "}" })?;
        }
        Ok(())
    }
}

struct Pair([u8; 2]);

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{}, {}]", self.0[0], self.0[1])
    }
}

fn faces(dice: Dice) -> Pair {
    Pair(dice.0.map(Face::pips))
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<String>>().join(", "))
}
