//! What a client sends.

use serde::{Deserialize, Serialize};

use super::{Code, Token};
use crate::{
    plan::{Edit, GameSettings, SeatChange, Who, Whom},
    rules::{Creature, Dice, Level, Seat, Square},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "t", rename_all = "snake_case")]
pub(crate) enum Request {
    Hello(Hello),
    Ping,
    /// Somebody has pressed something, so the seats of this token are not idle.
    Active,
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
    pub(crate) open: Option<GameSettings>,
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

/// A change to a room. It is answered once it is stored, and the same `id` again changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Command {
    pub(crate) id: CommandId,
    /// The position that it was made against.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) at: Option<u64>,
    #[serde(flatten)]
    pub(crate) kind: CommandKind,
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
pub(crate) enum CommandKind {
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
    Remove(Whom),
    /// Gives up the sender's seats or place in the queue, and the hosting.
    Leave,
    /// Asks for a seat in the next game.
    Wait {
        name: String,
        face: Option<Creature>,
    },
    Set(GameSettings),
    /// The first game, or a rematch.
    Start,
    /// After the end: clears the game, so that seats and settings can change.
    Lobby,
    /// The same for a game that is under way.
    GiveUp,
    /// `dice` count only in a room that plays with real ones.
    Roll {
        dice: Option<Dice>,
        #[serde(flatten)]
        mover: Mover,
    },
    Plant {
        square: Square,
        #[serde(flatten)]
        mover: Mover,
    },
    Undo(Mover),
    StandIn(Whom),
    /// Lets any device in the room claim the seat.
    HandOver(Whom),
    Claim(Whom),
    Close,
}

/// Whose move it is. A token with one seat in play need not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mover {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) who: Option<Who>,
}

impl From<Whom> for Mover {
    fn from(Whom { seat, who }: Whom) -> Self {
        Self { seat: Some(seat), who }
    }
}

impl CommandKind {
    pub(crate) fn needs_at(&self) -> bool {
        matches!(self, Self::Start | Self::GiveUp) || self.mover().is_some()
    }

    /// `None` unless it is a move, or takes one back.
    pub(crate) fn mover(&self) -> Option<Mover> {
        match *self {
            Self::Roll { mover, .. } | Self::Plant { mover, .. } | Self::Undo(mover) => Some(mover),
            _ => None,
        }
    }

    /// `None` unless it changes the room's plan.
    pub(crate) fn edit(&self) -> Option<Edit> {
        Some(match self.clone() {
            Self::Join { name, face } => Edit::Add { name: Some(name), bot: None, face },
            Self::AddBot { level, name, face } => Edit::Add { name, bot: Some(level), face },
            Self::Edit(change) => Edit::Change(change),
            Self::Remove(whom) => Edit::Remove(whom),
            Self::Set(settings) => Edit::Settings(settings),
            _ => return None,
        })
    }

    /// `None` for an edit that no room takes.
    pub(crate) fn of_edit(edit: Edit) -> Option<Self> {
        Some(match edit {
            Edit::Add { name, bot: Some(level), face } => Self::AddBot { level, name, face },
            Edit::Add { name, bot: None, face } => Self::Join { name: name?, face },
            Edit::Change(change) => Self::Edit(change),
            Edit::Remove(whom) => Self::Remove(whom),
            Edit::Settings(settings) => Self::Set(settings),
            Edit::MakePerson(_) => return None,
        })
    }
}
