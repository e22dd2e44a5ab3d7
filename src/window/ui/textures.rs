//! Sprites are decoded when first shown, so the game starts without waiting for them all. Those
//! that are out of sight are dropped when the screen or the window's size changes.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages, ecs::system::SystemParam, platform::collections::HashMap, prelude::*,
};
use image::RgbaImage;

use super::Viewport;
use crate::window::{
    art::{Art, Thumbnail, Varieties},
    state::Screen,
};

/// In pixels a side.
const SMALLEST_COPY: u32 = 4;
/// In pixels. Anything larger is blown up from this.
const LARGEST_THUMBNAIL: f32 = 1024.0;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Viewport>.or_eager(state_changed::<Screen>);
    app.init_resource::<Decoded>()
        .init_resource::<Varieties>()
        .add_systems(Last, (drop_old_thumbnails, drop_unshown_sprites.run_if(outdated)));
}

#[derive(Resource, Default)]
struct Decoded {
    /// Each sprite's rank and full size.
    known: HashMap<Art, (usize, UVec2)>,
    /// Each size is a texture of its own. As one with mipmaps, the GPU would blend in the next
    /// smaller size, and soften every sprite.
    sprites: HashMap<(Art, UVec2), Handle<Image>>,
    /// What thumbnails are painted with, by their side in pixels.
    stamps: HashMap<(Art, u32), Arc<RgbaImage>>,
    /// With their width in pixels.
    thumbnails: Vec<(Thumbnail, u32, Handle<Image>)>,
}

pub(super) struct Texture {
    pub(super) image: Handle<Image>,
    pub(super) size: Vec2,
    /// Counts up as sprites are first used. Bevy batches neighbours in depth that share a texture.
    pub(super) rank: usize,
}

#[derive(SystemParam)]
pub(super) struct Textures<'w> {
    decoded: ResMut<'w, Decoded>,
    images: ResMut<'w, Assets<Image>>,
    viewport: Res<'w, Viewport>,
    varieties: Res<'w, Varieties>,
}

impl Textures<'_> {
    /// The smallest copy that has the pixels to be shown at `size`.
    pub(super) fn sprite(&mut self, art: Art, size: Vec2) -> Texture {
        let Decoded { known, sprites, .. } = &mut *self.decoded;
        let next_rank = known.len();
        let (rank, full) = *known.entry(art).or_insert_with(|| (next_rank, art.full_size()));
        let copy = size_of_copy(full, size * self.viewport.density - 1.0);
        let decode = || self.images.add(texture(art.scaled(copy)));
        let image = sprites.entry((art, copy)).or_insert_with(decode).clone();
        Texture { image, size: copy.as_vec2(), rank }
    }

    /// A whole garden as one picture, to be shown `width` wide.
    pub(super) fn thumbnail(&mut self, thumbnail: &Thumbnail, width: f32) -> Handle<Image> {
        let pixels = (width * self.viewport.density).min(LARGEST_THUMBNAIL) as u32;
        let Decoded { stamps, thumbnails, .. } = &mut *self.decoded;
        if let Some((.., image)) =
            thumbnails.iter().find(|(kept, width, _)| *width == pixels && kept == thumbnail)
        {
            return image.clone();
        }
        let painted = thumbnail.paint(pixels, *self.varieties, |art, side| {
            let decode = || Arc::new(art.scaled(UVec2::splat(side)));
            stamps.entry((art, side)).or_insert_with(decode).clone()
        });
        let image = self.images.add(texture(painted));
        thumbnails.push((thumbnail.clone(), pixels, image.clone()));
        image
    }
}

/// For when sprites that were missed have arrived. A changed viewport has everything find its texture again.
#[cfg(target_arch = "wasm32")]
pub(crate) fn fill_in_blanks(world: &mut World) {
    world.insert_resource(Decoded::default());
    world.resource_mut::<Viewport>().set_changed();
}

/// Sizes go by halves, so that a sprite which grows needs few copies.
fn size_of_copy(full: UVec2, pixels: Vec2) -> UVec2 {
    let wanted = pixels.ceil().as_uvec2().max(UVec2::splat(SMALLEST_COPY));
    full >> (full / wanted).min_element().max(1).ilog2()
}

fn texture(pixels: RgbaImage) -> Image {
    Image::from_dynamic(pixels.into(), true, RenderAssetUsages::RENDER_WORLD)
}

fn drop_old_thumbnails(mut decoded: ResMut<Decoded>) {
    decoded.thumbnails.retain(|(.., image)| is_shown(image));
}

fn drop_unshown_sprites(mut decoded: ResMut<Decoded>) {
    decoded.stamps.clear();
    decoded.sprites.retain(|_, image| is_shown(image));
}

/// Whether a sprite or a node holds it too.
fn is_shown(image: &Handle<Image>) -> bool {
    matches!(image, Handle::Strong(handle) if Arc::strong_count(handle) > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_the_smallest_half_that_has_the_pixels() {
        let side = |pixels: f32| size_of_copy(UVec2::splat(768), Vec2::splat(pixels)).x;
        let asked = [-1.0, 96.0, 96.5, 193.0, 300.0, 385.0, 900.0];
        assert_eq!(asked.map(side), [6, 96, 192, 384, 384, 768, 768]);
    }
}
