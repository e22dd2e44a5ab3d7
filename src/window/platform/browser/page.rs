//! The web page's side of the bridge, in web/page/main.js.

use std::io;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{
    storage::{BrowserRefused, Store},
    window::{session::Outage, state::Voice},
};

#[wasm_bindgen(js_namespace = gardenPage)]
extern "C" {
    #[wasm_bindgen(js_name = takeQuery)]
    pub(super) fn take_query() -> String;
    #[wasm_bindgen(js_name = clearQuery)]
    pub(super) fn clear_query();
    #[wasm_bindgen(js_name = rememberPlace)]
    pub(super) fn remember_place(text: &str);
    #[wasm_bindgen(js_name = recallPlace)]
    pub(super) fn recall_place() -> Option<String>;
    #[wasm_bindgen(js_name = catchBack)]
    pub(super) fn catch_back(steps: u32);
    #[wasm_bindgen(js_name = setTabExits)]
    pub(super) fn set_tab_exits(backward: bool, forward: bool);
    #[wasm_bindgen(js_name = closeName)]
    pub(super) fn close_name();
    #[wasm_bindgen(js_name = wantsOutline)]
    pub(super) fn wants_outline() -> bool;
    pub(super) fn zoom() -> f32;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub(super) fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = hasFullscreen)]
    pub(super) fn has_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setTypingAreas)]
    pub(super) fn set_typing_areas(json: &str);
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub(super) fn toggle_fullscreen();
    #[wasm_bindgen(js_name = pickRecord)]
    pub(super) fn pick_record();
    #[wasm_bindgen(js_name = askName)]
    pub(super) fn ask_name(current: &str, problem: &str, words: &str);
    #[wasm_bindgen(js_name = copyLink)]
    pub(super) fn copy_link(query: &str, words: &str, lines: &str);
    #[wasm_bindgen(js_name = fetchSprites)]
    pub(super) fn fetch_sprites(names: &str);
    #[wasm_bindgen(js_name = listVoices)]
    pub(super) fn list_voices();
    pub(super) fn speak(line: u32, voice: &str, text: &str);
    pub(super) fn hush();
    #[wasm_bindgen(js_name = setSounding)]
    pub(super) fn set_sounding(sounding: bool);
    pub(super) fn download(file_name: &str, text: &str);
    #[wasm_bindgen(js_name = sharePicture)]
    pub(super) fn share_picture(file_name: &str, png: Vec<u8>);
    #[wasm_bindgen(js_name = copyText)]
    pub(super) fn copy_text(text: &str, words: &str);
    #[wasm_bindgen(js_name = showQuery)]
    pub(super) fn show_query(query: &str);
    #[wasm_bindgen(js_name = ownServer)]
    pub(super) fn own_server() -> String;
    #[wasm_bindgen(js_name = findServer)]
    pub(super) fn find_server();
    pub(super) fn connect(hello: &str, words: &str);
    pub(super) fn greet(hello: &str);
    #[wasm_bindgen(js_name = sendToRoom)]
    pub(super) fn send_to_room(text: &str);
    pub(super) fn disconnect();
    #[wasm_bindgen(js_name = setChime)]
    pub(super) fn set_chime(is_wanted: bool);
    pub(super) fn visit(url: &str);
    #[wasm_bindgen(js_name = takeFragment)]
    pub(super) fn take_fragment() -> String;
    #[wasm_bindgen(js_name = postAlbum)]
    pub(super) fn post_album(url: &str, text: &str, language: &str);
    #[wasm_bindgen(js_name = keepStorage)]
    pub(super) fn keep_storage();
    #[wasm_bindgen(js_name = isAnIcon)]
    pub(super) fn is_an_icon() -> bool;
    #[wasm_bindgen(js_name = startingLanguage)]
    pub(super) fn starting_language() -> String;
    #[wasm_bindgen(js_name = fetchLanguage)]
    pub(super) fn fetch_language(tag: &str);
    #[wasm_bindgen(js_name = showLanguage)]
    pub(super) fn show_language(tag: &str);
    #[wasm_bindgen(js_name = fetchFonts)]
    pub(super) fn fetch_fonts(letters: &str);
    #[wasm_bindgen(js_name = takeFont)]
    pub(super) fn take_font() -> Option<Vec<u8>>;
    pub(super) fn announce(text: &str);
    pub(super) fn describe(json: &str);
    pub(super) fn ready();
    pub(super) fn fail(message: &str);
    pub(super) fn listen(callback: &JsValue);

    /// What `write` throws. Its cause is `full` or `blocked`.
    type Refusal;
    #[wasm_bindgen(method, getter)]
    fn cause(this: &Refusal) -> Option<String>;

    #[wasm_bindgen(catch)]
    fn read(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: &str) -> Result<(), Refusal>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn names() -> Result<String, JsValue>;
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum PageMessage {
    Record {
        text: String,
    },
    RecordTooLarge,
    RecordNotText,
    Name {
        text: String,
    },
    Copied,
    /// From a room's server.
    Room {
        text: String,
    },
    RoomLost {
        cause: Outage,
    },
    /// From the server of the family's album, with no text if it did not answer.
    Album {
        text: Option<String>,
    },
    /// A link to this very page has been followed.
    Fragment {
        text: String,
    },
    /// The page is in view again, or online.
    Returned,
    /// Whether the page's host has rooms.
    Server {
        found: bool,
    },
    /// With no text if it did not arrive.
    Language {
        tag: String,
        text: Option<String>,
    },
    /// All that could be had for these letters.
    Fonts {
        letters: String,
    },
    Hidden,
    /// One that was missed has arrived.
    Sprites,
    /// Those that run on the device.
    Voices {
        voices: Vec<Voice>,
    },
    Said {
        line: u32,
    },
    /// A gamepad has something new to report.
    Pad,
    /// By another tab.
    Stored,
    Back,
    /// From the browser's own controls, or with Shift from beyond the canvas.
    TabbedIn {
        backward: bool,
    },
    Zoomed,
    OutlineWanted,
}

pub(super) struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::Error::other(BrowserRefused)
}

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        read(name).map_err(refused)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, text).map_err(|refusal: Refusal| match refusal.cause().as_deref() {
            Some("full") => io::Error::new(io::ErrorKind::QuotaExceeded, BrowserRefused),
            _ => refused(refusal.into()),
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(refused)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(serde_json::from_str(&names().map_err(refused)?)?)
    }

    fn move_aside(&self, name: &str) -> io::Result<String> {
        let text = self.read(name)?.unwrap_or_default();
        let mut copies = (1..).map(|copy: u32| format!("unreadable-{copy}-{name}"));
        let unused = copies.find(|copy| !matches!(read(copy), Ok(Some(_)))).unwrap_or_default();
        self.write(&unused, &text)?;
        self.remove(name)?;
        Ok(unused)
    }
}
