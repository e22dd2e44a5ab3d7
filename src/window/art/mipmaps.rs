//! Ever smaller copies of a sprite, which keep it calm when it is drawn small. Bevy makes none for
//! a PNG, and its own generator needs compute shaders, which WebGL2 lacks.

use bevy::math::{UVec2, Vec2};
use image::RgbaImage;

use super::Art;

/// No sprite is shown so small that it needs a copy with fewer pixels a side than this.
const SMALLEST: u32 = 4;

/// The sizes of one sprite up to the largest that has been asked for, smallest first.
pub(super) struct Copies<T> {
    kept: Vec<(Vec2, T)>,
    has_full_size: bool,
}

impl<T> Default for Copies<T> {
    fn default() -> Self {
        Self { kept: Vec::new(), has_full_size: false }
    }
}

impl<T> Copies<T> {
    /// The smallest with that many `pixels`, or else the full size. `keep` stores a newly made one.
    pub(super) fn at_least(
        &mut self,
        art: Art,
        pixels: Vec2,
        mut keep: impl FnMut(RgbaImage) -> T,
    ) -> &(Vec2, T) {
        let suffices = |(size, _): &(Vec2, T)| size.cmpge(pixels).all();
        if !self.has_full_size && !self.kept.last().is_some_and(suffices) {
            let mut levels = levels(art.decode());
            levels.truncate(levels.len() - self.kept.len());
            while !self.kept.last().is_some_and(suffices)
                && let Some(level) = levels.pop()
            {
                self.kept.push((UVec2::from(level.dimensions()).as_vec2(), keep(level)));
            }
            self.has_full_size = levels.is_empty();
        }
        self.kept.iter().find(|copy| suffices(copy)).unwrap_or(&self.kept[self.kept.len() - 1])
    }
}

/// `full`, its half, and so on.
fn levels(full: RgbaImage) -> Vec<RgbaImage> {
    let mut levels = vec![full];
    while let Some(last) =
        levels.last().filter(|last| last.width().min(last.height()) >= 2 * SMALLEST)
    {
        levels.push(halved(last));
    }
    levels
}

/// Colours are weighted by alpha, so that clear pixels darken no edge.
fn halved(image: &RgbaImage) -> RgbaImage {
    let width = image.width() as usize;
    let mut half = RgbaImage::new(image.width() / 2, image.height() / 2);
    let half_width = half.width() as usize;
    let (source, _) = image.as_chunks::<4>();
    for (y, row) in half.as_chunks_mut::<4>().0.chunks_exact_mut(half_width).enumerate() {
        let (upper, lower) = (2 * y * width, (2 * y + 1) * width);
        for (x, pixel) in row.iter_mut().enumerate() {
            let (left, right) = (2 * x, 2 * x + 1);
            let (a, b) = (source[upper + left], source[upper + right]);
            let (c, d) = (source[lower + left], source[lower + right]);
            *pixel = if a == b && b == c && c == d { a } else { blend([a, b, c, d]) };
        }
    }
    half
}

fn blend(four: [[u8; 4]; 4]) -> [u8; 4] {
    let alpha: u32 = four.iter().map(|pixel| u32::from(pixel[3])).sum();
    let channel = |index: usize| {
        let weighted = four.iter().map(|pixel| u32::from(pixel[index]) * u32::from(pixel[3]));
        (weighted.sum::<u32>() / alpha.max(1)) as u8
    };
    [channel(0), channel(1), channel(2), alpha.div_ceil(4) as u8]
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn only_the_sizes_asked_for_are_kept() {
        let mut copies: Copies<()> = Copies::default();
        let mut ask = |pixels: f32| {
            (copies.at_least(Art::SoilA, Vec2::splat(pixels), drop).0.x, copies.kept.len())
        };
        assert_eq!(
            [20.0, 8.0, 100.0, 900.0].map(&mut ask),
            [(32.0, 4), (8.0, 4), (128.0, 6), (256.0, 7)]
        );
    }

    #[test]
    fn a_white_shape_stays_white_at_its_edges() {
        let dot = |x: u32, y: u32| Rgba(if (x, y) == (1, 1) { [255; 4] } else { [0; 4] });
        let levels = levels(RgbaImage::from_fn(33, 17, dot));
        let sizes: Vec<(u32, u32)> = levels.iter().map(RgbaImage::dimensions).collect();
        assert_eq!(sizes, [(33, 17), (16, 8), (8, 4)]);
        assert_eq!(levels[1].get_pixel(0, 0).0, [255, 255, 255, 64]);
    }
}
