//! What the server sends.

use serde::{Deserialize, Serialize};

use super::{Code, CommandId, Reaction, Why};
use crate::{
    plan::{GameSettings, Plan, PlannedSeat},
    record::{Record, SeatsDeed},
    rules::{Item, Roster, Seat, Square, is_default},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "t", rename_all = "snake_case")]
pub(crate) enum Reply {
    State(Box<RoomState>),
    Step {
        #[serde(flatten)]
        progress: Progress,
        #[serde(flatten)]
        step: SeatsDeed,
    },
    /// That seat's last step is taken back.
    Undone {
        #[serde(flatten)]
        progress: Progress,
        seat: Seat,
    },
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
    pub(crate) settings: GameSettings,
    pub(crate) seats: Vec<SeatState>,
    /// Its gardeners are `seats`.
    pub(crate) record: Option<Record>,
    /// At once, the steps that are not in the record. Each seat's are in their order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) ahead: Vec<SeatsDeed>,
    /// At once, each seat's own `at`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) seats_at: Vec<u64>,
    /// Those whose gardens filled in the winner's round, but later in its order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) also_filled: Vec<Seat>,
    /// How many tokens have seats.
    #[serde(default)]
    pub(crate) devices: usize,
    /// Latecomers, who are seated before the next game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) waiting: Vec<PlannedSeat>,
    /// Whether whoever this is sent to is among them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) you_wait: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) result: Option<RoomResult>,
}

impl RoomState {
    pub(crate) fn plan(&self) -> Plan {
        let seats =
            self.seats.iter().take(Roster::MOST).map(|seat: &SeatState| seat.planned.clone());
        Plan { settings: self.settings.clone(), seats: seats.collect() }
    }

    /// What a command is made against.
    pub(super) fn at(&self, seat: Option<Seat>) -> u64 {
        let own: Option<&u64> = seat.and_then(|seat: Seat| self.seats_at.get(seat.index()));
        own.copied().unwrap_or(self.progress.at)
    }

    pub(super) fn add_step(&mut self, step: SeatsDeed) {
        match &mut self.record {
            Some(record) if !self.settings.at_once => record.push(step.deed),
            _ => self.ahead.push(step),
        }
    }

    /// At once, other seats' steps may have followed it into the record.
    pub(super) fn take_back(&mut self, seat: Seat) {
        loop {
            if let Some(index) = self.ahead.iter().rposition(|it: &SeatsDeed| it.seat == seat) {
                self.ahead.remove(index);
                return;
            }
            let Some(last) = self.record.as_mut().and_then(Record::pop) else { return };
            self.ahead.insert(0, last);
        }
    }
}

/// The latest finished game in which whoever this is sent to had a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomResult {
    /// Their seats at its end.
    pub(crate) you: Vec<Seat>,
    /// A stand-in made the winning move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stand_in_won: bool,
    /// Left out while it is the state's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) record: Option<Record>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// How many changes the room has stored.
    pub(crate) v: u64,
    /// The `v` of the last change to the match.
    pub(crate) at: u64,
    /// The first of `awaited`.
    pub(crate) next: Option<Next>,
    /// One for each seat that may move now, in turn order.
    #[serde(default)]
    pub(crate) awaited: Vec<Next>,
}

impl Progress {
    pub(crate) fn new(v: u64, at: u64, awaited: Vec<Next>) -> Self {
        Self { v, at, next: awaited.first().copied(), awaited }
    }

    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        self.awaited.iter().any(|next: &Next| next.seat == seat)
    }
}

/// What the match waits for, so that a script can play without knowing the rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Next {
    pub(crate) seat: Seat,
    /// What that seat's move is made against.
    pub(crate) at: u64,
    #[serde(flatten)]
    pub(crate) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Task {
    Roll,
    Plant {
        item: Item,
        first_fit: Square,
        /// Whose garden it is for, if not the roller's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        gift_for: Option<Seat>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatState {
    #[serde(flatten)]
    pub(crate) planned: PlannedSeat,
    /// A bot plays until its person is back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stand_in: bool,
    /// Any device in the room may claim it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) open: bool,
    /// Its person has gone for good, and it is dropped before the next game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) left: bool,
    /// In this room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wins: u32,
}

impl SeatState {
    pub(crate) fn new(planned: PlannedSeat) -> Self {
        Self { planned, stand_in: false, open: false, left: false, wins: 0 }
    }

    /// A person's, who is still of the room.
    pub(crate) fn has_person(&self) -> bool {
        self.planned.entrant.bot.is_none() && !self.left
    }
}

/// Who is connected. It is neither stored nor numbered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Presence {
    pub(crate) seats: Vec<Seat>,
    pub(crate) watching: usize,
    /// For long enough that anyone with a seat may do what the host does.
    pub(crate) host_away: bool,
    /// People's seats that the match has awaited for a minute, with no sign of life since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) idle: Vec<Seat>,
    /// The room has waited for a minute, with no sign of life from its host since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) host_idle: bool,
}
