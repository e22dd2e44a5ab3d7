//! The rabbit: asleep by its burrow, or at a team's picnic, until the dice call it.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::Board;
use crate::{
    game::Fact,
    rules::{Item, Square},
    window::{
        art::Art,
        playback::{Beat, Stage},
        state::Screen,
        ui::{Area, Depth, MotionClock, Poked, Prop, ScreenLayer, Sheet, Toy},
    },
};

/// How far down its sprite the rabbit's feet are.
const FEET: f32 = 0.92;
const HOPS: f32 = 3.0;

#[derive(Component)]
pub(super) struct RabbitSprite;

/// Where its feet are, and the side of its sprite.
#[derive(Clone, Copy)]
struct Stance(Vec2, f32);

fn at_home(board: &Board) -> Stance {
    let meadow = board.meadow;
    match board.burrow() {
        Some(_) => Stance(meadow.at(0.2, 0.96), meadow.height * 1.3),
        None => Stance(meadow.at(0.45, 0.92), meadow.width * 1.35),
    }
}

fn visiting(board: &Board, square: Option<Square>) -> Stance {
    let side = (board.square_side() * 1.35).clamp(64.0, 230.0);
    match square {
        Some(at) => Stance(board.area_of(Item::Flower, at).at(0.5, 0.95), side),
        None if board.is_fenced => {
            Stance(board.frame.at(0.2, 1.0) + vec2(0.0, 0.5 * board.rail()), side.min(130.0))
        }
        None => Stance(board.soil.at(0.5, 0.65), side),
    }
}

fn hopping(from: Stance, to: Stance, progress: f32) -> Stance {
    let side = from.1.lerp(to.1, progress);
    let lift = (progress * HOPS * PI).sin().abs() * side * 0.25;
    Stance(from.0.lerp(to.0, progress) - vec2(0.0, lift), side)
}

pub(super) fn pose_rabbit(
    mut commands: Commands,
    stage: Res<Stage>,
    board: Res<Board>,
    clock: Res<MotionClock>,
    poked: Res<Poked>,
    sheet: Single<&Sheet, With<ScreenLayer>>,
    mut rabbit: Query<&mut Prop, With<RabbitSprite>>,
) {
    let picnic: Option<Area> = sheet.area_of_toy(Toy::Rabbit);
    let at_the_picnic = |place: Area| Stance(place.at(0.5, 0.95), place.width);
    let (home, progress): (Stance, f32) = (picnic.map_or(at_home(&board), at_the_picnic), clock.0);
    let journey =
        |from: Stance, to: Stance| (Art::RabbitHop, hopping(from, to, progress), to.0.x < from.0.x);
    let resting = match poked.is(Toy::Rabbit) {
        true => (
            Art::RabbitAlert,
            Stance(home.0 - vec2(0.0, 0.3 * home.1 * poked.jump(Toy::Rabbit)), home.1),
            false,
        ),
        false => (Art::RabbitAsleep, home, false),
    };
    let mut rotation = 0.0;
    let (art, Stance(feet, side), mirrored) = match stage.beat {
        _ if board.seat != stage.host => resting,
        Some(Beat::Wake | Beat::Fact(Fact::Won { .. })) => {
            let start = vec2(0.0, (progress * PI).sin() * home.1 * 0.12);
            (Art::RabbitAlert, Stance(home.0 - start, home.1), true)
        }
        Some(Beat::HopOut(square)) => journey(home, visiting(&board, square)),
        Some(Beat::HopHome(square)) => journey(visiting(&board, square), home),
        Some(Beat::Fact(Fact::Eaten { item, at, .. })) => {
            rotation = (progress * 6.0 * PI).sin() * 0.07;
            let art = if item == Item::Tree { Art::RabbitGnaw } else { Art::RabbitMunch };
            (art, visiting(&board, Some(at)), false)
        }
        Some(Beat::Fact(Fact::NothingToEat { .. } | Fact::FencedOut { .. })) => {
            rotation = (progress * 2.0 * PI).sin() * 0.1;
            (Art::RabbitPuzzled, visiting(&board, None), false)
        }
        _ => resting,
    };
    let area = Area::standing_on(feet + vec2(0.0, (1.0 - FEET) * side), side, side);
    // The screen draws it while it sits at the picnic.
    let is_out: bool = stage.rabbit_is_out() && board.seat == stage.host;
    let clip: Option<Area> = (stage.setup.is_team() && !is_out).then(Area::default);
    let prop = Prop { mirrored, rotation, clip, ..Prop::new(art, area, Depth::Rabbit) };
    match rabbit.single_mut() {
        Ok(mut rabbit) => drop(rabbit.set_if_neq(prop)),
        Err(_) => drop(commands.spawn((prop, RabbitSprite, DespawnOnExit(Screen::Play)))),
    }
}
