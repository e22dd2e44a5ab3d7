//! Taking the picture of a finished game, which the desktop saves and the page shares.

use std::io::Cursor;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::RequestRedraw,
};
use image::ImageFormat;

use crate::window::state::{Screen, WindowSystems};

/// Long enough to see what is taken.
const POSE_SECONDS: f32 = 0.5;
/// By then new nodes and textures have been drawn.
const POSE_FRAMES: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PictureTaken>()
        .init_resource::<Pose>()
        .add_systems(OnEnter(Screen::Picture), |mut pose: ResMut<Pose>| *pose = Pose::default())
        .add_systems(
            Update,
            hold_the_pose.in_set(WindowSystems::Draw).run_if(in_state(Screen::Picture)),
        );
}

/// A PNG.
#[derive(Message)]
pub(super) struct PictureTaken(pub(super) Vec<u8>);

#[derive(Resource, Default)]
struct Pose {
    seconds: f32,
    frames: u32,
    is_taken: bool,
}

fn hold_the_pose(
    mut commands: Commands,
    time: Res<Time>,
    mut pose: ResMut<Pose>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    redraws.write(RequestRedraw);
    pose.seconds += time.delta_secs();
    pose.frames += 1;
    if pose.seconds > POSE_SECONDS
        && pose.frames > POSE_FRAMES
        && !std::mem::replace(&mut pose.is_taken, true)
    {
        commands.spawn(Screenshot::primary_window()).observe(develop);
    }
}

fn develop(
    mut captured: On<ScreenshotCaptured>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
) -> Result {
    if *screen == Screen::Picture {
        let mut png = Cursor::new(Vec::new());
        std::mem::take(&mut captured.image)
            .try_into_dynamic()?
            .into_rgb8()
            .write_to(&mut png, ImageFormat::Png)?;
        commands.write_message(PictureTaken(png.into_inner()));
        commands.set_state(Screen::Results);
    }
    Ok(())
}
