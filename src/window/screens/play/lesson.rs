//! The first game's lesson: a garden that fills itself, and a hand that points.

use bevy::math::Vec2;

use super::Scene;
use crate::{
    game::Offer,
    rules::{GardenSize, Plot},
    window::{
        art::{Art, Thumbnail},
        board::PlayLayout,
        playback::Stage,
        session::Lesson,
        ui::{Area, Kind, Motion, Sheet},
    },
};

/// The share of the goal's time in which the garden fills. The crown has the rest.
const FILLING: f32 = 0.65;

/// A larger garden would take too long to fill.
pub(super) fn shown_plot(stage: &Stage) -> Plot {
    let largest = GardenSize::try_from(6).expect("a legal size");
    if stage.setup.size().side() > largest.side() { largest.into() } else { stage.setup.plot }
}

pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene) {
    let (board, side) = (&*scene.board, (layout.dice.height * 0.8).max(52.0));
    let target = match *scene.lesson {
        Lesson::None | Lesson::Plant => best_place(scene),
        Lesson::Goal(progress) => {
            sheet.add(
                board.soil,
                Kind::Garden(Thumbnail::example(shown_plot(&scene.stage), progress / FILLING)),
            );
            if progress >= FILLING {
                sheet.icon(board.soil, Art::Glow);
                sheet.icon(
                    board.soil.inset(board.soil.width * 0.32, 0.0),
                    Art::crown(scene.stage.setup.is_team()),
                );
            }
            None
        }
        Lesson::Roll => Some(layout.dice.at(0.5, 0.6)),
    };
    if let Some(point) = target {
        sheet.icon(Area::hand_at(point, side), Art::Pointer).moving(Motion::Bounce);
    }
}

/// The middle of the hand's place, while it is in view and no ghost is out. A little gardener's
/// ghost is often only where a mouse rests or a finger missed, so her hand stays.
fn best_place(scene: &Scene) -> Option<Vec2> {
    let stays: bool = scene.little.has_the_turn() && scene.aim.hint.is_none();
    let offer: &Offer =
        scene.awaited.persons_offer().filter(|_| stays || scene.aim.cursor.is_none())?;
    let middle: Vec2 = scene.board.area_of(offer.item, scene.hand.0?).centre();
    scene.board.soil.contains(middle).then_some(middle)
}
