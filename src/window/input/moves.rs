//! A person's turn: from what they ask for to the action that the game gets.

use bevy::prelude::*;

use super::{
    Intent, Screen, Step,
    input::{Aim, Gate},
    playback::{Prompt, Stage, restage},
    screens::{Dialog, Dialogs},
};
use crate::{game::Action, record};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_back, look_around).in_set(Step::Decide))
        .add_systems(Update, act_for_person.in_set(Step::Act));
}

fn act_for_person(
    mut intents: MessageReader<Intent>,

    mut stage: If<ResMut<Stage>>,
    (aim, mut gate, mut dialogs): (Res<Aim>, ResMut<Gate>, ResMut<Dialogs>),
    mut actions: MessageWriter<Action>,
) {
    for intent in intents.read() {
        let action = match (intent, &stage.prompt) {
            _ if !stage.is_persons_turn() || stage.looking_at.is_some() => None,
            (Intent::Roll, Prompt::Roll(roll)) if gate.admit() => Some(roll.clone()),
            (Intent::Roll, Prompt::RealDice) if gate.admit() => {
                dialogs.open(Dialog::RealDice([None; 2]));
                None
            }
            (Intent::EnterDice, Prompt::RealDice) => {
                dialogs.take_dice().map(|dice| Action::RollAs { dice, bite: None })
            }
            (Intent::PlantAtCursor, Prompt::Place(_)) if gate.admit() => {
                aim.cursor.map(Action::Plant)
            }
            _ => None,
        };
        if let Some(action) = action {
            // Playback asks again when it has told what came of this, or at once if it is refused.
            stage.prompt = Prompt::Nothing;
            actions.write(action);
        }
    }
}

fn take_back(mut commands: Commands, mut intents: MessageReader<Intent>, stage: If<Res<Stage>>) {
    for &intent in intents.read().filter(|&&intent| Some(intent) == stage.take_back) {
        commands.queue(move |world: &mut World| {
            let rewind = if intent == Intent::Undo { record::undo } else { record::correct_roll };
            if let Some(facts) = rewind(world) {
                restage(world, facts);
            }
        });
    }
}

fn look_around(
    mut intents: MessageReader<Intent>,
    mut stage: If<ResMut<Stage>>,
    screen: Res<State<Screen>>,
) {
    for intent in intents.read() {
        match *intent {
            Intent::LookAt(seat) if *screen == Screen::Play => {
                stage.look_at(seat);
            }
            Intent::LookBack => stage.looking_at = None,
            _ => {}
        }
    }
}
