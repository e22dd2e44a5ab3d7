//! Bevy gives each size of each font a glyph atlas of a megabyte, and a screen has a dozen sizes.
//! This hands it a small one first. If that fills, Bevy adds one of its own.

use std::hash::BuildHasher;

use bevy::{
    platform::{collections::HashSet, hash::FixedHasher},
    prelude::*,
    text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting, TextLayoutInfo},
    ui::UiSystems,
};

use super::Viewport;
use crate::window::Screen;

pub(super) fn plugin(app: &mut App) {
    let sizes_changed = resource_changed::<Viewport>.or_eager(state_changed::<Screen>);
    app.add_systems(
        PostUpdate,
        (
            provide_atlases.after(UiSystems::Content).before(UiSystems::PostLayout),
            drop_unused_atlases.after(UiSystems::PostLayout).run_if(sizes_changed),
        ),
    );
}

fn drop_unused_atlases(texts: Query<&TextLayoutInfo>, mut atlases: ResMut<FontAtlasSet>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<AssetId<Image>> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| used.contains(&page.texture.id())));
}

fn provide_atlases(
    texts: Query<(&ComputedTextBlock, &TextFont, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (text, &TextFont { font_smoothing, .. }, &hinting) in &texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing,
            };
            atlases.entry(key).or_insert_with(|| {
                vec![FontAtlas::new(&mut images, atlas_size(run.font_size()), font_smoothing)]
            });
        }
    }
}

/// Room for about ninety letters of small print, and for fewer of a heading's.
fn atlas_size(font_pixels: f32) -> UVec2 {
    UVec2::splat(3 * font_pixels as u32 + 70)
}
