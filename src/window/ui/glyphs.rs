//! Bevy gives each size of each font a glyph atlas of a megabyte, and a screen has a dozen sizes.
//! This hands it a small one first. If that fills, Bevy adds one of its own.

use std::hash::BuildHasher;

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting},
    ui::UiSystems,
};

use super::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (forget_glyphs.run_if(resource_changed::<Viewport>), provide_atlases)
            .chain()
            .after(UiSystems::Content)
            .before(UiSystems::PostLayout),
    );
}

/// At another density every node has just been spawned anew, with lettering of other sizes.
fn forget_glyphs(
    viewport: Res<Viewport>,
    mut atlases: ResMut<FontAtlasSet>,
    mut density: Local<f32>,
) {
    if std::mem::replace(&mut *density, viewport.density) != viewport.density {
        atlases.clear();
    }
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
    UVec2::splat(4 * font_pixels as u32 + 56)
}
