//! Two ways in which Bevy 0.19.1 would close a desktop game that nobody asked to close.

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp,
        camera::ExtractedCamera,
        view::{ViewTarget, window::create_surfaces},
    },
    window::OnMonitor,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(outlive_the_monitor);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(Render, release_unseen_targets.before(create_surfaces));
    }
}

/// A monitor that is unplugged is despawned with the windows that are on it (bevy#24867).
fn outlive_the_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

/// A minimised window has no size on Windows. Its camera is dropped but its target is kept, and
/// DirectX cannot resize a surface that is still held (bevy#23399).
fn release_unseen_targets(
    mut commands: Commands,
    unseen: Query<Entity, (With<ViewTarget>, Without<ExtractedCamera>)>,
) {
    for view in &unseen {
        commands.entity(view).remove::<ViewTarget>();
    }
}

#[cfg(test)]
mod tests {
    use bevy::{
        camera::RenderTarget, log::LogPlugin, render::render_resource::TextureFormat,
        winit::WinitPlugin,
    };

    use super::*;
    use crate::window::platform::desktop::desktop_engine;

    #[test]
    fn the_window_outlives_its_monitor() {
        let mut app = App::new();
        let world = app.add_plugins(plugin).world_mut();
        let monitor = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get::<Window>(window).is_some());
    }

    /// It draws to an image, since a test has no surface. A camera goes the same way for both.
    #[test]
    fn a_target_of_no_size_is_let_go() {
        let mut app = App::new();
        let engine = desktop_engine().build().disable::<WinitPlugin>();
        app.add_plugins((engine.disable::<LogPlugin>(), plugin));
        app.finish();
        app.cleanup();
        let canvas = Image::new_target_texture(8, 8, TextureFormat::Rgba8UnormSrgb, None);
        let canvas = app.world_mut().resource_mut::<Assets<Image>>().add(canvas);
        let camera = app.world_mut().spawn((Camera2d, RenderTarget::from(canvas))).id();
        let targets = |app: &mut App| {
            for _ in 0..3 {
                app.update();
            }
            let world = app.sub_app_mut(RenderApp).world_mut();
            world.query::<&ViewTarget>().iter(world).count()
        };
        assert_eq!(targets(&mut app), 1);
        let mut camera = app.world_mut().get_mut::<Camera>(camera).unwrap();
        camera.computed.target_info.as_mut().unwrap().physical_size = UVec2::ZERO;
        assert_eq!(targets(&mut app), 0);
    }
}
