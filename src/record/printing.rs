//! Writing the JSON of a record, a turn a line, so that people can read it and diffs stay small.

use serde_json::Value;

use super::{
    FORMAT, Record,
    steps::{Deed, Step},
};
use crate::rules::{Dice, Entrant, Setup, Square};

impl Record {
    pub(crate) fn to_json(&self) -> String {
        let Setup { size, roster, seed, real_dice } = &self.setup;
        let size = size.side();
        let real_dice = if *real_dice { "\n  \"real_dice\": true," } else { "" };
        let gardeners = list(roster.iter().map(gardener));
        let restarts = self.roll_off.restarts;
        let roll_off = list(self.roll_off.dice.iter().copied().map(faces));
        let turns = self.steps.chunk_by(|step, next| step.turn == next.turn);
        let turns = turns.map(turn_line).collect::<Vec<String>>().join(",");
        format!(
            r#"{{
  "format": {FORMAT},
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
    match entrant.bot {
        Some(level) => format!(r#"{{"name": {name}, "bot": "{level}"}}"#),
        None => format!(r#"{{"name": {name}}}"#),
    }
}

fn turn_line(steps: &[Step]) -> String {
    let mut fields: Vec<String> = Vec::new();
    let mut planted: Vec<String> = Vec::new();
    for step in steps {
        match step.deed {
            Deed::Roll { dice, bite } => {
                fields.push(format!(r#""dice": {}"#, faces(dice)));
                fields.extend(bite.map(|at| format!(r#""eaten": {}"#, square(at))));
            }
            Deed::Plant(at) => planted.push(square(at)),
        }
    }
    if !planted.is_empty() {
        fields.push(format!(r#""planted": {}"#, list(planted)));
    }
    format!("\n    {{{}}}", fields.join(", "))
}

fn faces(Dice([first, second]): Dice) -> String {
    format!("[{}, {}]", first.pips(), second.pips())
}

fn square(at: Square) -> String {
    format!("[{}, {}]", at.row, at.column)
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<String>>().join(", "))
}
