//! The ways in which a piece can move.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{Kind, Poked, Toy, piece::Piece, sleep::IdleMotion, textures::Textures};
use crate::{
    rules::Face,
    window::{art::Art, state::WindowSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(MotionClock(1.0))
        .add_systems(Update, move_pieces.in_set(WindowSystems::Animate));
}

/// How far whatever is being acted out has got, from 0 to 1.
#[derive(Resource, PartialEq)]
pub(crate) struct MotionClock(pub(crate) f32);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    /// A die, for the length of the beat in play. The number tells it from the other dice.
    Tumble(u8),
    Bounce,
    /// It comes down from above the garden, for the length of the beat in play.
    Land,
    /// It jumps when it is poked.
    Toy(Toy),
}

fn move_pieces(
    mut pieces: Query<(&Motion, &Piece, &mut UiTransform, Option<&mut ImageNode>)>,
    clock: Res<MotionClock>,
    idle: Res<IdleMotion>,
    poked: Res<Poked>,
    mut textures: Textures,
) {
    for (&motion, piece, mut transform, image) in &mut pieces {
        let progress: f32 = piece.progress.unwrap_or(clock.0);
        let height = piece.area.height;
        let (mut offset, mut turn, mut scale) = (Vec2::ZERO, 0.0, Vec2::ONE);
        match motion {
            Motion::Tumble(die) => {
                let left = 1.0 - progress;
                let spin = if die.is_multiple_of(2) { -1.0 } else { 1.0 };
                let hops = (progress * PI * 3.0 + f32::from(die % 2) * 0.4).sin().abs();
                offset = vec2(spin * 0.25 * left * left, -0.4 * hops * left) * height;
                turn = spin * TAU * left * left;
                if let (Some(mut image), Kind::Picture(rolled @ Art::Pips(_), _)) =
                    (image.filter(|_| progress < 1.0), &piece.kind)
                {
                    // Five faces on at each flick, so that no face shows twice running.
                    let flicks = (left * left * 9.0) as usize;
                    let passing = Face::ALL[(flicks * 5 + usize::from(die) * 2) % 6];
                    let art = if flicks == 0 { *rolled } else { Art::pips(passing) };
                    image.image = textures.sprite(art, piece.area.size()).image;
                }
            }
            Motion::Bounce => offset.y = -(0.03 * height).max(3.0) * idle.wave(0.9).abs(),
            Motion::Land => scale *= 1.0 + (1.0 - progress).powi(2),
            Motion::Toy(Toy::Butterfly) => {
                let flight = poked.jump(Toy::Butterfly);
                offset = vec2(0.9 * idle.wave(0.2) + flight, 0.4 * idle.wave(0.45) - 2.0 * flight)
                    * height;
                scale.x = 1.0 - 0.45 * idle.wave(2.0).abs();
            }
            Motion::Toy(Toy::WateringCan) => turn = 0.8 * poked.jump(Toy::WateringCan),
            Motion::Toy(toy) => {
                offset.y = -(0.1 * height).max(14.0) * poked.jump(toy);
                if toy == Toy::Nancy {
                    turn = 0.02 * idle.wave(0.4);
                }
            }
        }
        transform.set_if_neq(UiTransform {
            translation: Val2::px(offset.x, offset.y),
            rotation: Rot2::radians(piece.tilt.to_radians() + turn),
            scale,
        });
    }
}
