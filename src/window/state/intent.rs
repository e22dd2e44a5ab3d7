//! What a person can ask for. Buttons and keys send an [`Intent`], and each kind inside it goes on
//! as a message of its own to one exhaustive handler.

use bevy::prelude::*;

use super::{Dialog, Screen, Speed, Talk, WindowSystems};
use crate::{
    album::{CardId, GameKey},
    net::Reaction,
    plan::Whom,
    record::TakeBack,
    rules::{Appetite, Challenge, Creature, Face, GardenSize, Level, Seat, Square},
    storage::GameId,
    words::Language,
};

macro_rules! intents {
    ($($kind:ident),*) => {
        #[derive(Message, Clone, Copy, Debug, PartialEq)]
        pub(crate) enum Intent {
            $($kind($kind),)*
        }

        $(impl From<$kind> for Intent {
            fn from(intent: $kind) -> Self {
                Self::$kind(intent)
            }
        })*

        pub(super) fn plugin(app: &mut App) {
            app.add_message::<Intent>()$(.add_message::<$kind>())*
                .add_systems(Update, route.in_set(WindowSystems::Route));
        }

        fn route(mut commands: Commands, mut intents: MessageReader<Intent>) {
            for &intent in intents.read() {
                match intent {
                    $(Intent::$kind(intent) => commands.write_message(intent),)*
                };
            }
        }
    };
}

intents!(
    Nav,
    Adjust,
    ChooseLanguage,
    SetUp,
    PickName,
    Challenger,
    EvenUp,
    Start,
    Online,
    Turn,
    Look,
    Zoom,
    Seek,
    Revisit,
    AlbumTab,
    EditAlbum,
    ShareAlbum,
    Device
);

/// Handled in `state/navigation.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Nav {
    GoTo(Screen),
    Open(Dialog),
    Close,
    TurnPage(i8),
}

/// Handled in `state/adjusting.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjust {
    Speed(Speed),
    Effects(i8),
    Music(i8),
    Mute,
    AutoRoll,
    ReducedMotion,
    WideView,
    WideViewOnTv,
    Speech(Talk),
    SkipLesson,
}

/// Handled in `ui/text/language.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ChooseLanguage(pub(crate) Language);

/// Handled in `session/set_up/editing.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum SetUp {
    Race,
    Team,
    Rabbit(Appetite),
    Size(GardenSize),
    Resize(i8),
    AddSeat,
    RemoveSeat(Whom),
    Choose(Whom),
    Player(Whom, Option<Level>),
    /// At the level that it has, or else at the middle one.
    Computer(Whom),
    Little(Whom),
    Face(Whom, Creature),
    Rename(Whom),
    AcceptName,
    RealDice,
    AtOnce,
    /// Digs a pond there, or fills it in.
    Dig(Square),
    Fence(Whom),
    Seedlings(Whom),
    HeadStart(Whom, i8),
}

/// From those that a question offers, by its place there. Handled in `session/set_up/typing.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PickName(pub(crate) usize);

/// Who plays the tour and the garden of the day. Handled in `session/set_up/challenger.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Challenger {
    Next,
}

/// What the results offer to someone who loses. Handled in `session/results/even_up.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum EvenUp {
    TakeAll,
    Toggle(Seat),
    /// Makes them a little gardener, or no longer one.
    Little(Seat),
}

/// Handled in `session/start/`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Start {
    Play,
    Rematch,
    Challenge(Challenge),
    /// A game of the album, and its row there.
    LookBack(GameKey, usize),
    /// The latest game.
    Continue,
    /// A game in the list, and its row there.
    Resume(GameId, usize),
    AskToDelete(GameId, usize),
    Delete(GameId),
    /// The oldest game may go, so that the one that waits can begin.
    MakeRoom(GameId),
    /// The link's game from its beginning, though it has been begun before.
    Afresh,
    /// A room's game, at this screen.
    CarryOn,
}

/// Handled in `session/online/commands.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Online {
    OpenRoom,
    /// The same, on a server inside this window.
    Host,
    /// To a room in the list, by its row.
    Return(usize),
    /// The first game, or a rematch.
    Start,
    /// Back to the lobby, after a game.
    Change,
    /// The same, in the middle of one.
    GiveUp,
    /// For good, giving up the seats.
    Leave,
    React(Reaction),
    StandIn(Whom),
    HandOver(Whom),
    Claim(Whom),
}

/// Handled in `input/moves.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    Roll,
    /// The same, by pressing the dice themselves.
    ShakeDice,
    PickDie(usize, Face),
    /// For the first die that is still blank.
    TypeDie(Face),
    EraseDie,
    EnterDice,
    PlantAtCursor,
    Hint,
    /// Takes back whatever was entered last.
    Undo,
    TakeBack(TakeBack),
}

/// Handled in `session/play/looking.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Look {
    At(Seat),
    Back,
}

/// Handled in `board/zoom.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    Toggle,
    In,
    Out,
}

/// Handled in `session/review/replay.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Seek {
    Begin,
    PlayOrPause,
    First,
    Back,
    Forward,
    Last,
    Leave,
}

/// A seat's costliest move. Handled in `session/review/revisit.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Revisit {
    Watch(Seat),
    Try(Seat),
    TryAgain,
}

/// Somebody's pages, and their place in the album. Handled in `session/album.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct AlbumTab(pub(crate) CardId, pub(crate) usize);

/// Handled in `session/album.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditAlbum {
    /// The first into the second.
    Merge(CardId, CardId),
    Remove(CardId),
    Undo,
}

/// The album's copy on a server. Handled in `session/family/membership.rs`.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ShareAlbum {
    Keep,
    /// The answers to an invitation.
    Accept,
    Decline,
    ChangeKey,
    Delete,
    /// On this device only.
    Stop,
    CopyLink,
}

/// Handled in `platform/`, once for the desktop and once for the browser.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Device {
    SaveRecord,
    /// Or an album.
    OpenRecord,
    SaveAlbum,
    /// A room's, or a game's. After the garden of a day it has the lines for a chat.
    CopyLink,
    Fullscreen,
    /// A damaged file, by its place among those that are set aside.
    Download(usize),
}

impl Intent {
    /// Rolling and planting, which play someone's turn.
    pub(crate) fn is_move(self) -> bool {
        matches!(
            self,
            Self::Turn(Turn::Roll | Turn::ShakeDice | Turn::EnterDice | Turn::PlantAtCursor)
        )
    }

    /// Whether people press it twice in a hurry and mean it.
    pub(crate) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Nav(Nav::TurnPage(_))
                | Self::Adjust(Adjust::Effects(_) | Adjust::Music(_))
                | Self::SetUp(SetUp::Resize(_) | SetUp::AddSeat | SetUp::HeadStart(..))
                | Self::Challenger(_)
                | Self::Turn(Turn::PlantAtCursor)
                | Self::Seek(Seek::Back | Seek::Forward)
        )
    }
}
