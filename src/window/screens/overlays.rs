//! What is added to any sheet: Nancy where it has no room for all of her, and a pad's buttons.

use bevy::prelude::*;

use super::View;
use crate::{
    rules::Creature,
    window::{
        art::{Art, Mood},
        input::PadPrompts,
        ui::{Area, Kind, Piece, Plate, Shape, Sheet, Toy, theme::*},
    },
};

/// Between the places that are tried for her.
const STEP: f32 = 8.0;
const SMALLEST: f32 = 32.0;
const PROMPT: f32 = 28.0;

/// She can be asked on every screen, so she looks in from the first free place along its edges.
pub(super) fn nancy(In(mut sheet): In<Sheet>, view: View) -> Sheet {
    if sheet.area_of_toy(Toy::Nancy).is_some() {
        return sheet;
    }
    let window: Area = view.viewport.area;
    let largest: f32 = if view.viewport.shape == Shape::Wide { 68.0 } else { FINGER };
    let is_in_the_way = |piece: &&Piece| match piece.kind {
        Kind::Plate(_) => false,
        Kind::Picture(Art::Bunting, _) => true,
        Kind::Picture(..) => piece.area.size().max_element() < window.size().min_element() / 2.0,
        _ => true,
    };
    let free_of = |is_obstacle: &dyn Fn(&&Piece) -> bool, sides: &[f32]| {
        let taken: Vec<Area> = sheet.0.iter().filter(is_obstacle).map(|it| it.area).collect();
        let mut spots = sides.iter().flat_map(|&side: &f32| spots(window, side));
        spots.find(|spot: &Area| taken.iter().all(|it| it.overlap(spot.inset(2.0, 2.0)).is_none()))
    };
    // On the smallest screens she may have to cover some decoration.
    let is_needed = |piece: &&Piece| !matches!(piece.kind, Kind::Plate(_) | Kind::Picture(..));
    let spot: Option<Area> = free_of(&is_in_the_way, &[largest, FINGER, SMALLEST])
        .or_else(|| free_of(&is_needed, &[SMALLEST]));
    if let Some(spot) = spot {
        let mood: Mood = if view.poked.is(Toy::Nancy) { Mood::Delighted } else { Mood::Calm };
        sheet.toy(spot, Art::portrait(Creature::Nancy, mood), Toy::Nancy);
    }
    sheet
}

/// Down the right edge, down the left, and then inwards.
fn spots(window: Area, side: f32) -> impl Iterator<Item = Area> {
    let middles: Area = window.inset(side / 2.0 + 6.0, side / 2.0 + 6.0);
    let steps = |length: f32| (0..=(length / STEP) as u16).map(|step: u16| f32::from(step) * STEP);
    let columns =
        steps(middles.width / 2.0).flat_map(move |by| [middles.right() - by, middles.x + by]);
    columns.flat_map(move |x: f32| {
        steps(middles.height).map(move |by| Area::around(vec2(x, middles.y + by), side, side))
    })
}

pub(super) fn pad_prompts(In(mut sheet): In<Sheet>, view: View, prompts: PadPrompts) -> Sheet {
    let window: Area = view.viewport.area.inset(PROMPT / 2.0, PROMPT / 2.0);
    let prompted = |piece: &Piece| match &piece.kind {
        Kind::Button(it, _) if it.enabled => Some((piece.area, prompts.button_for(it.intent)?)),
        _ => None,
    };
    for (area, button) in Vec::from_iter(sheet.0.iter().filter_map(prompted)) {
        let corner: Vec2 = area.at(1.0, 1.0) - PROMPT / 4.0;
        let middle: Vec2 = corner.clamp(window.corner(), window.at(1.0, 1.0));
        sheet.face_button(Area::around(middle, PROMPT, PROMPT), button);
    }
    sheet
}

impl Sheet {
    /// By its place among the four, since makers letter them differently.
    pub(super) fn face_button(&mut self, area: Area, lit: GamepadButton) {
        use GamepadButton::{East, North, South, West};
        let disc: Area = area.square();
        self.plate(disc, Plate::flat(INK).round());
        for (button, way) in
            [(North, Vec2::NEG_Y), (East, Vec2::X), (South, Vec2::Y), (West, Vec2::NEG_X)]
        {
            let (colour, share): (Color, f32) =
                if button == lit { (GOLD, 0.36) } else { (WOOD_LIP, 0.18) };
            let (middle, side): (Vec2, f32) =
                (disc.centre() + way * disc.width * 0.26, disc.width * share);
            self.plate(Area::around(middle, side, side), Plate::flat(colour).round());
        }
    }
}
