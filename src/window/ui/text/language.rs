//! Changing the language, once its messages and its letters are at hand.

use bevy::prelude::*;

use super::Supply;
use crate::{
    window::{
        state::{Dialog, Dialogs, Remembered, Settings, WindowSystems, intent::ChooseLanguage},
        ui::Letters,
    },
    words::{Language, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Languages>()
        .add_message::<FetchLanguage>()
        .add_message::<LanguageFetched>()
        .add_systems(
            Update,
            (choose, prepare, change, remember).chain().in_set(WindowSystems::Decide),
        );
}

/// For the platform, if that language is not built in.
#[derive(Message)]
pub(crate) struct FetchLanguage(
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))] pub(crate) Language,
);

/// With its file, if that came.
#[derive(Message)]
pub(crate) struct LanguageFetched(pub(crate) Language, pub(crate) Option<String>);

#[derive(Resource, Default)]
pub(crate) struct Languages {
    /// Just now, from the globe. It is stored once it works.
    chosen: Option<Language>,
    /// By an option or a link, which changes nothing that is stored.
    asked: Option<Language>,
    device: Language,
    /// The last that was wanted, whether or not it could be had.
    tried: Option<Language>,
    /// Waiting for its letters.
    coming: Option<Words>,
}

impl Languages {
    pub(crate) fn new(asked: Option<Language>, device: Language) -> Self {
        Self { asked, device, ..default() }
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn awaits_letters_of(&self, words: &Words) -> bool {
        self.coming.as_ref().is_some_and(|coming| coming.language() == words.language())
    }

    fn wanted(&self, settings: &Settings) -> Language {
        let stored = settings.language.as_ref().and_then(|tag| tag.parse().ok());
        self.chosen.or(self.asked).or(stored).unwrap_or(self.device)
    }

    fn give_up(&mut self, words: &Words) {
        if self.chosen.take().is_some() {
            self.tried = Some(words.language());
            self.asked = self.tried;
        }
    }
}

fn choose(
    mut intents: MessageReader<ChooseLanguage>,
    mut languages: ResMut<Languages>,
    mut dialogs: ResMut<Dialogs>,
    mut letters: ResMut<Letters>,
) {
    if dialogs.top() == Some(Dialog::Language) {
        for language in Language::all() {
            letters.want(language.name());
        }
    }
    if let Some(&ChooseLanguage(language)) = intents.read().last() {
        languages.chosen = Some(language);
        languages.tried = None;
        dialogs.close_where(|open| open == Dialog::Language);
    }
}

fn prepare(
    settings: Res<Settings>,
    words: Res<Words>,
    mut languages: ResMut<Languages>,
    mut dialogs: ResMut<Dialogs>,
    mut orders: MessageWriter<FetchLanguage>,
    mut arrivals: MessageReader<LanguageFetched>,
) {
    let wanted = languages.wanted(&settings);
    if languages.tried.replace(wanted) != Some(wanted) {
        let in_use = Some(words.clone()).filter(|words| words.language() == wanted);
        languages.coming = in_use.or_else(|| Words::built_in(wanted));
        orders.write_batch(languages.coming.is_none().then_some(FetchLanguage(wanted)));
    }
    for LanguageFetched(_, text) in arrivals.read().filter(|arrival| arrival.0 == wanted) {
        languages.coming = text.as_ref().map(|text| Words::read(wanted, text));
        if text.is_none() {
            dialogs.tell(say!(words, "language-not-fetched"));
            languages.give_up(&words);
        }
    }
}

fn change(
    mut words: ResMut<Words>,
    mut languages: ResMut<Languages>,
    mut letters: ResMut<Letters>,
    mut dialogs: ResMut<Dialogs>,
) {
    let has_answer = |coming: &mut Words| letters.want(coming.letters()) != Supply::Coming;
    let Some(coming) = languages.coming.take_if(has_answer) else { return };
    if letters.want(coming.letters()) == Supply::Drawn {
        *words = coming;
        return;
    }
    if words.language() == coming.language() {
        *words = Words::english();
    }
    dialogs.tell(match cfg!(target_arch = "wasm32") {
        true => say!(words, "language-not-fetched"),
        false => say!(words, "language-no-font"),
    });
    languages.give_up(&words);
}

fn remember(words: Res<Words>, mut languages: ResMut<Languages>, mut remembered: Remembered) {
    let spoken: Language = words.language();
    if languages.chosen.take_if(|chosen| *chosen == spoken).is_some() {
        languages.asked = None;
        remembered.change(|settings| settings.language = Some(spoken.tag().to_owned()));
    }
}
