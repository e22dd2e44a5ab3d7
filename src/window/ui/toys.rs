//! Things that answer a finger, and never change the game.

use std::f32::consts::PI;

use bevy::{prelude::*, window::RequestRedraw};

use crate::window::state::{Settings, WindowSystems};

const REACTION_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Poke>()
        .init_resource::<Poked>()
        .add_systems(Update, react.in_set(WindowSystems::Arrange));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Toy {
    Nancy,
    Rabbit,
    /// The portrait of the gardener whose turn it is.
    Face,
    Butterfly,
    Toadstool,
    WateringCan,
}

#[derive(Message)]
pub(crate) struct Poke(pub(crate) Toy);

/// The toy that is reacting.
#[derive(Resource, Default)]
pub(crate) struct Poked {
    toy: Option<Toy>,
    seconds_left: f32,
    moves: bool,
}

impl Poked {
    pub(crate) fn is(&self, toy: Toy) -> bool {
        self.toy == Some(toy)
    }

    /// How high it has jumped, from 0 to 1: twice, and the second time lower.
    pub(crate) fn jump(&self, toy: Toy) -> f32 {
        let left = self.seconds_left / REACTION_SECONDS;
        if self.is(toy) && self.moves { (left * 2.0 * PI).sin().abs() * left } else { 0.0 }
    }
}

fn react(
    mut pokes: MessageReader<Poke>,
    time: Res<Time>,
    settings: Res<Settings>,
    mut poked: ResMut<Poked>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if let Some(&Poke(toy)) = pokes.read().last() {
        let moves = !settings.preferences.reduced_motion;
        *poked = Poked { toy: Some(toy), seconds_left: REACTION_SECONDS, moves };
    } else if poked.toy.is_some() {
        poked.seconds_left -= time.delta_secs();
        poked.toy = poked.toy.filter(|_| poked.seconds_left > 0.0);
    }
    if poked.toy.is_some() {
        redraws.write(RequestRedraw);
    }
}
