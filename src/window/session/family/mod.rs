//! One album for the family, kept on a server, and what protects an album that is not.

mod invitation;
mod membership;
mod safekeeping;
mod syncing;

use bevy::prelude::*;

pub(crate) use invitation::Invitation;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use safekeeping::BrowserStorage;
pub(crate) use syncing::{AlbumAnswer, AlbumPost, CopyStatus, FamilyCopy, SyncAlbum};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((invitation::plugin, membership::plugin, safekeeping::plugin, syncing::plugin));
}
