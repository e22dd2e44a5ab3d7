//! What the game asks the web page to do for it, and what the page sends back.

use bevy::prelude::*;
use serde_json::json;
use wasm_bindgen::closure::Closure;

use super::{languages, page, page::PageMessage, tab, typing};
use crate::{
    album::Album,
    record::{Record, RecordError},
    rules::{Challenge, GameKind},
    window::{
        audio::VoiceNews,
        platform::{album_file_name, file_name, inbox::Inbox, link, picture::PictureTaken, probe},
        playback::Stage,
        session::{
            AlbumAnswer, Arrived, Attempt, CopyLink, EvenUpOffers, FileOpened, Library, Questions,
            Servers, SocketEvent, SyncAlbum, TextRefused, Typed, Visit,
        },
        state::{CheckStore, Dialog, Dialogs, Files, Intent, WindowSystems, intent::Device},
        ui,
        ui::{Area, Control, Kind, Magnification, TopLayer, Viewport},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    let describe = |In(outline): In<Option<String>>| {
        if let Some(outline) = outline {
            page::describe(&outline);
        }
    };
    app.init_resource::<CopiedNotice>()
        .insert_resource(Magnification(page::zoom()))
        .add_systems(Startup, listen_to_page)
        .add_systems(Update, (answer, share_pictures).in_set(WindowSystems::Decide))
        .add_systems(Update, copy_links.in_set(WindowSystems::Draw))
        .add_systems(Last, probe::changed_outline.pipe(describe).run_if(page::wants_outline));
}

/// What to say once the page has copied what it was last given.
#[derive(Resource, Default)]
struct CopiedNotice(String);

impl CopiedNotice {
    /// Gives the words for when the link has to be copied by hand.
    fn expect(&mut self, copy: &CopyLink, words: &Words) -> String {
        self.0.clone_from(&copy.notice);
        let title: String =
            copy.warning.clone().unwrap_or_else(|| say!(words, "ui-page-link-title"));
        json!({"title": title, "done": say!(words, "done")}).to_string()
    }
}

fn copy_links(
    mut copies: MessageReader<CopyLink>,
    words: Res<Words>,
    mut copied: ResMut<CopiedNotice>,
) {
    for copy in copies.read() {
        page::copy_text(&copy.link, &copied.expect(copy, &words));
    }
}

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
        PageMessage::Record { text } => send(world, FileOpened(Ok(text))),
        PageMessage::RecordTooLarge => send(world, FileOpened(Err(RecordError::TooLarge))),
        PageMessage::RecordNotText => send(world, FileOpened(Err(RecordError::NotText))),
        PageMessage::Name { text } => {
            typing::receive(world, text);
        }
        PageMessage::Copied => {
            let notice: String = world.resource::<CopiedNotice>().0.clone();
            world.resource_mut::<Dialogs>().tell(notice);
        }
        PageMessage::Sprites => ui::fill_in_blanks(world),
        PageMessage::Room { text } => send(world, SocketEvent::Text(text)),
        PageMessage::RoomLost { cause } => send(world, SocketEvent::Lost(cause)),
        PageMessage::Album { text } => send(world, AlbumAnswer(text)),
        PageMessage::Fragment { text } => send(world, Arrived(text)),
        PageMessage::Returned => send(world, SyncAlbum),
        PageMessage::Server { found } => world.resource_mut::<Servers>().page_has_rooms = found,
        PageMessage::Language { tag, text } => languages::receive_language(world, &tag, text),
        PageMessage::Fonts { letters } => languages::receive_fonts(world, &letters),
        PageMessage::Voices { voices } => send(world, VoiceNews::Listed(voices)),
        PageMessage::Said { line } => send(world, VoiceNews::Said(line)),
        PageMessage::Pad => send(world, ui::Stirred),
        PageMessage::Stored => send(world, CheckStore),
        PageMessage::Back => tab::go_back(world),
        PageMessage::TabbedIn { backward } => send(world, tab::TabbedIn { backward }),
        PageMessage::Zoomed => world.insert_resource(Magnification(page::zoom())),
        // The first is answered at once, and the second needs only the frame that it wakes.
        PageMessage::Hidden | PageMessage::OutlineWanted => {}
    }
}

fn send(world: &mut World, message: impl Message) {
    world.write_message(message);
}

fn answer(
    mut intents: MessageReader<Device>,
    record: Option<Res<Record>>,
    attempt: Option<Res<Attempt>>,
    stage: Option<Res<Stage>>,
    even_up: Res<EvenUpOffers>,
    album: Res<Album>,
    visit: Option<Res<Visit>>,
    library: Res<Library>,
    files: Res<Files>,
    words: Res<Words>,
    mut copied: ResMut<CopiedNotice>,
) {
    for &intent in intents.read() {
        match (intent, &record) {
            (Device::SaveRecord, Some(record)) => {
                page::download(&file_name(record, "json"), &record.to_json())
            }
            // A room's comes as a `CopyLink`.
            (Device::CopyLink, _) if visit.is_some() => {}
            (Device::CopyLink, Some(record)) => {
                let (query, notice): (String, String);
                match record.setup().kind {
                    GameKind::Challenge(Challenge::Daily(day)) => {
                        query = link::daily_query(day);
                        notice = say!(words, "daily-copied");
                    }
                    _ => {
                        query = link::query(&record.setup(), &even_up.steps);
                        notice = match record.has_seeds_dice() {
                            true => say!(words, "ui-link-copied"),
                            false => say!(words, "ui-link-copied-other-dice"),
                        };
                    }
                }
                let finished = attempt.as_ref().zip(stage.as_ref());
                let report = finished.and_then(|(attempt, stage)| attempt.report(&words, stage));
                let labels: String =
                    copied.expect(&CopyLink::new(page::own_server(), notice, &words), &words);
                page::copy_link(&query, &labels, &report.unwrap_or_default());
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
    for PictureTaken(png) in pictures.read() {
        page::share_picture(&file_name(&record, "png"), png.clone());
    }
}
