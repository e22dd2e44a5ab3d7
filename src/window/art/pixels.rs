//! Decoding sprites. They have no mipmaps, so each is scaled to about the size that it is shown at.

use std::io::Cursor;

use bevy::math::UVec2;
use image::{DynamicImage, ImageFormat, ImageReader, RgbaImage, imageops};

use super::Art;

impl Art {
    /// A sprite that has not arrived is one clear pixel.
    pub(crate) fn full_size(self) -> UVec2 {
        self.reader().into_dimensions().map_or(UVec2::ONE, UVec2::from)
    }

    /// Width to height.
    pub(crate) fn aspect(self) -> f32 {
        let size = self.full_size().as_vec2();
        size.x / size.y
    }

    pub(crate) fn decode(self) -> RgbaImage {
        self.reader().decode().map_or_else(|_| RgbaImage::new(1, 1), DynamicImage::into_rgba8)
    }

    pub(crate) fn scaled(self, size: UVec2) -> RgbaImage {
        let full = self.decode();
        match UVec2::from(full.dimensions()) {
            same if same == size => full,
            // Averaging whole blocks is several times as fast as filtering, and as good from twice the size.
            large if large.cmpge(size * 2).all() => imageops::thumbnail(&full, size.x, size.y),
            _ => imageops::resize(&full, size.x, size.y, imageops::Triangle),
        }
    }

    fn reader(self) -> ImageReader<Cursor<&'static [u8]>> {
        ImageReader::with_format(Cursor::new(self.source().bytes()), ImageFormat::Png)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_decodes_within_the_size_that_webgl2_guarantees() {
        for art in Art::all() {
            assert_eq!(UVec2::from(art.decode().dimensions()), art.full_size(), "{art:?}");
            assert!((2..=2048).contains(&art.full_size().max_element()), "{art:?}");
        }
    }
}
