//! Pointers on the big garden: hovering, clicking, tapping, dragging and pinching.

use std::collections::HashMap;

use bevy::{
    input::mouse::MouseScrollUnit,
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};

use super::Gate;
use crate::window::{
    board::Board,
    session::{Aim, Awaited, Little, Warned},
    state::{Dialogs, Screen, intent::Turn},
    ui::{ButtonPressed, Focused, Viewport, theme::FINGER},
};

/// A press that wanders further than this is a drag, and plants nothing.
const SLOP: f32 = 12.0;
/// A first tap on squares smaller than this zooms in on them.
const TOO_SMALL_TO_TAP: f32 = 28.0;

#[derive(Default)]
pub(super) struct Pointers {
    /// Those pressed on the soil, and where each began and is now.
    down: HashMap<PointerId, (Vec2, Vec2)>,
    dragged: bool,
    mouse: Option<Vec2>,
}

pub(super) fn follow_pointers(
    mut inputs: MessageReader<PointerInput>,
    viewport: Res<Viewport>,
    screen: Res<State<Screen>>,
    dialogs: Res<Dialogs>,
    awaited: Res<Awaited>,
    gate: Res<Gate>,
    little: Little,
    mut board: ResMut<Board>,
    mut aim: ResMut<Aim>,
    mut focused: Focused,
    mut presses: MessageWriter<ButtonPressed>,
    mut warnings: MessageWriter<Warned>,
    mut pointers: Local<Pointers>,
) {
    let in_play = *screen == Screen::Play && dialogs.top().is_none();
    let offer = awaited.persons_offer().filter(|_| in_play);
    let mut mouse_moved = false;
    for input in inputs.read() {
        let (id, point) = (input.pointer_id, input.location.position / viewport.scale);
        let on_soil = in_play && board.soil.contains(point);
        match input.action {
            PointerAction::Press(button) => {
                focused.set_visible(false);
                pointers.mouse = id.is_mouse().then_some(point);
                if on_soil && button == PointerButton::Primary {
                    pointers.dragged = pointers.down.keys().any(|&other| other != id);
                    pointers.down.insert(id, (point, point));
                }
            }
            PointerAction::Move { .. } => {
                if id.is_mouse() {
                    pointers.mouse = Some(point);
                    mouse_moved = true;
                }
                drag(&mut pointers, &mut board, id, point);
            }
            PointerAction::Release(_) => {
                let is_tap = pointers.down.remove(&id).is_some() && !pointers.dragged;
                let Some(offer) = offer.filter(|_| is_tap && on_soil && gate.press_counts()) else {
                    continue;
                };
                let at = Aim::place_under(offer, board.squares_at(point));
                let plants_at_once: bool =
                    id.is_mouse() || (board.square_side() >= FINGER && little.has_the_turn());
                if plants_at_once || (aim.tapped && aim.cursor == Some(at)) {
                    presses.write(ButtonPressed(Turn::PlantAtCursor.into()));
                } else if board.square_side() < TOO_SMALL_TO_TAP {
                    board.zoom_to_finger(point);
                }
                aim.cursor = Some(at);
                aim.tapped = !plants_at_once;
                aim.follow = false;
                // A finger is warned at its first tap, so that the second still plants.
                if aim.tapped && aim.take_warning(offer) {
                    warnings.write(Warned);
                }
                mouse_moved = false;
            }
            PointerAction::Scroll { y, unit, .. } if on_soil => {
                let notches = if unit == MouseScrollUnit::Line { y } else { y / 100.0 };
                board.zoom_by(1.25_f32.powf(notches), point);
                mouse_moved = true;
            }
            PointerAction::Scroll { .. } => {}
            PointerAction::Cancel => {
                pointers.down.remove(&id);
            }
        }
    }

    // A mouse at rest aims too, when a new item comes up under it.
    let resting = aim.cursor.is_none() && !focused.is_visible();
    if let (Some(offer), Some(point), true) = (offer, pointers.mouse, mouse_moved || resting) {
        let hovered =
            board.soil.contains(point).then(|| Aim::place_under(offer, board.squares_at(point)));
        // What it has just planted is not held against it.
        let hovered =
            hovered.filter(|&at| mouse_moved || offer.position.check(offer.item, at).is_ok());
        let kept = aim
            .cursor
            .filter(|_| focused.is_visible() || aim.follow)
            .or(aim.hint.as_ref().map(|hint| hint.at));
        if hovered.or(kept) != aim.cursor {
            aim.cursor = hovered.or(kept);
            aim.tapped = false;
            aim.follow = false;
        }
    }
}

fn drag(pointers: &mut Pointers, board: &mut ResMut<Board>, id: PointerId, point: Vec2) {
    let other = pointers.down.iter().find(|(other, _)| **other != id).map(|(_, &(_, now))| now);
    let Some((start, before)) = pointers.down.get_mut(&id) else { return };
    pointers.dragged |= start.distance(point) > SLOP;
    if !pointers.dragged {
        return;
    }
    match other {
        // The other finger holds its square still while this one stretches the garden.
        Some(held) => board.zoom_by(held.distance(point) / held.distance(*before).max(1.0), held),
        None => board.pan_by(point - *before),
    }
    *before = point;
}
