//! Sprites are decoded when first shown, so the game starts without waiting for them all.

use std::collections::{HashMap, VecDeque};

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::{RgbaImage, imageops};

use super::{Art, Thumbnail, mipmaps::Copies};
use crate::{rules::Roster, window::ui::Viewport};

const THUMBNAILS_KEPT: usize = Roster::MOST + 2;
/// In pixels. Anything larger is blown up from this.
const LARGEST_THUMBNAIL: f32 = 1024.0;

#[derive(Resource, Default)]
pub(super) struct Uploaded {
    /// Each size is a texture of its own. As one with mipmaps, the GPU would blend in the next
    /// smaller size, and soften every sprite.
    sprites: HashMap<Art, (usize, Copies<Handle<Image>>)>,
    /// The sprites that thumbnails are painted with, at the sizes that they need.
    stamps: HashMap<Art, Copies<RgbaImage>>,
    thumbnails: VecDeque<(Thumbnail, u32, Handle<Image>)>,
}

pub(crate) struct Texture {
    pub(crate) image: Handle<Image>,
    pub(crate) size: Vec2,
    /// Counts up as sprites are first used. Bevy batches neighbours in depth that share a texture.
    pub(crate) rank: usize,
}

#[derive(SystemParam)]
pub(crate) struct Textures<'w> {
    uploaded: ResMut<'w, Uploaded>,
    images: ResMut<'w, Assets<Image>>,
    viewport: Res<'w, Viewport>,
}

impl Art {
    pub(crate) fn decode(self) -> RgbaImage {
        image::load_from_memory(self.png()).expect("a test decodes every sprite").into_rgba8()
    }
}

impl Textures<'_> {
    /// The smallest copy that has the pixels to be shown at `size`.
    pub(crate) fn sprite(&mut self, art: Art, size: Vec2) -> Texture {
        let pixels = size * self.viewport.density - 1.0;
        let next_rank = self.uploaded.sprites.len();
        let (rank, copies) =
            self.uploaded.sprites.entry(art).or_insert((next_rank, Copies::default()));
        let (size, image) =
            copies.at_least(art, pixels, |level| self.images.add(texture_of(level)));
        Texture { image: image.clone(), size: *size, rank: *rank }
    }

    /// A whole garden as one picture, to be shown `width` wide.
    pub(crate) fn thumbnail(&mut self, thumbnail: &Thumbnail, width: f32) -> Handle<Image> {
        let pixels = (width * self.viewport.density).min(LARGEST_THUMBNAIL) as u32;
        let Uploaded { stamps, thumbnails, .. } = &mut *self.uploaded;
        if let Some((.., image)) =
            thumbnails.iter().find(|(kept, width, _)| *width == pixels && kept == thumbnail)
        {
            return image.clone();
        }
        let painted = thumbnail.paint(pixels, |art, side| {
            let (_, closest) =
                stamps
                    .entry(art)
                    .or_default()
                    .at_least(art, Vec2::splat(side as f32), |level| level);
            imageops::resize(closest, side, side, imageops::FilterType::CatmullRom)
        });
        let image = self.images.add(texture_of(painted));
        thumbnails.push_front((thumbnail.clone(), pixels, image.clone()));
        thumbnails.truncate(THUMBNAILS_KEPT);
        image
    }
}

fn texture_of(picture: RgbaImage) -> Image {
    Image::new(
        Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.into_raw(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_decodes_within_the_size_that_webgl2_guarantees() {
        for art in Art::all() {
            let (width, height) = art.decode().dimensions();
            assert!(width.max(height) <= 2048, "{art:?}");
        }
    }
}
