//! What the game asks the web page to do for it, and what the page sends back.

use bevy::prelude::*;
use serde_json::json;
use wasm_bindgen::closure::Closure;

use super::{
    album_file_name, file_name,
    inbox::Inbox,
    link,
    page::{self, PageMessage},
    picture::PictureTaken,
    probe, tab,
};
use crate::{
    album::Album,
    challenges::Challenge,
    record::{Record, RecordError},
    rules::Seat,
    window::{
        art::Art,
        playback::Stage,
        session::{Attempt, Evening, Library, NameRefused, NameTyped, open_text},
        state::{CheckStore, Dialog, Dialogs, Files, Settings, WindowSystems, intent::Device},
        ui::{self, Magnification},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    let describe =
        |In(outline): In<Option<String>>| outline.iter().for_each(|it| page::describe(it));
    app.init_resource::<Naming>()
        .insert_resource(Magnification(page::zoom()))
        .add_systems(Startup, listen_to_page)
        .add_systems(Update, (answer, share_pictures).in_set(WindowSystems::Decide))
        .add_systems(Update, ask_for_name.in_set(WindowSystems::Follow))
        .add_systems(Last, probe::changed_outline.pipe(describe).run_if(page::wants_outline));
}

/// Whose name the page is asking for.
#[derive(Resource, Default)]
struct Naming(Seat);

fn listen_to_page(inbox: Res<Inbox>, unsaved: Res<tab::Unsaved>) {
    let (inbox, unsaved) = (inbox.clone(), unsaved.clone());
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        match serde_json::from_str(&json).expect("the page and the game are released together") {
            // A hidden page gets no more frames, so this cannot wait for one.
            PageMessage::Hidden => unsaved.flush(),
            message => inbox.post(|world| receive(world, message)),
        }
    });
    page::listen(&listener.into_js_value());
}

fn receive(world: &mut World, message: PageMessage) {
    match message {
        PageMessage::Record { text } => open_text(world, Ok(text)),
        PageMessage::RecordTooLarge => open_text(world, Err(RecordError::TooLarge)),
        PageMessage::RecordNotText => open_text(world, Err(RecordError::NotText)),
        PageMessage::Name { text } => {
            world.write_message(NameTyped(world.resource::<Naming>().0, text));
        }
        PageMessage::Copied => {
            let words = world.resource::<Words>();
            let notice = if world.contains_resource::<Attempt>() {
                say!(words, "daily-copied")
            } else if world.resource::<Record>().has_seeds_dice() {
                say!(words, "ui-link-copied")
            } else {
                say!(words, "ui-link-copied-other-dice")
            };
            world.resource_mut::<Dialogs>().tell(notice);
        }
        PageMessage::Sprites => {
            for file in Art::files_to_fetch() {
                page::take_sprite(file).into_iter().for_each(|png| Art::receive(file, png));
            }
            ui::fill_in_blanks(world);
        }
        PageMessage::Stored => _ = world.write_message(CheckStore),
        PageMessage::Back => tab::go_back(world),
        PageMessage::Zoomed => world.insert_resource(Magnification(page::zoom())),
        // The first is answered at once, and the second needs only the frame that it wakes.
        PageMessage::Hidden | PageMessage::OutlineWanted => {}
    }
}

fn answer(
    mut intents: MessageReader<Device>,
    record: Option<Res<Record>>,
    attempt: Option<Res<Attempt>>,
    stage: Option<Res<Stage>>,
    evening: Res<Evening>,
    album: Res<Album>,
    library: Res<Library>,
    files: Res<Files>,
    words: Res<Words>,
) {
    for &intent in intents.read() {
        match (intent, &record) {
            (Device::SaveRecord, Some(record)) => {
                page::download(&file_name(record, "json"), &record.to_json())
            }
            (Device::CopyLink, Some(record)) => {
                let (title, done) = (say!(words, "ui-page-link-title"), say!(words, "done"));
                let labels = json!({"title": title, "done": done});
                let query = match attempt.as_deref() {
                    Some(&Attempt { challenge: Challenge::Daily(day), .. }) => {
                        link::daily_query(day)
                    }
                    _ => link::query(&record.setup(), &evening.steps),
                };
                let finished = attempt.as_ref().zip(stage.as_ref());
                let report = finished.and_then(|(attempt, stage)| attempt.report(&words, stage));
                page::copy_link(&query, &labels.to_string(), &report.unwrap_or_default());
            }
            (Device::SaveRecord | Device::CopyLink, None) => {}
            (Device::SaveAlbum, _) => page::download(&album_file_name(), &album.to_json()),
            (Device::OpenRecord, _) => page::pick_record(),
            (Device::Fullscreen, _) => page::toggle_fullscreen(),
            (Device::Download(row), _) => {
                if let Some(name) = library.set_aside.get(row)
                    && let Ok(Some(text)) = files.store.read(name)
                {
                    page::download(name, &text);
                }
            }
        }
    }
}

fn share_pictures(mut pictures: MessageReader<PictureTaken>, record: If<Res<Record>>) {
    pictures
        .read()
        .for_each(|PictureTaken(png)| page::share_picture(&file_name(&record, "png"), png.clone()));
}

/// The page's dialog takes the place of the game's, since only its field raises a phone's keyboard.
fn ask_for_name(
    settings: Res<Settings>,
    words: Res<Words>,
    mut refused: ResMut<NameRefused>,
    mut dialogs: ResMut<Dialogs>,
    mut naming: ResMut<Naming>,
) {
    let ask = |current: &str, problem: &str| {
        let labels = json!({
            "title": say!(words, "name-title"),
            "ok": say!(words, "ok"),
            "cancel": say!(words, "ui-page-cancel"),
        });
        page::ask_name(current, problem, &labels.to_string());
    };
    if let Some(Dialog::Rename(seat)) = dialogs.top() {
        dialogs.close_top();
        naming.0 = seat;
        settings.usual.gardeners.get(seat.index()).inspect(|it| ask(it.name.as_str(), ""));
    } else if let Some((typed, reason)) = refused.0.take() {
        ask(&typed, &reason);
    }
}
