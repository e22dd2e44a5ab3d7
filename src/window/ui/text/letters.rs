//! Asking the platform for the letters that no font has yet.

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{EditableText, FontCx},
    window::RequestRedraw,
};

use super::typefaces::{self, Typeface, can_draw};
use crate::{
    window::state::{Dialogs, WindowSystems},
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Letters>()
        .add_systems(Update, (want_typed, share_with_bevy).in_set(WindowSystems::Spawn))
        .add_systems(Update, explain_gaps.in_set(WindowSystems::Animate));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Supply {
    Drawn,
    Lacking,
    Coming,
}

#[derive(Resource, Default)]
pub(crate) struct Letters {
    asked: HashSet<char>,
    /// Not yet taken by the platform.
    wanted: String,
    answered: HashSet<char>,
    /// Texts are set again after each.
    pub(crate) answers: usize,
    /// A question mark stands for a letter that cannot be had.
    pub(crate) shows_a_gap: bool,
}

impl Letters {
    /// Asks for whichever of them cannot be drawn, once.
    pub(crate) fn want(&mut self, text: &str) -> Supply {
        let supply = |letter: char| {
            self.wanted.extend(self.asked.insert(letter).then_some(letter));
            if self.answered.contains(&letter) { Supply::Lacking } else { Supply::Coming }
        };
        text.chars().filter(|&letter| !can_draw(letter)).map(supply).max().unwrap_or(Supply::Drawn)
    }

    pub(crate) fn take_wanted(&mut self) -> Option<String> {
        Some(std::mem::take(&mut self.wanted)).filter(|wanted| !wanted.is_empty())
    }

    /// With all the typefaces that could be had for these letters.
    pub(crate) fn answer(&mut self, letters: &str, found: impl IntoIterator<Item = Typeface>) {
        typefaces::add(found);
        self.answered.extend(letters.chars());
        self.answers += 1;
    }
}

fn want_typed(fields: Query<&EditableText, Changed<EditableText>>, mut letters: ResMut<Letters>) {
    for field in &fields {
        letters.want(&field.value().to_string());
    }
}

fn share_with_bevy(
    mut fonts: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
    mut known: Local<usize>,
) {
    if typefaces::share(&mut fonts.collection, &mut known) {
        for mut font in texts.iter_mut() {
            font.set_changed();
        }
    }
}

fn explain_gaps(
    letters: Res<Letters>,
    words: Res<Words>,
    mut dialogs: ResMut<Dialogs>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut is_told: Local<bool>,
) {
    if letters.shows_a_gap && !std::mem::replace(&mut *is_told, true) {
        dialogs.tell(say!(words, "ui-missing-letters"));
        redraws.write(RequestRedraw);
    }
}
