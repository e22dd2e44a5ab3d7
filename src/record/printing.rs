//! Writing the JSON of a record, a turn a line, so that people can read it and diffs stay small.

use std::fmt;

use serde_json::{Value, json};

use super::{
    FORMAT_WITH_TEAMS, FORMAT_WITH_TWISTS, LARGEST_BYTES, PLAIN_FORMAT, Record,
    notes::Notes,
    steps::{Deed, Step},
};
use crate::rules::{
    Advantage, Bites, Challenge, Creature, Dice, Entrant, Face, HeadStart, Level, Setup, Square,
};

/// More than everything in a record but its turns, ponds and gardeners.
const ROOM_FOR_THE_REST: usize = 4000;

impl Record {
    pub(crate) fn to_json(&self) -> String {
        self.print("")
    }

    /// With one more field, which readers of the record ignore.
    pub(crate) fn to_json_with(&self, field: &str, value: &Value) -> String {
        self.print(&format!("\n  \"{field}\": {value},"))
    }

    /// The earliest that can hold it.
    fn format(&self) -> u64 {
        if self.setup.is_team() || self.setup.has_seedlings() {
            FORMAT_WITH_TEAMS
        } else if self.setup.has_twists() {
            FORMAT_WITH_TWISTS
        } else {
            PLAIN_FORMAT
        }
    }

    fn print(&self, extra_field: &str) -> String {
        let Setup { kind, plot, roster, seed, real_dice, same_dice, advantages } = &self.setup;
        let format: u64 = self.format();
        let (size, seed) = (plot.size().side(), seed.0);
        let Notes { helped, undone } = &self.notes;
        let optional = [
            ("bites", kind.bites().map(|bites: Bites| bites.to_string())),
            ("real_dice", real_dice.then(|| true.to_string())),
            ("same_dice", same_dice.then(|| true.to_string())),
            ("ponds", squares(plot.ponds())),
            (
                "challenge",
                kind.challenge().map(|challenge: Challenge| json!(challenge).to_string()),
            ),
            ("helped", helped.map(|helped: bool| helped.to_string())),
            ("undone", (!undone.is_empty()).then(|| json!(undone).to_string())),
        ];
        let optional: String = fields(optional).map(|field| format!("\n  {field},")).collect();
        let gardeners = list(roster.seats().map(|(seat, it)| gardener(it, &advantages[seat])));
        let restarts = self.roll_off.restarts;
        let roll_off = list(self.roll_off.dice.iter().map(|&dice| faces(dice).to_string()));
        let mut turns = Turns(&self.steps).to_string();
        if turns.len() + optional.len() + gardeners.len() > LARGEST_BYTES - ROOM_FOR_THE_REST {
            turns.retain(|character| !character.is_ascii_whitespace());
        }
        format!(
            r#"{{
  "format": {format},{extra_field}
  "size": {size},
  "seed": {seed},{optional}
  "gardeners": {gardeners},
  "roll_off": {{"restarts": {restarts}, "dice": {roll_off}}},
  "turns": [{turns}
  ]
}}
"#
        )
    }
}

fn gardener(entrant: &Entrant, advantage: &Advantage) -> String {
    let Advantage { fence, seedlings, little, head_start } = advantage;
    let text = |text: &str| Value::from(text).to_string();
    let HeadStart { trees, flowers } = head_start;
    let plants = [("trees", trees), ("flowers", flowers)];
    let plants = || object(plants.map(|(name, places)| (name, squares(places.iter().copied()))));
    object([
        ("name", Some(text(entrant.name.as_str()))),
        ("bot", entrant.bot.map(Level::key).map(text)),
        ("face", entrant.face.map(Creature::key).map(text)),
        ("fence", fence.then(|| true.to_string())),
        ("seedlings", seedlings.then(|| true.to_string())),
        ("little", little.then(|| true.to_string())),
        ("head_start", (!head_start.is_empty()).then(plants)),
    ])
}

/// A name and its JSON. One with none is left out.
type OptionalField = (&'static str, Option<String>);

fn fields(all: impl IntoIterator<Item = OptionalField>) -> impl Iterator<Item = String> {
    all.into_iter().filter_map(|(name, json)| Some(format!(r#""{name}": {}"#, json?)))
}

fn object(all: impl IntoIterator<Item = OptionalField>) -> String {
    format!("{{{}}}", fields(all).collect::<Vec<String>>().join(", "))
}

/// `None` if there are none.
fn squares(all: impl Iterator<Item = Square>) -> Option<String> {
    let pairs: Vec<String> = all.map(|square| Pair(square.into()).to_string()).collect();
    (!pairs.is_empty()).then(|| list(pairs))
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
                    Deed::Plant { at } if nth == 1 => {
                        write!(out, r#", "planted": [{}"#, Pair(at.into()))?
                    }
                    Deed::Plant { at } => write!(out, ", {}", Pair(at.into()))?,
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
