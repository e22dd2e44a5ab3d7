//! Stepping through a finished game. Each position is the record cut short and loaded.

use bevy::prelude::*;

use super::{Awaited, Controller, Controllers, Move, table};
use crate::{
    record::Record,
    window::state::{Mode, WindowSystems, intent::Seek},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(WindowSystems::Decide));
}

/// Present in [`Mode::Replaying`].
#[derive(Resource, Clone)]
pub(crate) struct Replaying {
    pub(super) whole: Record,
    pub(crate) step: usize,
    pub(super) mode_after: Mode,
}

impl Replaying {
    pub(crate) fn new(whole: Record, step: usize, mode_after: Mode) -> Self {
        Self { whole, step, mode_after }
    }

    pub(crate) fn steps(&self) -> usize {
        self.whole.step_count()
    }
}

fn answer(mut commands: Commands, mut intents: MessageReader<Seek>) {
    let seeks: Vec<Seek> = intents.read().copied().collect();
    if !seeks.is_empty() {
        commands.queue(move |world: &mut World| seek(world, &seeks));
    }
}

/// A long record is slow to load, so all of a frame's presses share one load.
pub(super) fn seek(world: &mut World, seeks: &[Seek]) {
    if seeks.contains(&Seek::Begin) && !world.contains_resource::<Replaying>() {
        let whole = world.resource::<Record>().clone();
        world.insert_resource(Controllers::replaying(&whole.setup().roster));
        world.insert_resource(Replaying::new(whole, 0, **world.resource::<State<Mode>>()));
    }
    let Some(mut replay) = world.get_resource_mut::<Replaying>() else { return };
    let Replaying { whole, step: from, mode_after } = replay.clone();
    replay.step = seeks.iter().fold(from, |step, seek| match seek {
        Seek::Begin | Seek::First => 0,
        Seek::Back => step.saturating_sub(1),
        Seek::Forward => (step + 1).min(whole.step_count()),
        Seek::Last | Seek::Leave => whole.step_count(),
    });
    let to = replay.step;
    let is_awaited = world.resource::<Awaited>().from(Controller::Replay).is_some();
    match whole.action(from) {
        _ if seeks.contains(&Seek::Leave) => {
            world.insert_resource(Controllers::at_this_screen(&whole.setup().roster));
            table::show(world, &whole, mode_after);
        }
        Some(action) if seeks == [Seek::Forward] && is_awaited => {
            world.write_message(Move { by: Controller::Replay, action });
        }
        _ if to == from && !seeks.contains(&Seek::Begin) => {}
        _ => table::show(world, &whole.cut(to), Mode::Replaying),
    }
}
