//! Why a server refuses something, or ends a connection.

use serde::{Deserialize, Serialize};

use crate::{
    game::Refusal,
    rules::{BadName, BadPlot, BadRoster},
};

/// The kind of a [`Rejection`], for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Why {
    Malformed,
    TooLarge,
    OldClient,
    NoRoom,
    NoAlbum,
    Full,
    NameTaken,
    Started,
    NotAllowed,
    NotYourTurn,
    Stale,
    Illegal,
    SlowDown,
    Unavailable,
    Restarting,
    Replaced,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rejection {
    /// With the parser's own account of it.
    Malformed(String),
    TooLarge {
        most_bytes: usize,
    },
    NoHello,
    NoAt,
    NoDice,
    NoToken,
    OldClient,
    OtherOrigin,
    /// The page's address has a name that the server was not given.
    UnknownName,
    NotLocal,
    /// The socket's address was asked for as a page is.
    NoUpgrade,
    NoRoom,
    NoRoute,
    NoAlbum,
    NoSuchSeat,
    SeatsFull,
    WatchersFull,
    LogFull,
    ServerFull,
    Name(BadName),
    Roster(BadRoster),
    Plot(BadPlot),
    GardenTooLarge,
    TeamAtOnce,
    Started,
    HostOnly,
    NotYourSeat,
    NotAway,
    NotOpen,
    NotABot,
    NotYourTurn,
    NothingToUndo,
    Stale,
    Rules(Refusal),
    TooManyMessages,
    TooManyRooms,
    TooManyGuesses,
    TooManySockets,
    Unavailable,
    Damaged,
    Restarting,
    /// By a later socket with the same token.
    Replaced,
}

impl Rejection {
    pub(crate) fn why(&self) -> Why {
        use Rejection::*;
        match self {
            Malformed(_) | NoHello | NoAt | NoDice | NoRoute | NoUpgrade => Why::Malformed,
            TooLarge { .. } => Why::TooLarge,
            OldClient => Why::OldClient,
            NoRoom | Damaged => Why::NoRoom,
            NoAlbum => Why::NoAlbum,
            SeatsFull | WatchersFull | LogFull | ServerFull => Why::Full,
            Name(BadName::Taken(_)) => Why::NameTaken,
            Started => Why::Started,
            OtherOrigin | UnknownName | NotLocal => Why::NotAllowed,
            NoToken | HostOnly | NotYourSeat | NotAway | NotOpen => Why::NotAllowed,
            NotYourTurn => Why::NotYourTurn,
            Stale => Why::Stale,
            Name(_) | Roster(_) | Plot(_) | Rules(_) => Why::Illegal,
            GardenTooLarge | TeamAtOnce | NoSuchSeat | NotABot | NothingToUndo => Why::Illegal,
            TooManyMessages | TooManyRooms | TooManyGuesses | TooManySockets => Why::SlowDown,
            Unavailable => Why::Unavailable,
            Restarting => Why::Restarting,
            Replaced => Why::Replaced,
        }
    }

    /// Whether a client should connect again by itself.
    pub(crate) fn is_passing(&self) -> bool {
        matches!(self, Self::Unavailable | Self::Restarting | Self::TooManyMessages)
    }
}
