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
        // sys-locale lists even the variables that another one overrides.
        if cfg!(all(unix, not(target_vendor = "apple"))) {
            Self::of_variables(|name: &str| std::env::var(name).ok())
        } else {
            Self::among(sys_locale::get_locales())
        }
    }

    /// As gettext reads them.
    #[cfg(not(target_arch = "wasm32"))]
    fn of_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let is_set = |value: &String| !value.is_empty();
        let locale: Option<String> =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable).find(is_set);
        if let Some("C" | "POSIX") = locale.as_deref() {
            return Self::default();
        }
        let preferred: String = variable("LANGUAGE").unwrap_or_default();
        Self::among(preferred.split(':').chain(locale.as_deref()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_that_is_overridden_does_not_count() {
        for (variables, tag) in [
            ("LC_ALL=C LANG=de_DE", "en"),
            ("LC_ALL=C.UTF-8 LANG=de_DE", "en"),
            ("LC_MESSAGES=POSIX LANG=de_DE LANGUAGE=fr", "en"),
            ("LC_ALL=ja_JP.UTF-8 LC_MESSAGES=es_ES LANG=de_DE", "en"),
            ("LC_ALL= LC_MESSAGES=es_ES LANG=de_DE", "es"),
            ("LANG=de_DE.UTF-8@euro", "de"),
            ("LANG=ja_JP LANGUAGE=ja:uk:ru", "uk"),
            ("LANG=de_DE LANGUAGE=ja", "de"),
            ("LANGUAGE=fr", "fr"),
            ("", "en"),
        ] {
            let variable = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
            };
            assert_eq!(Language::of_variables(variable).tag(), tag, "{variables}");
        }
    }
}
