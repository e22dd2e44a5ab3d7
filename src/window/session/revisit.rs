//! Going back to a gardener's costliest move, to watch it or to play it again. Nothing is saved.

use bevy::prelude::*;

use super::{Controllers, Pace, Replaying, Reviewing, table};
use crate::{
    record::Record,
    rules::Seat,
    window::{
        playback::Stage,
        state::{Announcer, Mode, WindowSystems, intent::Revisit},
    },
};

pub(super) fn plugin(app: &mut App) {
    let read_out = read_out.run_if(resource_exists_and_changed::<Stage>);
    app.add_systems(
        Update,
        (answer.in_set(WindowSystems::Decide), read_out.in_set(WindowSystems::Draw)),
    );
}

fn answer(mut commands: Commands, mut intents: MessageReader<Revisit>) {
    for &intent in intents.read() {
        commands.queue(move |world: &mut World| {
            match intent {
                Revisit::Watch(seat) | Revisit::Try(seat) => {
                    go_back(world, seat, intent == Revisit::Try(seat))
                }
                Revisit::TryAgain => {}
            }
            if let Some(replay) = world.get_resource::<Replaying>() {
                table::show(world, &replay.whole.cut(replay.step), Mode::Replaying);
            }
        });
    }
}

fn read_out(replay: If<Res<Replaying>>, stage: Res<Stage>, mut announcer: Announcer) {
    if let Some(costly) = replay.tried(&stage) {
        announcer.say(|words| {
            words.second_try(costly, costly.is_mended_by(&stage.garden(stage.seat).position))
        });
    }
}

fn go_back(world: &mut World, seat: Seat, to_try: bool) {
    let Some(costly) = world.get_resource::<Reviewing>().and_then(|it| it.costliest(seat)).cloned()
    else {
        return;
    };
    let whole = world.resource::<Record>().clone();
    let (step, controllers) = (
        whole.before_placing(costly.turn).step_count(),
        Controllers::replaying(&whole.setup().roster),
    );
    let (pace, controllers) = match to_try {
        true => (Pace::Trying(Box::new(costly)), controllers.with_person_at(seat)),
        false => (Pace::Playing, controllers),
    };
    let from_the_start = Replaying::new(whole, **world.resource::<State<Mode>>());
    world.insert_resource(controllers);
    world.insert_resource(Replaying { step, pace, review_of: Some(seat), ..from_the_start });
}
