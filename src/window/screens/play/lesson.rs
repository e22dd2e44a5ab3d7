//! The first game's lesson: a garden that fills itself, and a hand that points.

use super::Scene;
use crate::{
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
        Lesson::None => None,
        Lesson::Goal(progress) => {
            sheet.add(
                board.soil,
                Kind::Garden(Thumbnail::example(shown_plot(&scene.stage), progress / FILLING)),
            );
            if progress >= FILLING {
                sheet.icon(board.soil, Art::Glow);
                sheet.icon(board.soil.inset(board.soil.width * 0.32, 0.0), Art::IconCrown);
            }
            None
        }
        Lesson::Roll => Some(layout.dice.at(0.5, 0.6)),
        Lesson::Plant => {
            scene.awaited.persons_offer().filter(|_| scene.aim.cursor.is_none()).and_then(|offer| {
                let mut places = offer
                    .position
                    .places(offer.item)
                    .map(|at| board.area_of(offer.item, at).centre());
                places.find(|&place| board.soil.contains(place))
            })
        }
    };
    if let Some(point) = target {
        sheet.icon(Area::hand_at(point, side), Art::Pointer).moving(Motion::Bounce);
    }
}
