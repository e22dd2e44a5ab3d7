//! A closer look at another gardener's garden. Play waits meanwhile.

use bevy::prelude::*;

use crate::{
    rules::{Item, Seat},
    window::{
        playback::{Playback, RestageSystems, Stage},
        session::review::Seeking,
        state::{
            Announcer, Screen, WindowSystems,
            intent::{Look, Seek},
        },
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let from_results = go_to_last_step
        .before(Seeking)
        .run_if(on_message::<Look>.and_then(in_state(Screen::Results)));
    app.init_resource::<LookingAt>().add_systems(
        Update,
        (
            from_results.in_set(WindowSystems::Decide),
            look.after(RestageSystems).in_set(WindowSystems::Load),
        ),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LookingAt(pub(crate) Option<Seat>);

impl LookingAt {
    /// Whose garden is on the big board.
    pub(crate) fn on_board(self, stage: &Stage) -> Seat {
        self.0.unwrap_or(stage.featured())
    }
}

/// The results show gardens small. A closer look is the replay's last step.
fn go_to_last_step(mut seeks: MessageWriter<Seek>) {
    seeks.write_batch([Seek::Begin, Seek::Last]);
}

fn look(
    mut commands: Commands,
    mut intents: MessageReader<Look>,
    stage: If<Res<Stage>>,
    mut playback: ResMut<Playback>,
    mut announcer: Announcer,
) {
    for &intent in intents.read() {
        let seat = match intent {
            Look::At(seat) => seat,
            Look::Back => stage.featured(),
        };
        playback.skip();
        commands.insert_resource(LookingAt((seat != stage.featured()).then_some(seat)));
        announcer.say(|words| {
            let (name, left) = (stage.name(seat).as_str(), stage.squares_left(seat));
            let trees = stage.garden(seat).position.count_places(Item::Tree);
            say!(words, "ui-said-looking", name = name, left = left, places = trees)
        });
    }
}
