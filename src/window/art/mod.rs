//! From embedded sprites to textures.

mod catalogue;
mod mipmaps;
mod portrait;
mod textures;

use bevy::prelude::*;

pub(super) use catalogue::Art;
pub(super) use portrait::{Portrait, Thumbnail};
pub(super) use textures::Textures;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<textures::Uploaded>();
}
