//! Brings a new window inside its screen. Bevy opens it before any screen can be measured.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    monitor::MonitorHandle,
};

/// The least width and height of the window, in logical pixels.
pub(super) const LEAST_SIDE: f32 = 360.0;
/// The borders, and a title bar with a task bar or a dock, in logical pixels. winit cannot measure a task bar.
const ALLOWANCE: Vec2 = vec2(16.0, 40.0 + 80.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, bring_inside.run_if(on_message::<WindowCreated>));
}

/// In physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Placement {
    /// A window's is that of its frame.
    corner: IVec2,
    /// A window's is without its frame.
    size: UVec2,
}

impl Placement {
    fn new(corner: PhysicalPosition<i32>, size: PhysicalSize<u32>) -> Self {
        Self { corner: ivec2(corner.x, corner.y), size: uvec2(size.width, size.height) }
    }

    /// Shrunk and moved no more than it must be.
    fn inside(self, screen: Self, scale: f32) -> Self {
        let least: UVec2 = Vec2::splat(LEAST_SIDE * scale).ceil().as_uvec2();
        // X11 makes up a screen of one pixel when it knows of none.
        if screen.size.cmplt(least).any() {
            return self;
        }
        let room: UVec2 =
            screen.size.saturating_sub((ALLOWANCE * scale).ceil().as_uvec2()).max(least);
        let size: UVec2 = self.size.min(room);
        let furthest: IVec2 = screen.corner + (room - size).as_ivec2();
        Self { corner: self.corner.clamp(screen.corner, furthest), size }
    }
}

fn bring_inside(mut windows: Query<(Entity, &mut Window)>, _main_thread: NonSendMarker) {
    for (entity, mut window) in &mut windows {
        let Some((now, screen)) = window_and_screen(entity) else { continue };
        let wanted: Placement = now.inside(screen, window.scale_factor());
        if wanted.size != now.size {
            window.resolution.set_physical_resolution(wanted.size.x, wanted.size.y);
        }
        if wanted.corner != now.corner {
            window.position.set(wanted.corner);
        }
    }
}

/// `None` where the desktop has fitted it already: if it is maximised, and on Wayland, which tells no position.
fn window_and_screen(entity: Entity) -> Option<(Placement, Placement)> {
    WINIT_WINDOWS.with_borrow(|all| {
        let window: &winit::window::Window = all.get_window(entity)?;
        let monitor: MonitorHandle = window.current_monitor()?;
        let now: Placement = Placement::new(window.outer_position().ok()?, window.inner_size());
        (!window.is_maximized()).then(|| (now, Placement::new(monitor.position(), monitor.size())))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: i32, y: i32, width: u32, height: u32) -> Placement {
        Placement { corner: ivec2(x, y), size: uvec2(width, height) }
    }

    #[test]
    fn the_window_opens_with_its_title_bar_on_the_screen_and_above_the_task_bar() {
        for (screen, scale) in [
            (at(0, 0, 1280, 800), 1.0),
            (at(0, 0, 1366, 768), 1.0),
            (at(0, 0, 1366, 768), 1.25),
            (at(0, 0, 1920, 1080), 1.5),
            (at(-2560, 200, 2560, 1600), 2.0),
        ] {
            // Windows 11's borders, title bar and task bar.
            let around = vec2(16.0, 39.0 + 48.0) * scale;
            let size = (vec2(1280.0, 800.0) * scale).as_uvec2();
            for offset in [-40, 0, 208] {
                let window = Placement { corner: screen.corner + offset, size };
                let Placement { corner, size } = window.inside(screen, scale);
                let start = (corner - screen.corner).as_vec2();
                let end = start + size.as_vec2() + around;
                assert!(start.min_element() >= 0.0, "{screen:?}");
                assert!(end.cmple(screen.size.as_vec2()).all(), "{screen:?}");
                assert!(size.cmpge(screen.size * 3 / 4).all(), "{screen:?}");
            }
        }
    }

    #[test]
    fn a_window_that_fits_or_has_no_real_screen_is_left_alone() {
        let window = at(100, 60, 1280, 800);
        assert_eq!(window.inside(at(0, 0, 1920, 1080), 1.0), window);
        assert_eq!(window.inside(at(0, 0, 1, 1), 1.0), window);
    }
}
