//! Stepping through a finished game. Each position is the record cut short and loaded.

use bevy::prelude::*;

use super::{
    Intent, Screen, Step,
    beginning::show,
    playback::{Playback, Stage},
    saves::Saves,
};
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer_intents.in_set(Step::Decide));
}

#[derive(Resource, Clone)]
pub(super) struct Replaying {
    whole: Record,
    pub(super) step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stride {
    First,
    Back,
    Forward,
    Last,
    /// Back to the results.
    Leave,
}

impl Replaying {
    pub(super) fn new(whole: Record, step: usize) -> Self {
        Self { whole, step }
    }

    pub(super) fn steps(&self) -> usize {
        self.whole.step_count()
    }
}

fn answer_intents(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    screen: Res<State<Screen>>,
) {
    for &intent in intents.read() {
        match intent {
            Intent::Replay => commands.queue(|world: &mut World| enter(world, Stride::First)),
            // The results show gardens small. A closer look is the replay's last step.
            Intent::LookAt(seat) if *screen == Screen::Results => {
                commands.queue(move |world: &mut World| {
                    enter(world, Stride::Last);
                    world.resource_mut::<Stage>().look_at(seat);
                });
            }
            Intent::Step(stride) => commands.queue(move |world: &mut World| step(world, stride)),
            _ => {}
        }
    }
}

fn enter(world: &mut World, stride: Stride) {
    world.resource_mut::<Saves>().only_looking = true;
    let whole = world.resource::<Record>().clone();
    world.get_resource_or_insert_with(|| Replaying::new(whole, 0));
    step(world, stride);
}

fn step(world: &mut World, stride: Stride) {
    let Some(Replaying { whole, step: from }) = world.get_resource::<Replaying>().cloned() else {
        return;
    };
    let to = match stride {
        Stride::First => 0,
        Stride::Back => from.saturating_sub(1),
        Stride::Forward => (from + 1).min(whole.step_count()),
        Stride::Last | Stride::Leave => whole.step_count(),
    };
    world.resource_mut::<Replaying>().step = to;
    if stride == Stride::Leave {
        world.remove_resource::<Replaying>();
    }
    let can_animate = stride == Stride::Forward && !world.resource::<Playback>().is_playing();
    match whole.action(from).filter(|_| can_animate) {
        Some(action) => {
            world.resource_mut::<Stage>().looking_at = None;
            world.write_message(action);
        }
        None => show(world, &whole.cut(to)),
    }
}
