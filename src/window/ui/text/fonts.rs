//! The two fonts, as Bevy draws them.

use std::sync::Arc;

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
    ui::UiSystems,
};
use parley::fontique::Blob;

use crate::window::{
    state::Screen,
    ui::{Style, Viewport},
};

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let fonts = Fonts(files().map(|data| fonts.add(Font { data, alias: String::new() })));
    let sizes_changed = resource_changed::<Viewport>.or_eager(state_changed::<Screen>);
    app.insert_resource(fonts).add_systems(
        PostUpdate,
        drop_unused_atlases.after(UiSystems::PostLayout).run_if(sizes_changed),
    );
}

/// Regular, then bold.
pub(crate) fn files() -> [Blob<u8>; 2] {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|file| Blob::new(Arc::new(file)))
}

#[derive(Resource)]
pub(crate) struct Fonts([Handle<Font>; 2]);

impl Fonts {
    pub(crate) fn font(&self, style: Style) -> TextFont {
        TextFont {
            font: self.0[usize::from(style.bold)].clone().into(),
            font_size: FontSize::Px(style.size.pixels()),
            // For other scripts' fonts that have several.
            weight: if style.bold { FontWeight::BOLD } else { FontWeight::NORMAL },
            ..default()
        }
    }
}

/// Bevy keeps a megabyte or more for every size that it has ever drawn.
fn drop_unused_atlases(texts: Query<&TextLayoutInfo>, mut atlases: ResMut<FontAtlasSet>) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<AssetId<Image>> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| used.contains(&page.texture.id())));
}
