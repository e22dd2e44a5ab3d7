//! The game in a desktop window.

pub(crate) mod album_post;
#[cfg(windows)]
mod console;
pub(crate) mod device_fonts;
mod displays;
mod file_dialogs;
#[cfg(feature = "server")]
pub(crate) mod hosting;
mod pads;
mod placement;
pub(crate) mod socket;
mod speaker;
mod voice;

use std::{
    cell::RefCell,
    env,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::Arc,
};

use bevy::{
    app::ctrlc, clipboard::Clipboard, ecs::system::NonSendMarker, prelude::*,
    window::WindowCreated, winit::WINIT_WINDOWS,
};
use winit::window::{Fullscreen, Icon, UserAttentionType};

use self::file_dialogs::Chooser;
use super::{engine::Engine, inbox::Inbox, probe};
use crate::{
    album::Album,
    options::GameOptions,
    record::Record,
    storage,
    storage::{Folder, Store, Writing},
    window::{
        GardenPlugin,
        art::Art,
        playback::Stage,
        session::{Attempt, CopyLink, Nudge, Visit},
        state::{WindowSystems, intent::Device},
        ui::Languages,
    },
    words::{Language, Words, say},
};

/// Names a file to keep an outline of the screen in, for tests that click on the real window.
const OUTLINE_VARIABLE: &str = "NANCYS_GARDEN_OUTLINE";

/// An error is the sentence to print, in `words`.
pub(crate) fn run(
    options: GameOptions,
    asked: Option<Language>,
    words: &Words,
) -> Result<(), String> {
    let no_window =
        |why: &str, detail: &str| say!(words, "ui-no-window", why = why, detail = detail);
    #[cfg(windows)]
    console::close_if_ours();
    let store = Arc::new(Folder::for_user());
    let mut app =
        without_panicking(|| game_app(options, store, asked)).map_err(|cause| match cause {
            _ if cause.contains("event loop") => no_window("display", ""),
            _ if cause.contains("GPU") => no_window("adapter", ""),
            _ => no_window("other", &cause),
        })?;
    #[cfg(feature = "server")]
    app.add_plugins(hosting::Host::for_user(words)?);
    // Bevy's own handler leaves a note for the next frame, which a sleeping window never runs.
    let inbox = app.world().resource::<Inbox>().clone();
    ctrlc::set_handler(move || inbox.send(AppExit::Success)).expect("nothing else handles Ctrl-C");
    app.run().is_success().then_some(()).ok_or_else(|| no_window("stopped", ""))
}

/// Bevy panics when it finds no display or no adapter. This gives back the message instead.
fn without_panicking<T>(attempt: impl FnOnce() -> T) -> Result<T, String> {
    thread_local!(static FIRST_CAUSE: RefCell<Option<String>> = const { RefCell::new(None) });
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        let cause = info.payload_as_str().unwrap_or_default();
        FIRST_CAUSE.with_borrow_mut(|first: &mut Option<String>| {
            first.get_or_insert_with(|| cause.to_owned());
        });
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(usual_hook);
    outcome.map_err(|_| FIRST_CAUSE.take().unwrap_or_default())
}

pub(crate) fn desktop_engine() -> Engine {
    let words = Words::english();
    Engine(Window {
        title: say!(words, "ui-game-title"),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: placement::LEAST_SIDE,
            min_height: placement::LEAST_SIDE,
            ..default()
        },
        ..default()
    })
}

pub(crate) fn game_app(
    options: GameOptions,
    store: Arc<dyn Store>,
    asked: Option<Language>,
) -> App {
    let (mut app, device) = (App::new(), Language::of_device());
    let words = Words::of(asked.unwrap_or(device));
    app.add_plugins((
        desktop_engine(),
        GardenPlugin { options, store, writing: Writing::OnAnotherThread, words },
    ))
    .add_plugins((super::plugin, displays::plugin, file_dialogs::plugin, socket::plugin))
    .add_plugins((device_fonts::plugin, placement::plugin, speaker::plugin, album_post::plugin))
    .add_plugins((pads::plugin, voice::plugin))
    .insert_resource(Languages::new(asked, device))
    .add_systems(Update, set_title.run_if(resource_changed::<Words>))
    .add_systems(Update, answer.in_set(WindowSystems::Decide))
    .add_systems(Update, (ask_for_attention, copy_links).in_set(WindowSystems::Draw))
    .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    if let Some(path) = env::var_os(OUTLINE_VARIABLE).map(PathBuf::from) {
        let write = move |In(outline): In<Option<String>>| {
            if let Some(outline) = outline {
                storage::write_file(&path, &outline)
                    .expect("the test names a file that can be written");
            }
        };
        app.add_systems(Last, probe::changed_outline.pipe(write));
    }
    app
}

fn answer(
    mut intents: MessageReader<Device>,
    record: Option<Res<Record>>,
    attempt: Option<Res<Attempt>>,
    stage: Option<Res<Stage>>,
    album: Res<Album>,
    visit: Option<Res<Visit>>,
    inbox: Res<Inbox>,
    words: Res<Words>,
    mut clipboard: ResMut<Clipboard>,
    chooser: Chooser,
    _main_thread: NonSendMarker,
) {
    for intent in intents.read() {
        match intent {
            Device::SaveRecord => {
                if let Some(record) = &record {
                    chooser.save_record(record);
                }
            }
            Device::OpenRecord => chooser.open(),
            Device::Fullscreen => toggle_fullscreen(),
            Device::SaveAlbum => chooser.save_album(&album),
            // A room's comes as a `CopyLink`.
            Device::CopyLink if visit.is_some() => {}
            Device::CopyLink => {
                let finished = attempt.as_ref().zip(stage.as_ref());
                if let Some(report) =
                    finished.and_then(|(attempt, stage)| attempt.report(&words, stage))
                {
                    inbox.tell(match clipboard.set_text(&report) {
                        Ok(()) => say!(words, "daily-copied"),
                        Err(_) => say!(words, "daily-not-copied"),
                    });
                }
            }
            // Only a browser offers it.
            Device::Download(_) => {}
        }
    }
}

fn copy_links(
    mut copies: MessageReader<CopyLink>,
    words: Res<Words>,
    inbox: Res<Inbox>,
    mut clipboard: ResMut<Clipboard>,
    _main_thread: NonSendMarker,
) {
    for CopyLink { link, notice, warning } in copies.read() {
        if clipboard.set_text(link).is_ok() {
            inbox.tell(notice.clone());
        } else {
            inbox.tell(say!(words, "online-not-copied", link = link.as_str()));
            warning.iter().for_each(|warning: &String| inbox.tell(warning.clone()));
        }
    }
}

/// Bevy's `WindowMode` never learns of macOS's green button, so this goes to winit.
fn toggle_fullscreen() {
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            let is_wanted = window.fullscreen().is_none();
            window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
        }
    });
}

fn set_title(words: Res<Words>, mut window: Single<&mut Window>) {
    window.title = say!(words, "ui-game-title");
}

/// Bevy has no setting for the icon, so this goes to winit.
fn set_icon(_main_thread: NonSendMarker) {
    let picture = Art::AppIcon.decode();
    let icon = Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// A window that has the focus is left alone.
fn ask_for_attention(mut nudges: MessageReader<Nudge>, _main_thread: NonSendMarker) {
    for _ in nudges.read().filter(|&&nudge| nudge == Nudge::YourTurn) {
        WINIT_WINDOWS.with_borrow(|all| {
            for window in all.windows.values().filter(|window| !window.has_focus()) {
                window.request_user_attention(Some(UserAttentionType::Informational));
            }
        });
    }
}
