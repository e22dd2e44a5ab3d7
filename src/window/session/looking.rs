//! A closer look at another gardener's garden. Play waits meanwhile.

use bevy::prelude::*;

use super::replay;
use crate::{
    rules::{Item, Seat},
    window::{
        playback::{Playback, Stage},
        state::{
            Announcer, Screen, WindowSystems,
            intent::{Look, Seek},
        },
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LookingAt>().add_systems(Update, look.in_set(WindowSystems::Decide));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LookingAt(pub(crate) Option<Seat>);

impl LookingAt {
    /// Whose garden is on the big board.
    pub(crate) fn on_board(self, stage: &Stage) -> Seat {
        self.0.unwrap_or(stage.seat)
    }
}

fn look(
    mut commands: Commands,
    mut intents: MessageReader<Look>,
    stage: If<Res<Stage>>,
    screen: Res<State<Screen>>,
    mut playback: ResMut<Playback>,
    mut announcer: Announcer,
) {
    for &intent in intents.read() {
        let seat = match intent {
            Look::At(seat) => seat,
            Look::Back => stage.seat,
        };
        if *screen == Screen::Results {
            // The results show gardens small. A closer look is the replay's last step.
            commands.queue(|world: &mut World| replay::seek(world, &[Seek::Begin, Seek::Last]));
        }
        playback.skip();
        commands.insert_resource(LookingAt((seat != stage.seat).then_some(seat)));
        announcer.say(|words| {
            let (name, left) = (stage.name(seat).as_str(), stage.squares_left(seat));
            let trees = stage.garden(seat).position.count_places(Item::Tree);
            say!(words, "ui-said-looking", name = name, left = left, places = trees)
        });
    }
}
