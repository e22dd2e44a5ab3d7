//! Where games and settings are kept, so that nothing is written from a stale copy, nothing
//! unreadable is overwritten and no failure stops play. docs/formats.md describes the files.

#[cfg(not(target_arch = "wasm32"))]
mod chosen_file;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod game_file;
mod games;
mod index;
mod kept_destination;
mod old_save;
mod saving;
mod shared_file;
mod store;
#[cfg(test)]
mod tests;
mod unreadable;
mod writer;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use files::{check_writable, read_chosen, read_record, read_record_from, write_file};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::{Folder, make_private_folder};
pub(crate) use game_file::{GameId, KeptGame};
pub(crate) use games::{Games, Listing};
pub(crate) use saving::Saving;
pub(crate) use shared_file::{SharedFile, Stored};
pub(crate) use store::{BrowserRefused, Store};
pub(crate) use unreadable::{Fate, Unreadable};
use unreadable::{read_or_set_aside, read_shared};
pub(crate) use writer::{Writer, Writing};
