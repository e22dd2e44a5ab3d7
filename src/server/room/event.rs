//! What a room's log holds. This is a stored format: tests/fixtures/rooms-1.sql must always open.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    net::{CommandId, SeatState, Token},
    plan::{GameSettings, Plan},
    record::{Deed, Record},
    rules::{Entrant, Seat},
};

/// Stands for a token, which is never stored: the first half of its SHA-256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Holder(Token);

impl Holder {
    pub(crate) fn of(token: Token) -> Self {
        let hash = Sha256::digest(String::from(token));
        Self(Token::from(std::array::from_fn(|index| hash[index])))
    }
}

impl From<Holder> for String {
    fn from(holder: Holder) -> Self {
        holder.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Event {
    /// Who asked for it, unless the server did it by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) command: Option<(Holder, CommandId)>,
    pub(crate) change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Arranged(Arrangement),
    Started(Box<Record>),
    Stepped { seat: Seat, step: Deed, wins: bool },
    Undone,
    Cleared,
    Closed,
}

/// All of a room but its match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arrangement {
    /// Whoever joins an empty room that its host has left is the next.
    pub(crate) host: Option<Holder>,
    pub(crate) settings: GameSettings,
    pub(crate) places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    /// A bot's has none.
    pub(crate) holder: Option<Holder>,
    pub(crate) seat: SeatState,
}

impl Arrangement {
    pub(crate) fn seats_of(&self, holder: Holder) -> impl Iterator<Item = Seat> {
        let seats = Seat::all(self.places.len()).zip(&self.places);
        seats.filter(move |(_, place)| place.holder == Some(holder)).map(|(seat, _)| seat)
    }

    /// Whether they host or have a seat.
    pub(crate) fn knows(&self, holder: Holder) -> bool {
        self.host == Some(holder) || self.seats_of(holder).next().is_some()
    }

    pub(super) fn plan(&self) -> Plan {
        let seats = self.places.iter().map(|place: &Place| place.seat.planned.clone());
        Plan { settings: self.settings.clone(), seats: seats.collect() }
    }
}
