//! The store that this window shares with any others, and telling the player when it fails.

use std::{io, sync::Arc};

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{Dialogs, Notice, WindowSystems};
use crate::{
    storage::{Fate, Games, Store, Unreadable},
    words::{Cause, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CheckStore>()
        .add_message::<CaughtUp>()
        .add_systems(Update, check_on_return.before(WindowSystems::CatchUp));
}

/// Another window may have stored something.
#[derive(Message, Default)]
pub(crate) struct CheckStore;

/// Another window had changed the game or the seats, so a press in this frame was aimed at old ones.
#[derive(Message)]
pub(crate) struct CaughtUp;

#[derive(Resource)]
pub(crate) struct Files {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) games: Games,
    failure_told: bool,
    /// Damaged files that could not be moved, and so are met at every reading.
    stuck_told: Vec<String>,
}

impl Files {
    /// So that each game that cannot be saved says so.
    pub(crate) fn tell_next_failure(&mut self) {
        self.failure_told = false;
    }

    pub(crate) fn new(store: Arc<dyn Store>) -> Self {
        Self {
            games: Games::new(store.clone()),
            store,
            failure_told: false,
            stuck_told: Vec::new(),
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Storage<'w> {
    pub(crate) files: ResMut<'w, Files>,
    pub(crate) dialogs: ResMut<'w, Dialogs>,
    pub(crate) words: Res<'w, Words>,
}

impl Storage<'_> {
    /// Tells of the first failure only, so that play can go on.
    pub(crate) fn tell_unsaved(&mut self, failure: Option<io::Error>) {
        if let Some(error) = failure
            && !std::mem::replace(&mut self.files.failure_told, true)
        {
            self.dialogs.tell(say!(self.words, "ui-unsaved", cause = error.clause(&self.words)));
        }
    }

    /// `what` is `game`, `settings` or `album`.
    pub(crate) fn tell_unreadable(&mut self, what: &str, Unreadable { problem, fate }: Unreadable) {
        let cause = problem.clause(&self.words);
        let opening = say!(self.words, "ui-unreadable", what = what, cause = cause);
        let (ending, set_aside) = match fate {
            Fate::KeptAs(name) => {
                (say!(self.words, "ui-kept-as", file = name.as_str()), Some(name))
            }
            Fate::LeftInPlace if self.files.stuck_told.contains(&opening) => return,
            Fate::LeftInPlace => {
                self.files.stuck_told.push(opening.clone());
                (say!(self.words, "ui-left-in-place"), None)
            }
            // That is told when there is something to save.
            Fate::OutOfReach => return,
        };
        self.dialogs.tell(Notice { text: format!("{opening} {ending}"), set_aside });
    }
}

/// Whoever has used another window comes back to this one in one of these ways.
fn check_on_return(mut events: MessageReader<WindowEvent>, mut checks: MessageWriter<CheckStore>) {
    let is_return = |event: &&WindowEvent| match event {
        WindowEvent::WindowFocused(focus) => focus.focused,
        WindowEvent::CursorEntered(_) => true,
        WindowEvent::MouseButtonInput(button) => button.state.is_pressed(),
        WindowEvent::KeyboardInput(key) => key.state.is_pressed() && !key.repeat,
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    };
    if events.read().filter(is_return).count() > 0 {
        checks.write_default();
    }
}
