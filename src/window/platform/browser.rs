//! The game on a web page's canvas.

use std::{panic, sync::Arc};

use bevy::{
    diagnostic::FrameCount,
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};
use wasm_bindgen::closure::Closure;

use super::{
    FIRST_FULL_FRAME, Inbox, TITLE,
    engine::Engine,
    file_name,
    page::{self, LocalStorage, PageMessage},
};
use crate::{
    record::{Record, RecordError},
    rules::Seat,
    window::{
        GardenPlugin, Intent, Step,
        audio::Sound,
        beginning::open_record,
        link,
        playback::Announcement,
        saves::Saves,
        screens::Dialogs,
        setting_up::{NameRefused, NameTyped},
        settings::Settings,
        ui::{Control, Outline, outline_changed},
    },
};

pub(crate) fn run_in_browser() {
    panic::set_hook(Box::new(|info| page::fail(&info.to_string())));
    let window = Window {
        title: TITLE.to_owned(),
        canvas: Some("#garden".to_owned()),
        fit_canvas_to_parent: true,
        // The page stops what it must, and leaves the browser its own shortcuts.
        prevent_default_event_handling: false,
        // Bevy can draw at this size times the pixel ratio before it learns the canvas's own.
        resolution: (320, 320).into(),
        ..default()
    };
    let link = link::parse(&page::take_query());
    let mut app = App::new();
    app.add_plugins(Engine(window));
    app.add_plugins(GardenPlugin {
        options: link.clone().unwrap_or_default(),
        shelf: Arc::new(LocalStorage),
    })
    .add_plugins(super::plugin)
    .init_resource::<Naming>()
    .add_systems(Startup, (listen_to_page, continue_after_reload))
    .add_systems(Update, ask_the_page.in_set(Step::Act))
    .add_systems(PostUpdate, (speak, report_sound, report_life))
    .add_systems(Last, describe.run_if(outline_changed));
    app.world_mut().resource_mut::<Settings>().reduced_motion = page::prefers_reduced_motion();
    if let Err(problem) = link {
        app.world_mut()
            .resource_mut::<Dialogs>()
            .tell(format!("That link does not work: {problem}."));
    }
    app.run();
}

/// Whose name the page is asking for.
#[derive(Resource, Default)]
struct Naming(Seat);

fn listen_to_page(inbox: Res<Inbox>, saves: Res<Saves>) {
    let (inbox, autosave) = (inbox.clone(), saves.automatic.clone());
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        match serde_json::from_str(&json).expect("the page and the game are released together") {
            // A hidden page gets no more frames, so this cannot wait for one.
            PageMessage::Hidden => autosave.flush(),
            PageMessage::Record { text } => {
                inbox.post(move |world| open_record(world, Record::parse(&text)))
            }
            PageMessage::RecordTooLarge => {
                inbox.post(|world| open_record(world, Err(RecordError::TooLarge)))
            }
            PageMessage::Name { text } => inbox.post(|world| {
                world.write_message(NameTyped(world.resource::<Naming>().0, text));
            }),
            PageMessage::Copied => inbox.post(|world| {
                let notice = "The link is copied. Whoever opens it plays with the very same dice.";
                world.resource_mut::<Dialogs>().tell(notice.to_owned());
            }),
        }
    });
    page::listen(&listener.into_js_value());
}

fn continue_after_reload(saves: Res<Saves>, mut intents: MessageWriter<Intent>) {
    if page::was_reloaded() && saves.latest.as_ref().is_some_and(|game| !game.finished) {
        intents.write(Intent::Continue);
    }
}

fn ask_the_page(
    (mut intents, mut refusals): (MessageReader<Intent>, MessageReader<NameRefused>),
    (record, settings): (Option<Res<Record>>, Res<Settings>),
    mut naming: ResMut<Naming>,
) {
    for intent in intents.read() {
        match (*intent, &record) {
            (Intent::SaveRecord, Some(record)) => {
                page::download(&file_name(record), &record.to_json())
            }
            (Intent::CopyLink, Some(record)) => page::copy_link(&link::query(&record.setup())),
            (Intent::OpenRecord, _) => page::pick_record(),
            (Intent::Fullscreen, _) => page::toggle_fullscreen(),
            (Intent::Rename(seat), _) if seat.index() < settings.gardeners.len() => {
                naming.0 = seat;
                page::ask_name(settings.gardeners[seat.index()].name.as_str(), "");
            }
            _ => {}
        }
    }
    for refused in refusals.read() {
        page::ask_name(&refused.typed, &refused.reason);
    }
}

/// A canvas is silent to a screen reader, so what happens and what has the focus are read out.
fn speak(
    mut announcements: MessageReader<Announcement>,
    (focus, visible): (Res<InputFocus>, Res<InputFocusVisible>),
    controls: Query<&Control>,
    mut last_label: Local<Option<String>>,
) {
    announcements.read().for_each(|said| page::announce(&said.0));
    let control = focus.get().filter(|_| visible.0).and_then(|entity| controls.get(entity).ok());
    if control.map(|control| &control.label) != last_label.as_ref() {
        *last_label = control.map(|control| control.label.clone());
        last_label.iter().for_each(|label| page::announce(&format!("{label}, button.")));
    }
}

fn report_sound(players: Query<(), With<AudioPlayer<Sound>>>, mut sounding: Local<Option<bool>>) {
    let now = !players.is_empty();
    if sounding.replace(now) != Some(now) {
        page::set_sounding(now);
    }
}

fn report_life(
    frames: Res<FrameCount>,
    mut exits: MessageReader<AppExit>,
    mut is_ready: Local<bool>,
) {
    if frames.0 >= FIRST_FULL_FRAME && !std::mem::replace(&mut *is_ready, true) {
        page::ready();
    }
    if exits.read().any(AppExit::is_error) {
        page::fail("The graphics stopped working.");
    }
}

fn describe(outline: Outline) {
    page::describe(&outline.to_json().to_string());
}
