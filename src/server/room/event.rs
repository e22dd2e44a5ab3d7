//! What a room's log holds. This is a stored format: tests/fixtures/rooms-*.sql must always open.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    net::{CommandId, SeatState, Step, Token},
    plan::GameSettings,
    record::{Deed, Record},
    rules::Seat,
};

/// Stands for a token, which is never stored: the first half of its SHA-256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct TokenHash(Token);

impl TokenHash {
    pub(crate) fn of(token: Token) -> Self {
        let hash: [u8; 32] = Sha256::digest(String::from(token)).into();
        Self(Token::from(std::array::from_fn(|index: usize| hash[index])))
    }
}

impl From<TokenHash> for String {
    fn from(hash: TokenHash) -> Self {
        hash.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Event {
    /// Who asked for it, unless the server did it by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) command: Option<(TokenHash, CommandId)>,
    pub(crate) change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Arranged(Arrangement),
    /// This and `Cleared` also arrange the room [for the next game](Arrangement::for_next_game).
    Started(Box<Record>),
    Stepped {
        seat: Seat,
        step: Deed,
        /// What the game made of it. One that is read from the log is judged again.
        #[serde(skip)]
        judged: Option<Step>,
    },
    /// The last step is taken back. Only schema 1 wrote it.
    Undone,
    /// That seat's last step is taken back.
    UndoneBy(Seat),
    Cleared,
    Closed,
}

/// All of a room but its match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arrangement {
    /// Whoever joins an empty room that its host has left is the next.
    pub(crate) host: Option<TokenHash>,
    pub(crate) settings: GameSettings,
    #[serde(rename = "places")]
    pub(crate) seats: Vec<HeldSeat>,
    /// For the next game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) waiting: Vec<HeldSeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldSeat {
    /// A bot's has none, and nor has one whose person has left.
    pub(crate) holder: Option<TokenHash>,
    #[serde(rename = "seat")]
    pub(crate) state: SeatState,
}
