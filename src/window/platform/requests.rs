//! What the game asks the web page to do for it, and what the page sends back.

use bevy::prelude::*;
use serde_json::json;
use wasm_bindgen::closure::Closure;

use super::{
    album_file_name, file_name,
    inbox::Inbox,
    link,
    page::{self, PageMessage},
    page_words,
    picture::PictureTaken,
    probe, tab,
};
use crate::{
    album::Album,
    record::{Record, RecordError},
    rules::Challenge,
    window::{
        art::Art,
        playback::Stage,
        session::{
            Attempt, Evening, Library, LineEvent, Questions, Servers, TextRefused, Typed, Visit,
            open_text,
        },
        state::{
            CheckStore, Dialog, Dialogs, Files, Intent, WindowSystems,
            intent::{Device, Nav, SetUp},
        },
        ui,
        ui::{Area, Control, Kind, Magnification, TopLayer, Viewport},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    let describe =
        |In(outline): In<Option<String>>| outline.iter().for_each(|it| page::describe(it));
    app.insert_resource(Asking(Dialog::Join))
        .insert_resource(Magnification(page::zoom()))
        .add_systems(Startup, listen_to_page)
        .add_systems(Update, (answer, share_pictures).in_set(WindowSystems::Decide))
        .add_systems(Update, ask_for_text.in_set(WindowSystems::Follow))
        .add_systems(Last, mark_typing_areas)
        .add_systems(Last, probe::changed_outline.pipe(describe).run_if(page::wants_outline));
}

/// The dialog whose text the page is asking for.
#[derive(Resource)]
struct Asking(Dialog);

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
            world.write_message(Typed(world.resource::<Asking>().0, text));
        }
        PageMessage::Copied => {
            let words = world.resource::<Words>();
            let notice = if world.contains_resource::<Visit>() {
                say!(words, "online-copied")
            } else if world.contains_resource::<Attempt>() {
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
        PageMessage::Room { text } => _ = world.write_message(LineEvent::Text(text)),
        PageMessage::RoomLost => _ = world.write_message(LineEvent::Lost),
        PageMessage::Server { found } => world.resource_mut::<Servers>().page_has_rooms = found,
        PageMessage::Language { tag, text } => page_words::receive_language(world, &tag, text),
        PageMessage::Fonts { letters } => page_words::receive_fonts(world, &letters),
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
    visit: Option<Res<Visit>>,
    library: Res<Library>,
    files: Res<Files>,
    words: Res<Words>,
) {
    let labels =
        || json!({"title": say!(words, "ui-page-link-title"), "done": say!(words, "done")});
    for &intent in intents.read() {
        match (intent, &record) {
            (Device::SaveRecord, Some(record)) => {
                page::download(&file_name(record, "json"), &record.to_json())
            }
            (Device::CopyLink, _) if let Some(state) = visit.as_ref().and_then(|it| it.state()) => {
                page::copy_text(&state.link, &labels().to_string());
            }
            (Device::CopyLink, Some(record)) => {
                let query = match attempt.as_deref() {
                    Some(&Attempt { challenge: Challenge::Daily(day), .. }) => {
                        link::daily_query(day)
                    }
                    _ => link::query(&record.setup(), &evening.steps),
                };
                let finished = attempt.as_ref().zip(stage.as_ref());
                let report = finished.and_then(|(attempt, stage)| attempt.report(&words, stage));
                page::copy_link(&query, &labels().to_string(), &report.unwrap_or_default());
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
fn ask_for_text(
    questions: Questions,
    words: Res<Words>,
    mut refused: ResMut<TextRefused>,
    mut dialogs: ResMut<Dialogs>,
    mut asking: ResMut<Asking>,
) {
    let opened = dialogs.top().filter(|dialog| dialog.asks_for_text());
    if let Some(dialog) = opened {
        dialogs.close_top();
        asking.0 = dialog;
    }
    if (opened.is_some() || refused.0.is_some())
        && let Some(question) = questions.of(asking.0)
    {
        let is_link = asking.0.asks_for_address();
        let labels = json!({
            "title": if is_link { question.help } else { question.title },
            "ok": say!(words, "ok"),
            "cancel": say!(words, "ui-page-cancel"),
            "kind": if is_link { "link" } else { "name" },
        });
        let (text, problem) = refused.0.take().unwrap_or((question.suggestion, String::new()));
        page::ask_name(&text, &problem, &labels.to_string());
    }
}

/// web/page/keyboard.js says why the page must know them before they are pressed.
fn mark_typing_areas(top: TopLayer, viewport: Res<Viewport>, mut marked: Local<Vec<Area>>) {
    let asking = top.sheet().pieces().into_iter().filter(|piece| match piece.kind {
        Kind::Button(Control { intent, enabled: true, .. }, _) => match intent {
            Intent::Nav(Nav::Open(dialog)) => dialog.asks_for_text(),
            other => matches!(other, Intent::SetUp(SetUp::Rename(_))),
        },
        _ => false,
    });
    let areas: Vec<Area> = asking.map(|piece| piece.area.scaled(viewport.scale)).collect();
    if areas != *marked {
        page::set_typing_areas(&json!(areas).to_string());
        *marked = areas;
    }
}
