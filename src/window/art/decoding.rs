//! Decoding a paletted PNG straight to the size that it is shown at. A smaller copy stays calm when
//! it is drawn small, and going row by row means that the full picture is never in memory.

use std::io::Cursor;

use bevy::math::{UVec2, Vec4};
use image::RgbaImage;
use png::{BitDepth, Decoder, Reader};

const IS_SOUND: &str = "a test decodes every sprite";
/// The weight of a clear pixel: not quite nothing, so that it keeps the colour that filtering needs.
const FAINT: f32 = 1.0 / 256.0;

/// From the header, which is at a fixed place.
pub(super) fn full_size(png: &[u8]) -> UVec2 {
    let (words, _) = png.as_chunks::<4>();
    UVec2::new(u32::from_be_bytes(words[4]), u32::from_be_bytes(words[5]))
}

pub(super) fn decode(png: &[u8], size: UVec2) -> RgbaImage {
    let pixels: Vec<[u8; 4]> = lines(png, size).flatten().collect();
    RgbaImage::from_raw(size.x, size.y, pixels.into_flattened()).expect("every line is whole")
}

/// From the top down. Each pixel is the mean of the area of `png` that it covers.
pub(super) fn lines(png: &[u8], size: UVec2) -> impl Iterator<Item = Vec<[u8; 4]>> {
    let (full, mut rows) = (full_size(png), Rows::new(png));
    let palette = rows.palette();
    let (weighted, columns) = (palette.map(weighted), shares(full.x, size.x));
    let mut blended = vec![Vec4::ZERO; full.x as usize];
    shares(full.y, size.y).into_iter().enumerate().map(move |(line, covered_rows)| {
        if size == full {
            return rows
                .at(line)
                .iter()
                .take(size.x as usize)
                .map(|&index| palette[usize::from(index)])
                .collect();
        }
        blended.fill(Vec4::ZERO);
        for (y, share) in covered_rows {
            for (sum, &index) in blended.iter_mut().zip(rows.at(y)) {
                *sum += weighted[usize::from(index)] * share;
            }
        }
        let mean = |covered: &Vec<(usize, f32)>| {
            unweighted(covered.iter().map(|&(x, share)| blended[x] * share).sum())
        };
        columns.iter().map(mean).collect()
    })
}

/// For each of `to` pixels in a line, those of `from` that it covers, and its share of each.
fn shares(from: u32, to: u32) -> Vec<Vec<(usize, f32)>> {
    let covered = |pixel: u32| {
        let (start, end) = (pixel * from, (pixel + 1) * from);
        let overlap = |source: u32| end.min((source + 1) * to) - start.max(source * to);
        let share = |source: u32| (source as usize, overlap(source) as f32 / from as f32);
        (start / to..end.div_ceil(to)).map(share).collect()
    };
    (0..to).map(covered).collect()
}

/// By its alpha, so that clear pixels darken no edge.
fn weighted([red, green, blue, alpha]: [u8; 4]) -> Vec4 {
    Vec4::from([red, green, blue, 1].map(f32::from)) * (f32::from(alpha) + FAINT)
}

fn unweighted(colour: Vec4) -> [u8; 4] {
    ((colour / colour.w).with_w(colour.w) + 0.5).to_array().map(|channel| channel as u8)
}

/// The palette indices of a picture, from the top down.
struct Rows<'a> {
    reader: Reader<Cursor<&'a [u8]>>,
    rows_read: usize,
    latest: Vec<u8>,
}

impl<'a> Rows<'a> {
    fn new(png: &'a [u8]) -> Self {
        let reader = Decoder::new(Cursor::new(png)).read_info().expect(IS_SOUND);
        Self { reader, rows_read: 0, latest: Vec::new() }
    }

    fn palette(&self) -> [[u8; 4]; 256] {
        let header = self.reader.info();
        let (colours, _) = header.palette.as_ref().expect(IS_SOUND).as_chunks::<3>();
        let alphas = header.trns.as_deref().unwrap_or_default();
        std::array::from_fn(|index| {
            let [red, green, blue] = colours.get(index).copied().unwrap_or_default();
            [red, green, blue, alphas.get(index).copied().unwrap_or(u8::MAX)]
        })
    }

    /// `y` is the latest row asked for, or a later one.
    fn at(&mut self, y: usize) -> &[u8] {
        let depth = self.reader.info().bit_depth;
        while self.rows_read <= y {
            let row = self.reader.next_row().expect(IS_SOUND).expect(IS_SOUND).data();
            self.latest.clear();
            match depth {
                BitDepth::Four => {
                    self.latest.extend(row.iter().flat_map(|two| [two >> 4, two & 15]))
                }
                _ => self.latest.extend(row),
            }
            self.rows_read += 1;
        }
        &self.latest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::art::Art;

    #[test]
    fn every_sprite_decodes_within_the_size_that_webgl2_guarantees() {
        for art in Art::all() {
            let expected = image::load_from_memory(art.png()).unwrap().into_rgba8();
            assert!(art.decode() == expected, "{art:?} must have a palette of 4 or 8 bits");
            assert!(full_size(art.png()).max_element() <= 2048, "{art:?}");
        }
    }

    /// One row, in which 0 is clear and 1 is white.
    fn resized(indices: &[u8], width: u32) -> Vec<[u8; 4]> {
        let mut png: Vec<u8> = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, indices.len() as u32, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(&[9, 9, 9, 255, 255, 255]);
        encoder.set_trns(&[0]);
        encoder.write_header().unwrap().write_image_data(indices).unwrap();
        decode(&png, UVec2::new(width, 1)).as_chunks().0.to_vec()
    }

    #[test]
    fn a_white_shape_stays_white_at_its_edges() {
        let [clear, white] = [[9, 9, 9, 0], [255; 4]];
        assert_eq!(resized(&[0, 1, 0, 0, 0, 0, 0, 0], 2), [[255, 255, 255, 64], clear]);
        assert_eq!(resized(&[1, 1, 0], 2), [white, [255, 255, 255, 85]]);
        assert_eq!(resized(&[1, 0], 3), [white, [255, 255, 255, 128], clear]);
    }
}
