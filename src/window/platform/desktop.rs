//! The game in a desktop window.

use std::{
    cell::RefCell,
    env,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::Arc,
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};
use thiserror::Error;
use winit::window::Icon;

use super::{TITLE, engine::Engine, file_dialogs};
use crate::{
    options::GameOptions,
    record::{self, Folder, Shelf, Writing},
    window::{
        GardenPlugin, Intent, Step,
        art::Art,
        ui::{Outline, outline_changed},
    },
};

/// Names a file to keep an outline of the screen in, for tests that click on the real window.
const OUTLINE_VARIABLE: &str = "NANCYS_GARDEN_OUTLINE";

/// The code that Bevy leaves with after Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(Debug, Error)]
#[error("{0}. You can still play in the terminal: `nancys-garden text`")]
pub(crate) struct NoWindow(String);

pub(crate) fn run(options: GameOptions) -> Result<(), NoWindow> {
    let mut app =
        without_panicking(|| game_app(options, Arc::new(Folder::for_user()))).map_err(|cause| {
            NoWindow(match cause {
                _ if cause.contains("event loop") => {
                    "there is no display to open a window on".into()
                }
                _ if cause.contains("GPU") => {
                    "no graphics adapter was found to draw the window".into()
                }
                _ => format!("the window could not be opened ({cause})"),
            })
        })?;
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(code) if code.get() == INTERRUPTED => Ok(()),
        AppExit::Error(_) => {
            Err(NoWindow("the graphics adapter stopped drawing the window".into()))
        }
    }
}

/// Bevy panics when it finds no display or no adapter. This gives back the message instead.
fn without_panicking<T>(attempt: impl FnOnce() -> T) -> Result<T, String> {
    thread_local!(static FIRST_CAUSE: RefCell<Option<String>> = const { RefCell::new(None) });
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        let cause = info.payload_as_str().unwrap_or_default();
        FIRST_CAUSE.with_borrow_mut(|first| _ = first.get_or_insert_with(|| cause.to_owned()));
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(usual_hook);
    outcome.map_err(|_| FIRST_CAUSE.take().unwrap_or_default())
}

pub(crate) fn desktop_engine() -> Engine {
    Engine(Window {
        title: TITLE.to_owned(),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    })
}

pub(crate) fn game_app(options: GameOptions, shelf: Arc<dyn Shelf>) -> App {
    let mut app = App::new();
    app.add_plugins((desktop_engine(), GardenPlugin { options, shelf }))
        .add_plugins((super::plugin, file_dialogs::plugin))
        .insert_resource(Writing::OnAnotherThread)
        .add_systems(
            Update,
            (toggle_fullscreen.in_set(Step::Decide), set_icon.run_if(on_message::<WindowCreated>)),
        );
    if let Some(path) = env::var_os(OUTLINE_VARIABLE).map(PathBuf::from) {
        let write = move |outline: Outline| -> Result {
            Ok(record::write_file(&path, &outline.to_json().to_string())?)
        };
        app.add_systems(Last, write.run_if(outline_changed));
    }
    app
}

fn toggle_fullscreen(mut intents: MessageReader<Intent>, mut window: Single<&mut Window>) {
    for _ in intents.read().filter(|&&intent| intent == Intent::Fullscreen) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

/// Bevy has no setting for the icon, so this goes to winit.
fn set_icon(_main_thread: NonSendMarker) {
    let picture = Art::AppIcon.decode();
    let icon = Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}
