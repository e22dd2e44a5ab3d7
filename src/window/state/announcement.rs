//! What a screen reader is to say.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Announcement>();
}

/// Present where announcements can be read out. Elsewhere none is made.
#[derive(Resource)]
pub(crate) struct ScreenReader;

#[derive(Message, Clone, Debug)]
#[cfg_attr(
    not(any(test, target_arch = "wasm32")),
    expect(dead_code, reason = "only the page has a live region")
)]
pub(crate) struct Announcement(pub(crate) String);

#[derive(SystemParam)]
pub(crate) struct Announcer<'w> {
    reader: Option<Res<'w, ScreenReader>>,
    words: Res<'w, Words>,
    announcements: MessageWriter<'w, Announcement>,
}

impl Announcer<'_> {
    pub(crate) fn say<S: Into<Option<String>>>(&mut self, sentence: impl FnOnce(&Words) -> S) {
        if self.reader.is_some() {
            self.announcements.write_batch(sentence(&self.words).into().map(Announcement));
        }
    }
}
