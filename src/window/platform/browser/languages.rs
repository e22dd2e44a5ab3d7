//! A browser's languages and fonts, which the page fetches when they are needed.

use bevy::prelude::*;
use serde::Deserialize;

use super::page;
use crate::{
    window::{
        state::WindowSystems,
        ui::{FetchLanguage, LanguageFetched, Languages, Letters, Typeface},
    },
    words::{Language, Words},
};

pub(super) fn plugin(app: &mut App) {
    let show = |words: Res<Words>| page::show_language(words.language().tag());
    let tell_page = (fetch, show.run_if(resource_changed::<Words>));
    app.add_systems(Update, tell_page.in_set(WindowSystems::Animate));
}

/// The page has fetched the language that it expects the game to want.
pub(super) fn at_start() -> (Languages, Words) {
    #[derive(Deserialize)]
    struct Starting {
        asked: Option<String>,
        device: String,
        tag: String,
        text: Option<String>,
    }
    let Starting { asked, device, tag, text } = serde_json::from_str(&page::starting_language())
        .expect("the page and the game are released together");
    let languages =
        Languages::new(asked.and_then(|tag| tag.parse().ok()), Language::among([device]));
    (languages, text.map_or_else(Words::english, |text| Words::read(Language::among([tag]), &text)))
}

fn fetch(mut languages: MessageReader<FetchLanguage>, mut letters: ResMut<Letters>) {
    for FetchLanguage(language) in languages.read() {
        page::fetch_language(language.tag());
    }
    if let Some(wanted) = letters.take_wanted() {
        page::fetch_fonts(&wanted);
    }
}

pub(super) fn receive_language(world: &mut World, tag: &str, text: Option<String>) {
    world.write_message(LanguageFetched(Language::among([tag]), text));
}

pub(super) fn receive_fonts(world: &mut World, letters: &str) {
    let fonts =
        std::iter::from_fn(page::take_font).map(|data| Typeface { data: data.into(), index: 0 });
    world.resource_mut::<Letters>().answer(letters, fonts);
}
