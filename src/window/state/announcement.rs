//! What is read out to someone who cannot see the screen: by their screen reader, or by Nancy.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Announcement>();
}

#[derive(Message, Clone, Debug)]
pub(crate) struct Announcement(pub(crate) String);

#[derive(SystemParam)]
pub(crate) struct Announcer<'w> {
    words: Res<'w, Words>,
    announcements: MessageWriter<'w, Announcement>,
}

impl Announcer<'_> {
    pub(crate) fn say<S: Into<Option<String>>>(&mut self, sentence: impl FnOnce(&Words) -> S) {
        self.announcements.write_batch(sentence(&self.words).into().map(Announcement));
    }
}
