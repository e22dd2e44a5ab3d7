//! What the server sends.

use serde::{Deserialize, Serialize};

use super::{Code, CommandId, Reaction, RoomSettings, Why, is_default};
use crate::{
    record::{Deed, Record},
    rules::{AdvantageRequest, Dice, Entrant, Item, Seat, Square},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "t", rename_all = "snake_case")]
pub(crate) enum Reply {
    State(Box<RoomState>),
    Step {
        #[serde(flatten)]
        progress: Progress,
        seat: Seat,
        #[serde(flatten)]
        step: Step,
    },
    /// The last step is taken back.
    Undone(Progress),
    Here(Presence),
    Reaction {
        seat: Seat,
        picture: Reaction,
    },
    Ok {
        id: CommandId,
        v: u64,
    },
    No {
        id: Option<CommandId>,
        why: Why,
        text: String,
    },
    Pong {
        v: u64,
    },
    Bye {
        why: Why,
        text: String,
        retry: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomState {
    pub(crate) room: Code,
    #[serde(flatten)]
    pub(crate) progress: Progress,
    pub(crate) link: String,
    /// The link's QR code, in rows of `1` for dark and `0` for light.
    pub(crate) qr: Vec<String>,
    /// The seats of whoever this is sent to.
    pub(crate) you: Vec<Seat>,
    /// Whether they are the host.
    pub(crate) hosting: bool,
    /// The host's first seat.
    pub(crate) host: Option<Seat>,
    pub(crate) settings: RoomSettings,
    pub(crate) seats: Vec<SeatState>,
    /// Its gardeners are `seats`.
    pub(crate) record: Option<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// How many changes the room has stored.
    pub(crate) v: u64,
    /// The `v` of the last change to the match.
    pub(crate) at: u64,
    pub(crate) next: Option<Next>,
}

/// What the match waits for, so that a script can play without knowing the rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Next {
    pub(crate) seat: Seat,
    #[serde(flatten)]
    pub(crate) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Task {
    Roll,
    Plant { item: Item, first_fit: Square },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatState {
    #[serde(flatten)]
    pub(crate) entrant: Entrant,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) fence: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) head_start: u8,
    /// A bot plays until its person is back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stand_in: bool,
    /// Any device in the room may claim it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) open: bool,
    /// In this room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wins: u32,
}

impl SeatState {
    pub(crate) fn new(entrant: Entrant) -> Self {
        Self { entrant, fence: false, head_start: 0, stand_in: false, open: false, wins: 0 }
    }

    pub(crate) fn advantage(&self) -> AdvantageRequest {
        AdvantageRequest { fence: self.fence, head_start: self.head_start }
    }
}

/// Who is connected. It is neither stored nor numbered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Presence {
    pub(crate) seats: Vec<Seat>,
    pub(crate) watching: usize,
    /// For long enough that anyone with a seat may do what the host does.
    pub(crate) host_away: bool,
}

/// A [`Deed`], with the names that a record's turn has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Step {
    Roll {
        dice: Dice,
        #[serde(skip_serializing_if = "Option::is_none")]
        eaten: Option<Square>,
    },
    Plant {
        planted: Square,
    },
}

impl From<Step> for Deed {
    fn from(step: Step) -> Self {
        match step {
            Step::Roll { dice, eaten } => Self::Roll { dice, bite: eaten },
            Step::Plant { planted } => Self::Plant(planted),
        }
    }
}
