//! A press on something that is only there for fun.

use bevy::{
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
};

use crate::window::{
    board::Board,
    ui::{Poke, TopLayer, Toy, Viewport},
};

pub(super) fn notice_pokes(
    mut pointers: MessageReader<PointerInput>,
    viewport: Res<Viewport>,
    top: TopLayer,
    board: Res<Board>,
    mut pokes: MessageWriter<Poke>,
) {
    for input in pointers.read() {
        let (sheet, point) = (top.sheet(), input.location.position / viewport.scale);
        let is_free =
            !top.is_dialog() && sheet.intent_at(point).is_none() && !board.soil.contains(point);
        if matches!(input.action, PointerAction::Press(PointerButton::Primary)) && is_free {
            let rabbit = board.meadow.contains(point).then_some(Toy::Rabbit);
            pokes.write_batch(rabbit.or(sheet.toy_at(point)).map(Poke));
        }
    }
}
