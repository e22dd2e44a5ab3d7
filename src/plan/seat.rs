//! One gardener of a plan, and how an edit names them.

use serde::{Deserialize, Serialize};

use crate::{
    record::stable_hash,
    rules::{AdvantageRequest, Entrant, Name, Seat},
};

/// A gardener's identity, whichever seat they move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Who(u64);

impl Who {
    pub(crate) fn fresh() -> Self {
        Self(getrandom::u64().expect("the operating system has a source of chance"))
    }

    /// For a gardener who was stored or asked for with nothing but a name.
    pub(crate) fn called(name: &Name) -> Self {
        Self(stable_hash(name.as_str().as_bytes()))
    }
}

impl TryFrom<String> for Who {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "bad-who")
    }
}

impl From<Who> for String {
    fn from(who: Who) -> Self {
        format!("{:016x}", who.0)
    }
}

/// Who is meant. `who` decides if it is there, since seats move up when someone leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Whom {
    pub(crate) seat: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) who: Option<Who>,
}

impl From<Seat> for Whom {
    fn from(seat: Seat) -> Self {
        Self { seat, who: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "WrittenSeat")]
pub(crate) struct PlannedSeat {
    pub(crate) who: Who,
    #[serde(flatten)]
    pub(crate) entrant: Entrant,
    #[serde(flatten)]
    pub(crate) advantage: AdvantageRequest,
}

impl PlannedSeat {
    pub(crate) fn named(entrant: Entrant, advantage: AdvantageRequest) -> Self {
        Self { who: Who::called(&entrant.name), entrant, advantage }
    }
}

/// A room's log may have seats from before they had a `who`.
#[derive(Deserialize)]
struct WrittenSeat {
    who: Option<Who>,
    #[serde(flatten)]
    entrant: Entrant,
    #[serde(flatten)]
    advantage: AdvantageRequest,
}

impl From<WrittenSeat> for PlannedSeat {
    fn from(WrittenSeat { who, entrant, advantage }: WrittenSeat) -> Self {
        let named: Self = Self::named(entrant, advantage);
        Self { who: who.unwrap_or(named.who), ..named }
    }
}
