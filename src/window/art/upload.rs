//! Sprites go to the GPU a strip at a time, as they are decoded. Handed to Bevy whole, all of a new
//! screen's would be in memory twice, and a browser never takes back the memory of a peak.

use bevy::{
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        render_asset::RenderAssets,
        render_resource::{Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo},
        renderer::RenderQueue,
        texture::GpuImage,
    },
};

use super::{Art, decoding};

const STRIP_BYTES: u32 = 64 * 1024;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Fill>();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<ToFill>()
            .add_systems(ExtractSchedule, collect)
            .add_systems(Render, fill.in_set(RenderSystems::PrepareResources));
    }
}

/// An image that was added blank, and the sprite that it is to show.
#[derive(Message, Clone, Copy)]
pub(super) struct Fill(pub(super) AssetId<Image>, pub(super) Art);

#[derive(Resource, Default)]
struct ToFill(Vec<Fill>);

fn collect(mut requests: Extract<MessageReader<Fill>>, mut to_fill: ResMut<ToFill>) {
    to_fill.0.extend(requests.read());
}

fn fill(mut to_fill: ResMut<ToFill>, images: Res<RenderAssets<GpuImage>>, queue: Res<RenderQueue>) {
    for Fill(id, art) in to_fill.0.drain(..) {
        let Some(image) = images.get(id) else { continue };
        let size = image.size_2d();
        let row_bytes = size.x * 4;
        let mut lines = decoding::lines(art.png(), size);
        for top in (0..size.y).step_by((STRIP_BYTES / row_bytes) as usize) {
            let height = (STRIP_BYTES / row_bytes).min(size.y - top);
            let strip: Vec<Vec<[u8; 4]>> = lines.by_ref().take(height as usize).collect();
            queue.write_texture(
                TexelCopyTextureInfo {
                    origin: Origin3d { y: top, ..Origin3d::ZERO },
                    ..image.texture.as_image_copy()
                },
                strip.concat().as_flattened(),
                TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..default() },
                Extent3d { width: size.x, height, depth_or_array_layers: 1 },
            );
        }
    }
}
