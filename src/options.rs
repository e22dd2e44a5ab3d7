//! The game that the command line or a link asks for. A front end asks about whatever is left open.

use std::path::PathBuf;

use crate::{
    record::SavedGame,
    rules::{GardenSize, Roster, Seed},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GameOptions {
    pub(crate) size: Option<GardenSize>,
    pub(crate) roster: Option<Roster>,
    pub(crate) seed: Option<Seed>,
    pub(crate) real_dice: bool,
    pub(crate) resume: Option<SavedGame>,
    /// Where to keep the record, in place of the automatic save.
    pub(crate) record_to: Option<PathBuf>,
    /// A link is one game, and changes nothing that is remembered.
    pub(crate) from_link: bool,
}
