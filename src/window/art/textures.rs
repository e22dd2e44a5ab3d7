//! Sprites are decoded when first shown, so the game starts without waiting for them all.

use std::collections::{HashMap, VecDeque};

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::{RgbaImage, imageops};

use super::{Art, Thumbnail, mipmaps};
use crate::rules::Roster;

const THUMBNAILS_KEPT: usize = Roster::MOST + 2;

#[derive(Resource, Default)]
pub(super) struct Uploaded {
    sprites: HashMap<Art, Texture>,
    /// The sprites that thumbnails are painted with, at every size.
    stamps: HashMap<Art, Vec<RgbaImage>>,
    thumbnails: VecDeque<(Thumbnail, u32, Handle<Image>)>,
}

#[derive(Clone)]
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
}

impl Art {
    pub(crate) fn decode(self) -> RgbaImage {
        image::load_from_memory(self.png()).expect("a test decodes every sprite").into_rgba8()
    }
}

impl Textures<'_> {
    pub(crate) fn sprite(&mut self, art: Art) -> Texture {
        let rank = self.uploaded.sprites.len();
        let upload = || {
            let image = texture_of(&mipmaps::levels(art.decode()));
            Texture { size: image.size_f32(), image: self.images.add(image), rank }
        };
        self.uploaded.sprites.entry(art).or_insert_with(upload).clone()
    }

    /// A whole garden as one picture, at least `pixels` wide.
    pub(crate) fn thumbnail(&mut self, thumbnail: &Thumbnail, pixels: u32) -> Handle<Image> {
        let Uploaded { stamps, thumbnails, .. } = &mut *self.uploaded;
        if let Some((.., image)) =
            thumbnails.iter().find(|(kept, width, _)| *width == pixels && kept == thumbnail)
        {
            return image.clone();
        }
        let painted = thumbnail.paint(pixels, |art, side| {
            let levels = stamps.entry(art).or_insert_with(|| mipmaps::levels(art.decode()));
            let closest = levels.iter().rfind(|level| level.width() >= side).unwrap_or(&levels[0]);
            imageops::resize(closest, side, side, imageops::FilterType::CatmullRom)
        });
        let image = self.images.add(texture_of(&[painted]));
        thumbnails.push_front((thumbnail.clone(), pixels, image.clone()));
        thumbnails.truncate(THUMBNAILS_KEPT);
        image
    }
}

fn texture_of(levels: &[RgbaImage]) -> Image {
    let (width, height) = levels[0].dimensions();
    let mut image = Image::new_uninit(
        Extent3d { width, height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    let bytes: Vec<&[u8]> = levels.iter().map(|level| level.as_raw().as_slice()).collect();
    image.data = Some(bytes.concat());
    image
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
