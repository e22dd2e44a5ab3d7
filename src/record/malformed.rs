//! What is wrong with JSON that is not shaped like a record. Serde gives only the place, since its
//! own messages are for programmers and quote a bad value whole.

use serde::Deserialize;
use serde_json::Value;
use serde_path_to_error::{Error, Segment};

use super::RecordError;
use crate::rules::{BadFace, BadName, BadRoster, BadSquare, Entrant, Face, Name, Roster, Square};

#[derive(Debug)]
pub(crate) enum Fault {
    Missing(&'static str),
    /// One object has the same field twice.
    Repeated,
    Shape(Field),
    Face(BadFace),
    Square(BadSquare),
    Name(BadName),
    Roster(BadRoster),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Field {
    /// Any part of one.
    Album,
    Format,
    Size,
    Seed,
    RealDice,
    SameDice,
    Challenge,
    Ponds,
    Bites,
    Fence,
    Seedlings,
    HeadStart,
    Gardeners,
    Name,
    Bot,
    Creature,
    RollOff,
    Restarts,
    RollOffDice,
    Turns,
    Dice,
    Planted,
    Eaten,
}

pub(super) fn diagnose(json: &str, error: &Error<serde_json::Error>) -> RecordError {
    let whole: Value = serde_json::from_str(json).unwrap_or_default();
    let (mut keys, mut value, mut turn) = (Vec::new(), &whole, None);
    for segment in error.path() {
        match segment {
            Segment::Map { key } => {
                keys.push(key.as_str());
                value = &value[key];
            }
            &Segment::Seq { index } => {
                turn = turn.or((keys == ["turns"]).then_some(index + 1));
                value = &value[index];
            }
            Segment::Enum { .. } | Segment::Unknown => break,
        }
    }
    let is_index = |segment: &&Segment| matches!(segment, Segment::Seq { .. });
    let lists_deep = error.path().iter().rev().take_while(is_index).count();
    RecordError::Malformed {
        line: error.inner().line(),
        turn,
        fault: fault(&keys, lists_deep, value),
    }
}

/// `value` is what could not be read. It lies under `keys`, and then inside so many lists.
fn fault(keys: &[&str], lists_deep: usize, value: &Value) -> Fault {
    let is_in_list = lists_deep > 0;
    let object_with = |fields: &[&'static str]| {
        let object = value.as_object()?;
        let missing = fields.iter().copied().find(|&field| !object.contains_key(field));
        Some(missing.map_or(Fault::Repeated, Fault::Missing))
    };
    let (field, closer) = match keys {
        [] => (Field::Format, object_with(&["size", "seed", "gardeners", "roll_off", "turns"])),
        ["size", ..] => (Field::Size, None),
        ["seed", ..] => (Field::Seed, None),
        ["real_dice", ..] => (Field::RealDice, None),
        ["same_dice", ..] => (Field::SameDice, None),
        ["challenge", ..] => (Field::Challenge, None),
        ["ponds", ..] => (Field::Ponds, bad_square(value)),
        ["bites", ..] => (Field::Bites, None),
        ["gardeners", "seedlings" | "little", ..] => (Field::Seedlings, None),
        ["gardeners", "fence", ..] => (Field::Fence, None),
        ["gardeners", "head_start", ..] => (Field::HeadStart, bad_square(value)),
        ["gardeners", "name", ..] => (Field::Name, bad_name(value)),
        ["gardeners", "bot", ..] => (Field::Bot, None),
        ["gardeners", "face", ..] => (Field::Creature, None),
        ["gardeners", ..] if is_in_list => (Field::Gardeners, object_with(&["name"])),
        ["gardeners", ..] => (Field::Gardeners, bad_roster(value)),
        ["roll_off", "restarts", ..] => (Field::Restarts, None),
        ["roll_off", "dice", ..] => {
            (Field::RollOffDice, bad_face(value).filter(|_| lists_deep == 2))
        }
        ["roll_off", ..] => (Field::RollOff, object_with(&["restarts", "dice"])),
        [_, "dice", ..] => (Field::Dice, bad_face(value).filter(|_| is_in_list)),
        [_, "planted", ..] => (Field::Planted, bad_square(value)),
        [_, "eaten", ..] => (Field::Eaten, bad_square(value)),
        _ => (Field::Turns, object_with(&["dice"]).filter(|_| is_in_list)),
    };
    closer.unwrap_or(Fault::Shape(field))
}

fn bad_name(value: &Value) -> Option<Fault> {
    Name::try_from(value.as_str()?.to_owned()).err().map(Fault::Name)
}

fn bad_roster(value: &Value) -> Option<Fault> {
    Roster::try_from(Vec::<Entrant>::deserialize(value).ok()?).err().map(Fault::Roster)
}

fn bad_face(value: &Value) -> Option<Fault> {
    Face::try_from(value.as_i64()?).err().map(Fault::Face)
}

fn bad_square(value: &Value) -> Option<Fault> {
    Square::try_from(<[i64; 2]>::deserialize(value).ok()?).err().map(Fault::Square)
}
