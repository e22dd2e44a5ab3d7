//! What a client sends.

use serde::{Deserialize, Serialize};

use super::{Code, Token, is_default};
use crate::rules::{BadPlot, Creature, Dice, GardenSize, Level, Plot, Seat, Square};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "t", rename_all = "snake_case")]
pub(crate) enum Request {
    Hello(Hello),
    Ping,
    /// Asks for the whole state again.
    Sync,
    React {
        picture: Reaction,
    },
}

/// The first message on a socket. It has `room` or `open`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) protocol: u32,
    pub(crate) room: Option<Code>,
    pub(crate) open: Option<RoomSettings>,
    pub(crate) token: Option<Token>,
    /// For the texts of refusals.
    pub(crate) language: Option<String>,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reaction {
    Wave,
    Heart,
    Laugh,
    Wow,
    Clap,
}

impl Reaction {
    pub(crate) const ALL: [Self; 5] = [Self::Wave, Self::Heart, Self::Laugh, Self::Wow, Self::Clap];
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomSettings {
    pub(crate) size: GardenSize,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ponds: Vec<Square>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) real_dice: bool,
}

impl RoomSettings {
    pub(crate) fn new(plot: &Plot, real_dice: bool) -> Self {
        Self { size: plot.size(), ponds: plot.ponds().collect(), real_dice }
    }

    pub(crate) fn plot(&self) -> Result<Plot, BadPlot> {
        Plot::new(self.size, self.ponds.iter().copied())
    }
}

/// A change to a room. It is answered once it is stored, and the same `id` again changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Command {
    pub(crate) id: CommandId,
    /// The position that it was made against.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) at: Option<u64>,
    #[serde(flatten)]
    pub(crate) wish: Wish,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "bad-id")]
pub(crate) enum CommandId {
    Text(String),
    Number(i64),
}

/// Names are as typed, so that the refusal can say what is wrong with one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "t", rename_all = "snake_case")]
pub(crate) enum Wish {
    Join {
        name: String,
        face: Option<Creature>,
    },
    AddBot {
        level: Level,
        name: Option<String>,
        face: Option<Creature>,
    },
    Edit(SeatChange),
    Remove {
        seat: Seat,
    },
    /// Gives up the sender's seats, and the hosting.
    Leave,
    Set(RoomSettings),
    /// The first game, or a rematch.
    Start,
    /// After a win: clears the game, so that seats and settings can change.
    Lobby,
    /// `dice` count only in a room that plays with real ones.
    Roll {
        dice: Option<Dice>,
    },
    Plant {
        square: Square,
    },
    Undo,
    StandIn {
        seat: Seat,
    },
    /// Lets any device in the room claim the seat.
    HandOver {
        seat: Seat,
    },
    Claim {
        seat: Seat,
    },
    Close,
}

impl Wish {
    pub(crate) fn needs_at(&self) -> bool {
        matches!(self, Self::Start | Self::Roll { .. } | Self::Plant { .. } | Self::Undo)
    }
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatChange {
    pub(crate) seat: Seat,
    pub(crate) name: Option<String>,
    pub(crate) face: Option<Creature>,
    pub(crate) level: Option<Level>,
    pub(crate) fence: Option<bool>,
    pub(crate) head_start: Option<u8>,
}
