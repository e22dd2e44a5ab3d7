//! An outline of the screen, as JSON, for tests that click on the real game. It is built only when
//! one asks: by naming a file in `NANCYS_GARDEN_OUTLINE`, or by reading `gardenPage.outline`. It may
//! change in any release.
//!
//! | Field | Holds |
//! |---|---|
//! | `screen`, `dialog` | The `Screen`, and whether a dialog is open |
//! | `controls`, `texts` | The top layer's buttons, each with an `id` from `control_ids`, and its texts |
//! | `ready` | Whether a press would count now |
//! | `awaiting`, `places` | `"roll"`, `"place"` or `null`, and some legal places |
//! | `cursor`, `soil`, `focus` | The cursor's square, the big garden's area, and the focused button's label |

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};
use serde_json::{Value, json};

use super::control_ids::id_of;
use crate::{
    record::Prompt,
    window::{
        board::Board,
        input::Gate,
        session::{Aim, Awaited, Controller},
        state::Screen,
        ui::{Control, Kind, TopLayer, Viewport},
    },
};

/// The most places that it lists.
const PLACES_LISTED: usize = 8;

#[derive(SystemParam)]
pub(crate) struct TestProbe<'w, 's> {
    screen: Res<'w, State<Screen>>,
    viewport: Res<'w, Viewport>,
    top: TopLayer<'w, 's>,
    controls: Query<'w, 's, &'static Control>,
    focus: Res<'w, InputFocus>,
    awaited: Res<'w, Awaited>,
    gate: Res<'w, Gate>,
    aim: Res<'w, Aim>,
    board: Res<'w, Board>,
}

/// `None` if it is as it was last time.
pub(super) fn changed_outline(probe: TestProbe, mut last: Local<String>) -> Option<String> {
    let outline = probe.to_json().to_string();
    (std::mem::replace(&mut *last, outline) != *last).then(|| last.clone())
}

impl TestProbe<'_, '_> {
    /// Areas and points are in logical pixels.
    pub(crate) fn to_json(&self) -> Value {
        let (mut controls, mut texts): (Vec<Value>, Vec<&str>) = default();
        for piece in self.top.sheet().pieces() {
            match &piece.kind {
                Kind::Text(text, _) => texts.push(text),
                Kind::Button(Control { intent, label, enabled, .. }, _) => {
                    let (id, at) = (id_of(*intent), self.on_screen(piece.area.centre()));
                    controls.push(json!({"id": id, "label": label, "enabled": enabled, "at": at}));
                }
                _ => {}
            }
        }
        let can_move = !self.top.is_dialog() && *self.screen == Screen::Play && self.gate.is_open();
        let (awaiting, places): (Option<&str>, Vec<Value>) =
            match self.awaited.by(Controller::Here).filter(|_| can_move) {
                Some(Prompt::Roll(_) | Prompt::RealDice) => (Some("roll"), Vec::new()),
                Some(Prompt::Place(offer)) => {
                    let place = |square| {
                        let at = self.on_screen(self.board.area_of(offer.item, square).centre());
                        json!({"square": square, "at": at})
                    };
                    let places = offer.position.places(offer.item).take(PLACES_LISTED);
                    (Some("place"), places.map(place).collect())
                }
                None => (None, Vec::new()),
            };
        let focused = self.focus.get().and_then(|entity| self.controls.get(entity).ok());
        json!({
            "screen": self.screen.get(),
            "dialog": self.top.is_dialog(),
            "ready": self.gate.is_open(),
            "awaiting": awaiting,
            "places": places,
            "cursor": self.aim.cursor,
            "soil": self.board.soil.scaled(self.viewport.scale),
            "focus": focused.map(|control| &control.label),
            "controls": controls,
            "texts": texts,
        })
    }

    fn on_screen(&self, point: Vec2) -> [f32; 2] {
        (point * self.viewport.scale).to_array()
    }
}
