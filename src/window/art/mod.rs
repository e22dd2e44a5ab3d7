//! From embedded sprites to textures.

mod cache;
mod catalogue;
mod decoding;
mod portrait;
mod textures;
mod upload;

use bevy::prelude::*;

pub(super) use catalogue::Art;
pub(super) use portrait::{Portrait, Thumbnail};
pub(super) use textures::Textures;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((textures::plugin, upload::plugin));
}
