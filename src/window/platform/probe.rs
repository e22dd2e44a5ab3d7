//! What is on screen, as JSON, for tests that click on the real game. It is not a stable format.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};
use serde_json::{Value, json};

use super::{Control, DialogLayer, Kind, ScreenLayer, Sheet, Viewport};
use crate::window::{
    Screen,
    board::Board,
    input::{Aim, Gate},
    playback::{Prompt, Stage},
};

/// The most places that it lists.
const PLACES_LISTED: usize = 8;

#[derive(SystemParam)]
pub(crate) struct Outline<'w, 's> {
    screen: Res<'w, State<Screen>>,
    viewport: Res<'w, Viewport>,
    screen_sheet: Single<'w, 's, &'static Sheet, With<ScreenLayer>>,
    dialog_sheet: Single<'w, 's, &'static Sheet, With<DialogLayer>>,
    controls: Query<'w, 's, &'static Control>,
    focus: Res<'w, InputFocus>,
    stage: Option<Res<'w, Stage>>,
    gate: Res<'w, Gate>,
    aim: Res<'w, Aim>,
    board: Res<'w, Board>,
}

pub(crate) fn outline_changed(
    sheets: Query<(), Changed<Sheet>>,
    (focus, gate, aim, board): (Res<InputFocus>, Res<Gate>, Res<Aim>, Res<Board>),
) -> bool {
    let moved = focus.is_changed() || gate.is_changed() || aim.is_changed() || board.is_changed();
    moved || !sheets.is_empty()
}

impl Outline<'_, '_> {
    /// Areas and points are in logical pixels.
    pub(crate) fn to_json(&self) -> Value {
        let in_dialog = !self.dialog_sheet.0.is_empty();
        let (mut controls, mut texts): (Vec<Value>, Vec<&str>) = default();
        for piece in if in_dialog { self.dialog_sheet.pieces() } else { self.screen_sheet.pieces() }
        {
            match &piece.kind {
                Kind::Text(text, _) => texts.push(text),
                Kind::Button(Control { label, enabled, .. }, _) => {
                    let at = (piece.area.centre() * self.viewport.scale).to_array();
                    controls.push(json!({"label": label, "enabled": enabled, "at": at}));
                }
                _ => {}
            }
        }
        let ready = !in_dialog && *self.screen == Screen::Play && self.gate.is_open();
        let stage = self.stage.as_deref().filter(|stage| ready && stage.is_persons_turn());
        let (awaiting, places): (Option<&str>, Vec<Value>) = match stage.map(|stage| &stage.prompt)
        {
            Some(Prompt::Roll(_) | Prompt::RealDice) => (Some("roll"), Vec::new()),
            Some(Prompt::Place(offer)) => {
                let place = |square| {
                    let centre = self.board.area_of(offer.item, square).centre();
                    json!({"square": square, "at": (centre * self.viewport.scale).to_array()})
                };
                let places = offer.position.places(offer.item).take(PLACES_LISTED);
                (Some("place"), places.map(place).collect())
            }
            _ => (None, Vec::new()),
        };
        let focused = self.focus.get().and_then(|entity| self.controls.get(entity).ok());
        json!({
            "screen": format!("{:?}", self.screen.get()),
            "dialog": in_dialog,
            "awaiting": awaiting,
            "places": places,
            "cursor": self.aim.cursor,
            "soil": self.board.soil.scaled(self.viewport.scale),
            "focus": focused.map(|control| &control.label),
            "controls": controls,
            "texts": texts,
        })
    }
}
