//! What a person can ask for. Buttons and keys send these, and each is answered in one place.

use bevy::prelude::*;

use super::{Screen, replay::Stride, screens::Dialog, settings::Adjustment};
use crate::rules::{Face, Seat};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    // Setting up
    Resize(i8),
    AddSeat,
    RemoveSeat(Seat),
    ChangePlayer(Seat),
    Rename(Seat),
    AcceptName,
    Adjust(Adjustment),

    // Beginning
    Play,
    Continue,
    Rematch,
    ReplaceSave,

    // A turn
    Roll,
    PickDie(usize, Face),
    EnterDice,
    PlantAtCursor,
    Hint,
    Undo,
    CorrectRoll,
    Zoom,
    LookAt(Seat),
    LookBack,

    // Afterwards
    Replay,
    Step(Stride),
    SaveRecord,
    OpenRecord,
    CopyLink,

    // Getting about
    GoTo(Screen),
    Open(Dialog),
    Close,
    TurnPage(i8),
    Fullscreen,
}
