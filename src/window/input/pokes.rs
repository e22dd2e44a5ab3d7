//! A press on something that changes nothing in the game.

use bevy::{
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
};

use crate::window::{
    board::Board,
    ui::{Area, Poke, TopLayer, Toy, Viewport},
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
        let covers = |area: Area| !top.is_dialog() && area.contains(point);
        let is_free: bool = sheet.intent_at(point).is_none() && !covers(board.soil);
        if matches!(input.action, PointerAction::Press(PointerButton::Primary)) && is_free {
            let rabbit = covers(board.meadow).then_some(Toy::Rabbit);
            pokes.write_batch(rabbit.or(sheet.toy_at(point)).map(Poke));
        }
    }
}
