//! The window's size and shape, and the one camera. Nodes and sprites share its coordinates.

use bevy::{
    camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*, window::PrimaryWindow,
};

use super::{Area, theme};
use crate::window::state::WindowSystems;

/// The smallest screens that have full-size text and buttons. Smaller ones are scaled down.
const SMALLEST_UPRIGHT: Vec2 = vec2(360.0, 640.0);
const SMALLEST_SIDEWAYS: Vec2 = vec2(640.0, 360.0);
const SMALLEST_WIDE: Vec2 = vec2(1000.0, 660.0);
/// In logical pixels: a full HD screen, less a browser's bars.
const SMALLEST_TV: Vec2 = vec2(1800.0, 900.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::LAWN))
        .insert_resource(Viewport::new(SMALLEST_WIDE))
        .insert_resource(Magnification(1.0))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, follow_window.before(WindowSystems::Listen));
}

/// How far the player has zoomed their browser.
#[derive(Resource, PartialEq)]
pub(crate) struct Magnification(pub(crate) f32);

/// Present where the window cannot fill the screen, as on an iPhone.
#[derive(Resource, Default)]
pub(crate) struct NoFullscreen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A desktop, or a tablet on its side.
    Wide,
    Upright,
    /// A phone on its side, or a small window.
    Sideways,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub(crate) area: Area,
    pub(crate) shape: Shape,
    /// Logical pixels to one unit of `area`.
    pub(crate) scale: f32,
    /// Physical pixels to one unit.
    pub(crate) density: f32,
}

impl Viewport {
    pub(crate) fn new(window: Vec2) -> Self {
        Self::magnified(window, 1.0)
    }

    pub(crate) fn is_a_tv(&self) -> bool {
        self.shape == Shape::Wide
            && (self.area.size() * self.scale).round().cmpge(SMALLEST_TV).all()
    }

    /// A zoomed browser has fewer and larger pixels. Things keep the size in pixels that they had
    /// before, and so grow, for as long as the smallest layout fits.
    pub(crate) fn magnified(window: Vec2, zoom: f32) -> Self {
        // A minimised window may report no size at all.
        let window = window.max(Vec2::splat(64.0));
        let (shape, smallest, designed) = if window.y > 0.95 * window.x {
            (Shape::Upright, SMALLEST_UPRIGHT, vec2(390.0, 844.0))
        } else if window.cmpge(SMALLEST_WIDE).all() {
            (Shape::Wide, SMALLEST_WIDE, vec2(1280.0, 800.0))
        } else {
            (Shape::Sideways, SMALLEST_SIDEWAYS, vec2(760.0, 400.0))
        };
        let times = |size: Vec2| (window / size).min_element();
        // In steps, since each new scale makes Bevy draw and keep every glyph again.
        let steps = ((times(designed) * zoom).max(1.0).min(times(smallest)) * 20.0).floor();
        let scale = steps.max(1.0) / 20.0;
        let area = Area::new(0.0, 0.0, window.x / scale, window.y / scale);
        Self { area, shape, scale, density: scale }
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    magnification: Res<Magnification>,
    mut projection: Single<&mut Projection>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
) {
    let mut now = Viewport::magnified(window.size(), magnification.0);
    now.density *= window.scale_factor();
    if viewport.set_if_neq(now) || projection.is_added() {
        ui_scale.0 = now.scale;
        **projection = Projection::Orthographic(OrthographicProjection {
            viewport_origin: Vec2::Y,
            scaling_mode: ScalingMode::Fixed { width: now.area.width, height: now.area.height },
            ..OrthographicProjection::default_2d()
        });
    }
}
