//! The window's states. Only [`Screen`] stands alone.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_computed_state::<InMatch>().add_sub_state::<Mode>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Screen {
    #[default]
    Home,
    SetUp,
    Tour,
    Album,
    /// The way into a room.
    Online,
    /// A room before its game.
    Lobby,
    RollOff,
    Play,
    Results,
    Review,
    /// Every garden, posing for a picture.
    Picture,
}

/// A match is on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InMatch;

impl ComputedStates for InMatch {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        use Screen::*;
        match screen {
            Home | SetUp | Tour | Album | Online | Lobby => None,
            RollOff | Play | Results | Review | Picture => Some(Self),
        }
    }
}

/// What is being done with that match.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(InMatch = InMatch)]
pub(crate) enum Mode {
    /// At this screen. It is the only mode that saves the game.
    Playing,
    /// A record that was already finished when it was opened.
    #[default]
    Viewing,
    Replaying,
    /// In a room, whose server has the match. The one here follows it.
    Online,
}

/// The [`Mode`], for a system that also runs with no match.
#[derive(SystemParam)]
pub(crate) struct AnyMode<'w>(Option<Res<'w, State<Mode>>>);

impl AnyMode<'_> {
    pub(crate) fn get(&self) -> Option<Mode> {
        self.0.as_ref().map(|mode| *mode.get())
    }

    pub(crate) fn is(&self, mode: Mode) -> bool {
        self.get() == Some(mode)
    }
}
