//! The date, which the garden of the day and the album go by.

use bevy::prelude::*;

use crate::rules::Day;

/// The platform keeps it up to date.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Today(pub(crate) Day);

impl Default for Today {
    fn default() -> Self {
        Self(Day::today())
    }
}
