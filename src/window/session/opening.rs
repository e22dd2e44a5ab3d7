//! A file from outside: a record to put on the table, or an album to add to this one.

use bevy::prelude::*;

use super::open_record;
use crate::{
    album::Album,
    record::{Record, RecordError},
    window::state::Remembered,
    words::{Cause, say},
};

pub(crate) fn open_text(world: &mut World, text: Result<String, RecordError>) {
    match text {
        Ok(text) if Album::is_in(&text) => {
            world.run_system_cached_with(merge, text).expect("it needs only the store");
        }
        text => open_record(world, text.and_then(|text| Record::parse(&text))),
    }
}

fn merge(In(text): In<String>, mut remembered: Remembered<Album>) {
    let words = remembered.storage.words.clone();
    let notice = match Album::parse(&text) {
        Ok(theirs) => {
            remembered.change(|album| album.merge(&theirs));
            say!(
                words,
                "album-merged",
                names = theirs.members().len(),
                games = theirs.games().len()
            )
        }
        Err(problem) => say!(words, "album-refused", cause = problem.clause(&words)),
    };
    remembered.storage.dialogs.tell(notice);
}
