//! The big garden in the middle of the play screen, as sprites.

mod frame;
mod garden;
mod ghost;
mod layout;
mod no_room;
mod particles;
mod rabbit;
mod zoom;

use bevy::prelude::*;

pub(super) use frame::hedge;
pub(super) use layout::{Layouts, PlayLayout, Stand};
pub(super) use zoom::Board;

use super::{
    playback::Stage,
    session::{Aim, Awaited},
    state::{Screen, WindowSystems},
    ui::{MotionClock, Prop},
};

pub(super) fn plugin(app: &mut App) {
    let in_play = || in_state(Screen::Play).and_then(resource_exists::<Stage>);
    let restaged = || resource_exists_and_changed::<Stage>.or_eager(resource_changed::<Board>);
    let asked = resource_changed::<Awaited>;
    let arrange = (zoom::fit_board, zoom::answer, zoom::follow_the_action);
    let draw = (
        frame::build_frame.run_if(resource_changed::<Board>),
        garden::sync_garden.run_if(restaged()),
        ghost::draw_overlay.run_if(restaged().or_eager(asked).or_eager(resource_changed::<Aim>)),
        garden::place_garden.run_if(restaged().or_eager(resource_changed::<MotionClock>)),
        no_room::try_the_gaps,
        rabbit::pose_rabbit,
        particles::throw_particles,
    );
    app.init_resource::<Board>()
        .add_systems(OnExit(Screen::Play), |mut board: ResMut<Board>| *board = Board::default())
        .add_systems(
            Update,
            (
                arrange.chain().in_set(WindowSystems::Arrange).run_if(in_play()),
                (draw.chain().run_if(is_shown), put_away.run_if(not(is_shown)))
                    .in_set(WindowSystems::Draw)
                    .run_if(in_play()),
                particles::fly.in_set(WindowSystems::Animate),
            ),
        );
}

fn is_shown(board: Res<Board>) -> bool {
    board.is_shown
}

fn put_away(mut commands: Commands, props: Query<(Entity, &Prop), With<DespawnOnExit<Screen>>>) {
    for (prop, _) in &props {
        commands.entity(prop).despawn();
    }
}
