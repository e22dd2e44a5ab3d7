//! Going back to a gardener's costliest move, to watch it or to play it again. Nothing is saved.

use bevy::prelude::*;

use crate::{
    record::Record,
    window::{
        playback::Stage,
        session::{Controllers, Pace, Replaying, Reviewing},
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

fn answer(
    mut commands: Commands,
    mut intents: MessageReader<Revisit>,
    mode: If<Res<State<Mode>>>,
    record: If<Res<Record>>,
    reviewing: Option<Res<Reviewing>>,
    replaying: Option<Res<Replaying>>,
) {
    for &intent in intents.read() {
        let (Revisit::Watch(seat) | Revisit::Try(seat)) = intent else {
            if let Some(replay) = &replaying {
                commands.write_message(replay.position());
            }
            continue;
        };
        let Some(costly) = reviewing.as_ref().and_then(|it| it.costliest(seat)) else { continue };
        let controllers: Controllers = Controllers::replaying(&record.setup().roster);
        let (pace, controllers): (Pace, Controllers) = match intent {
            Revisit::Try(_) => {
                (Pace::Trying(Box::new(costly.clone())), controllers.with_person_at(seat))
            }
            _ => (Pace::Playing, controllers),
        };
        let step: usize = record.before_placing(costly.turn).step_count();
        let replay: Replaying = Replaying {
            step,
            pace,
            review_of: Some(seat),
            ..Replaying::new(record.clone(), *mode.get())
        };
        commands.write_message(replay.position());
        commands.insert_resource(controllers);
        commands.insert_resource(replay);
    }
}

fn read_out(replay: If<Res<Replaying>>, stage: Res<Stage>, mut announcer: Announcer) {
    if let Some(costly) = replay.tried(&stage) {
        announcer.say(|words| {
            words.second_try(costly, costly.is_mended_by(&stage.garden(stage.seat).position))
        });
    }
}
