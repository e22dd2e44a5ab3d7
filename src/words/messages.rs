//! The messages of one language. English stands in for any that it lacks.

use std::{borrow::Cow, collections::BTreeSet, sync::Arc};

use bevy::prelude::Resource;
use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};

use super::{Language, say};

#[derive(Resource, Clone)]
pub(crate) struct Words {
    language: Language,
    loader: Arc<FluentLanguageLoader>,
    letters: Arc<str>,
}

impl Words {
    pub(crate) fn english() -> Self {
        Self::built_in(Language::default()).expect("English is built in")
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn of(language: Language) -> Self {
        Self::built_in(language).expect("only a browser fetches languages")
    }

    pub(crate) fn built_in(language: Language) -> Option<Self> {
        Some(Self::read(language, language.text()?))
    }

    /// `text` is that language's file.
    pub(crate) fn read(language: Language, text: &str) -> Self {
        let id = |language: Language| language.tag().parse().expect("a folder is named by its tag");
        let loader = FluentLanguageLoader::new("garden", id(Language::default()));
        loader.load_languages(&Files(text), &[id(language)]).expect("both files are at hand");
        // Terminals show these marks as boxes. The window orders right-to-left names as it draws them.
        loader.set_use_isolating(false);
        let letters: BTreeSet<char> = text.chars().filter(|letter| !letter.is_ascii()).collect();
        Self { language, loader: Arc::new(loader), letters: String::from_iter(letters).into() }
    }

    /// English with each piece of text rewritten, to stand for another language.
    #[cfg(test)]
    pub(crate) fn pseudo(rewrite: fn(&str) -> Cow<'_, str>) -> Self {
        let words = Self::english();
        words.loader.with_bundles_mut(|bundle| bundle.set_transform(Some(rewrite)));
        words
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// Those beyond ASCII that its messages use.
    pub(crate) fn letters(&self) -> &str {
        &self.letters
    }

    /// With the language's own mark, which Fluent does not know.
    pub(crate) fn decimal(&self, number: f64, places: usize) -> String {
        let plain = format!("{number:.places$}");
        match plain.split_once('.') {
            Some((whole, fraction)) => say!(self, "decimal", whole = whole, fraction = fraction),
            None => plain,
        }
    }

    /// For [`say!`].
    pub(crate) fn loader(&self) -> &FluentLanguageLoader {
        &self.loader
    }
}

/// English, and the text of one other language.
struct Files<'a>(&'a str);

impl I18nAssets for Files<'_> {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let english = Language::default().text().filter(|_| path.starts_with("en/"));
        vec![english.unwrap_or(self.0).as_bytes().into()]
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }
}
