//! The store that this window shares with any others.

use std::sync::Arc;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use crate::{
    storage::{Games, Store, Writer, Writing},
    window::state::WindowSystems,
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
    pub(crate) writing: Writing,
    pub(crate) writer: Writer,
}

impl Files {
    pub(crate) fn new(store: Arc<dyn Store>, writing: Writing) -> Self {
        Self { games: Games::new(store.clone()), store, writing, writer: Writer::new(writing) }
    }
}

pub(crate) fn is_press(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(button) => button.state.is_pressed(),
        WindowEvent::KeyboardInput(key) => key.state.is_pressed() && !key.repeat,
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    }
}

/// Whoever has used another window comes back to this one in one of these ways.
fn check_on_return(mut events: MessageReader<WindowEvent>, mut checks: MessageWriter<CheckStore>) {
    let is_return = |event: &&WindowEvent| match event {
        WindowEvent::WindowFocused(focus) => focus.focused,
        WindowEvent::CursorEntered(_) => true,
        other => is_press(other),
    };
    if events.read().filter(is_return).count() > 0 {
        checks.write_default();
    }
}
