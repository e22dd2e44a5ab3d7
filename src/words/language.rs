//! The messages of one language.

use std::{borrow::Cow, sync::Arc};

use bevy::prelude::Resource;
use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};

pub(super) const ENGLISH: &str = include_str!("../../locales/en/garden.ftl");

#[derive(Resource, Clone)]
pub(crate) struct Words(Arc<FluentLanguageLoader>);

impl Words {
    pub(crate) fn english() -> Self {
        let loader = FluentLanguageLoader::new("garden", "en".parse().expect("a language tag"));
        loader.load_fallback_language(&English).expect("English is built in");
        // The lettering has no glyphs for the marks that would surround each argument.
        loader.set_use_isolating(false);
        Self(Arc::new(loader))
    }

    /// English with each piece of text rewritten, to stand for another language.
    #[cfg(test)]
    pub(crate) fn pseudo(rewrite: fn(&str) -> Cow<'_, str>) -> Self {
        let words = Self::english();
        words.0.with_bundles_mut(|bundle| bundle.set_transform(Some(rewrite)));
        words
    }

    /// For [`say!`](super::say).
    pub(crate) fn loader(&self) -> &FluentLanguageLoader {
        &self.0
    }
}

struct English;

impl I18nAssets for English {
    fn get_files(&self, _path: &str) -> Vec<Cow<'_, [u8]>> {
        vec![ENGLISH.as_bytes().into()]
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(["en/garden.ftl".to_owned()].into_iter())
    }
}
