//! As much of docs/protocol.md as a script needs, written apart from the game's own types.

use serde::Deserialize;
use serde_json::Value;

use crate::Result;

pub const PROTOCOL: u32 = 2;

type Pair = [u8; 2];
/// With the seat that made it.
pub type Move = (usize, Step);

/// Any message from the server.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub t: String,
    pub id: Option<String>,
    pub room: String,
    pub v: u64,
    pub at: u64,
    pub awaited: Vec<Next>,
    pub record: Value,
    ahead: Vec<Reply>,
    seat: usize,
    dice: Option<Pair>,
    eaten: Option<Pair>,
    planted: Option<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Next {
    pub seat: usize,
    pub at: u64,
    /// There is one when it is time to plant.
    pub first_fit: Option<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Roll { dice: Pair, eaten: Option<Pair> },
    Plant(Pair),
}

#[derive(Deserialize)]
struct Record {
    roll_off: RollOff,
    turns: Vec<Turn>,
}

#[derive(Deserialize)]
struct RollOff {
    dice: Vec<Pair>,
}

#[derive(Deserialize)]
struct Turn {
    dice: Pair,
    eaten: Option<Pair>,
    #[serde(default)]
    planted: Vec<Pair>,
}

impl Reply {
    pub fn step(&self) -> Option<Move> {
        let roll: Option<Step> = self.dice.map(|dice: Pair| Step::Roll { dice, eaten: self.eaten });
        Some((self.seat, roll.or(self.planted.map(Step::Plant))?))
    }

    /// Of a state: those in its record, and then those ahead of it.
    pub fn moves(&self) -> Result<Vec<Move>> {
        let Some(Record { roll_off, turns }) = Option::deserialize(&self.record)? else {
            return Ok(Vec::new());
        };
        let seats: usize = roll_off.dice.len();
        let starter: usize = (0..seats)
            .max_by_key(|&seat: &usize| roll_off.dice[seat][0] + roll_off.dice[seat][1])
            .ok_or("a record has no roll-off")?;
        let mut moves: Vec<Move> = Vec::new();
        for (number, Turn { dice, eaten, planted }) in turns.into_iter().enumerate() {
            let seat: usize = (starter + number) % seats;
            moves.push((seat, Step::Roll { dice, eaten }));
            moves.extend(planted.into_iter().map(|at: Pair| (seat, Step::Plant(at))));
        }
        moves.extend(self.ahead.iter().filter_map(Self::step));
        Ok(moves)
    }
}
