//! The web page's side of the bridge, in web/page/main.js.

use std::io;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::record::Shelf;

#[wasm_bindgen(js_namespace = gardenPage)]
extern "C" {
    #[wasm_bindgen(js_name = takeQuery)]
    pub(super) fn take_query() -> String;
    #[wasm_bindgen(js_name = wasReloaded)]
    pub(super) fn was_reloaded() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub(super) fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = toggleFullscreen)]
    pub(super) fn toggle_fullscreen();
    #[wasm_bindgen(js_name = pickRecord)]
    pub(super) fn pick_record();
    #[wasm_bindgen(js_name = askName)]
    pub(super) fn ask_name(current: &str, problem: &str);
    #[wasm_bindgen(js_name = copyLink)]
    pub(super) fn copy_link(query: &str);
    #[wasm_bindgen(js_name = setSounding)]
    pub(super) fn set_sounding(sounding: bool);
    pub(super) fn download(file_name: &str, text: &str);
    pub(super) fn announce(text: &str);
    pub(super) fn describe(json: &str);
    pub(super) fn ready();
    pub(super) fn fail(message: &str);
    pub(super) fn listen(callback: &JsValue);

    #[wasm_bindgen(catch)]
    fn read(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), JsValue>;
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum PageMessage {
    Record { text: String },
    RecordTooLarge,
    Name { text: String },
    Copied,
    Hidden,
}

pub(super) struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::Error::other("this browser’s storage is blocked or full")
}

impl Shelf for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        read(name).map_err(refused)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, text).map_err(refused)
    }

    fn move_aside(&self, name: &str) -> io::Result<String> {
        let text = self.read(name)?.unwrap_or_default();
        let mut copies = (1..).map(|copy: u32| format!("unreadable-{copy}-{name}"));
        let unused = copies.find(|copy| !matches!(read(copy), Ok(Some(_)))).unwrap_or_default();
        self.write(&unused, &text)?;
        remove(name).map_err(refused)?;
        Ok(unused)
    }
}
