//! Taking the picture of a finished game, which the desktop saves and the page shares.

use std::io::Cursor;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::RequestRedraw,
};
use image::ImageFormat;

use crate::{
    window::state::{Dialogs, Screen, WindowSystems},
    words::{Words, say},
};

/// Long enough to see what is taken.
const POSE_SECONDS: f32 = 0.5;
/// By then new nodes and textures have been drawn.
const POSE_FRAMES: u32 = 4;

/// The screen has no buttons, so it must end by itself.
const LONGEST_POSE_SECONDS: f32 = 20.0;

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
    words: Res<Words>,
    mut dialogs: ResMut<Dialogs>,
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
    if pose.seconds > LONGEST_POSE_SECONDS {
        dialogs.tell(say!(words, "ui-no-picture"));
        commands.set_state(Screen::Results);
    }
}

fn develop(
    mut captured: On<ScreenshotCaptured>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
) {
    if let Ok(pixels) = std::mem::take(&mut captured.image).try_into_dynamic()
        && *screen == Screen::Picture
    {
        let mut png = Cursor::new(Vec::new());
        pixels.into_rgb8().write_to(&mut png, ImageFormat::Png).expect("it is written to memory");
        commands.write_message(PictureTaken(png.into_inner()));
        commands.set_state(Screen::Results);
    }
}
