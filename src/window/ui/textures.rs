//! Sprites are decoded when first shown, so the game starts without waiting for them all. Of
//! those that are out of sight, only the latest are kept.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::RgbaImage;

use super::{Art, Thumbnail, cache::Cache, decoding, upload::Fill};
use crate::window::ui::Viewport;

/// In pixels a side.
const SMALLEST_COPY: u32 = 4;
/// In pixels. Above this, the sizes that a sprite comes in are closer together than halves.
const LARGE_COPY: u32 = 100_000;
/// In pixels. Anything larger is blown up from this.
const LARGEST_THUMBNAIL: f32 = 1024.0;
/// How many windows' worth of pixels are kept for sprites that are out of sight.
const IDLE_SPRITES: f32 = 1.5;
/// The same, for the sprites that thumbnails are painted with.
const STAMPS: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    let has_grown = on_message::<AssetEvent<Image>>;
    app.init_resource::<Uploaded>().add_systems(Last, forget_the_unused.run_if(has_grown));
}

#[derive(Resource, Default)]
struct Uploaded {
    /// Each size is a texture of its own. As one with mipmaps, the GPU would blend in the next
    /// smaller size, and soften every sprite.
    sprites: Cache<(Art, UVec2), Handle<Image>>,
    ranks: HashMap<Art, usize>,
    /// By their side in pixels.
    stamps: Cache<(Art, u32), Arc<RgbaImage>>,
    /// With their width in pixels.
    thumbnails: Vec<(Thumbnail, u32, Handle<Image>)>,
}

pub(crate) struct Texture {
    pub(crate) image: Handle<Image>,
    pub(crate) size: Vec2,
    /// Counts up as sprites are first used. Bevy batches neighbours in depth that share a texture.
    pub(crate) rank: usize,
}

#[cfg(not(target_arch = "wasm32"))]
impl Art {
    pub(crate) fn decode(self) -> RgbaImage {
        decoding::decode(self.png(), decoding::full_size(self.png()))
    }
}

#[derive(SystemParam)]
pub(crate) struct Textures<'w> {
    uploaded: ResMut<'w, Uploaded>,
    images: ResMut<'w, Assets<Image>>,
    fills: MessageWriter<'w, Fill>,
    viewport: Res<'w, Viewport>,
}

impl Textures<'_> {
    /// The smallest copy that has the pixels to be shown at `size`.
    pub(crate) fn sprite(&mut self, art: Art, size: Vec2) -> Texture {
        let pixels = size * self.viewport.density * art.sharpness() - 1.0;
        let copy = size_of_copy(decoding::full_size(art.png()), pixels);
        let Uploaded { sprites, ranks, .. } = &mut *self.uploaded;
        let image = sprites.get_or_make((art, copy), || {
            let image = self.images.add(blank_texture(copy));
            self.fills.write(Fill(image.id(), art));
            image
        });
        let next_rank = ranks.len();
        let rank = *ranks.entry(art).or_insert(next_rank);
        Texture { image: image.clone(), size: copy.as_vec2(), rank }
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
            let decode = || Arc::new(decoding::decode(art.png(), UVec2::splat(side)));
            stamps.get_or_make((art, side), decode).clone()
        });
        let blank = blank_texture(painted.dimensions().into());
        let image = self.images.add(Image { data: Some(painted.into_raw()), ..blank });
        thumbnails.push((thumbnail.clone(), pixels, image.clone()));
        image
    }
}

/// Sizes go in steps, so that a sprite which grows needs few copies.
fn size_of_copy(full: UVec2, pixels: Vec2) -> UVec2 {
    let wanted = pixels.ceil().as_uvec2().max(UVec2::splat(SMALLEST_COPY));
    let halved = full >> (full / wanted).min_element().max(1).ilog2();
    let steps = (5..8).map(|eighths: u32| halved * eighths / 8);
    let mut steps = steps.filter(|_| halved.element_product() > LARGE_COPY);
    steps.find(|size| size.cmpge(wanted).all()).unwrap_or(halved)
}

fn blank_texture(size: UVec2) -> Image {
    Image::new_uninit(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

fn forget_the_unused(mut uploaded: ResMut<Uploaded>, viewport: Res<Viewport>) {
    let window = (viewport.area.size() * viewport.density).element_product();
    uploaded.thumbnails.retain(|(.., image)| is_shown(image));
    uploaded.stamps.trim((window * STAMPS) as u32, |(_, side), _| side * side);
    uploaded.sprites.trim((window * IDLE_SPRITES) as u32, |(_, size), image| {
        if is_shown(image) { 0 } else { size.element_product() }
    });
}

/// Whether a sprite or a node holds it too.
fn is_shown(image: &Handle<Image>) -> bool {
    matches!(image, Handle::Strong(handle) if Arc::strong_count(handle) > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_the_smallest_step_that_has_the_pixels() {
        let side = |pixels: f32| size_of_copy(UVec2::splat(768), Vec2::splat(pixels)).x;
        let asked = [-1.0, 96.0, 96.5, 193.0, 300.0, 385.0, 900.0];
        assert_eq!(asked.map(side), [6, 96, 192, 240, 336, 480, 768]);
    }
}
