//! The languages that the game has: one for each folder of locales/.

use std::str::FromStr;

use super::{Cause, Words, say};

struct Entry {
    tag: &'static str,
    name: &'static str,
    /// A browser fetches all but English.
    text: Option<&'static str>,
}

/// From build.rs, with English first.
const ALL: &[Entry] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Language(usize);

#[derive(Debug, PartialEq)]
pub(crate) struct BadLanguage;

impl Language {
    pub(crate) fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..ALL.len()).map(Self)
    }

    /// The first that the game has.
    pub(crate) fn among(tags: impl IntoIterator<Item: AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| tag.as_ref().parse().ok()).unwrap_or_default()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn of_device() -> Self {
        Self::among(sys_locale::get_locales())
    }

    pub(crate) fn tag(self) -> &'static str {
        ALL[self.0].tag
    }

    /// In the language itself.
    pub(crate) fn name(self) -> &'static str {
        ALL[self.0].name
    }

    pub(super) fn text(self) -> Option<&'static str> {
        ALL[self.0].text
    }
}

/// By its first part, so that `es-MX`, `ES` and `es_ES.UTF-8` are all Spanish.
impl FromStr for Language {
    type Err = BadLanguage;

    fn from_str(tag: &str) -> Result<Self, BadLanguage> {
        let first = tag.trim().split(['-', '_', '.', '@', ';']).next().unwrap_or_default();
        Self::all().find(|it| it.tag().eq_ignore_ascii_case(first)).ok_or(BadLanguage)
    }
}

impl Cause for BadLanguage {
    fn clause(&self, words: &Words) -> String {
        let tags = words.list(Language::all().map(|language| language.tag().to_owned()));
        say!(words, "cause-language", tags = tags)
    }
}
