//! The big garden in the middle of the play screen, as sprites.

mod frame;
mod garden;
mod ghost;
mod particles;
mod rabbit;
mod view;

use bevy::prelude::*;

pub(super) use view::Board;

use super::{
    Screen, Step,
    input::Aim,
    playback::{Playback, Stage},
};

pub(super) fn plugin(app: &mut App) {
    let in_play = in_state(Screen::Play).and_then(resource_exists::<Stage>);
    app.init_resource::<Board>()
        .add_systems(Update, view::fit_board.in_set(Step::Arrange).run_if(resource_exists::<Stage>))
        .add_systems(
            Update,
            (
                view::follow_the_action,
                frame::build_frame.run_if(board_changed),
                garden::sync_garden.run_if(restaged),
                ghost::draw_overlay
                    .run_if(restaged.or_eager(board_changed).or_eager(resource_changed::<Aim>)),
                garden::place_garden.run_if(restaged.or_eager(board_changed).or_eager(animating)),
                rabbit::pose_rabbit,
                particles::throw_particles,
            )
                .chain()
                .in_set(Step::Draw)
                .run_if(in_play),
        )
        .add_systems(Update, particles::fly.in_set(Step::Animate));
}

fn restaged(stage: Option<Res<Stage>>, screen: Res<State<Screen>>) -> bool {
    stage.is_some_and(|stage| stage.is_changed()) || screen.is_changed()
}

fn board_changed(board: Res<Board>, screen: Res<State<Screen>>) -> bool {
    board.is_changed() || screen.is_changed()
}

fn animating(playback: Res<Playback>) -> bool {
    playback.is_playing()
}
