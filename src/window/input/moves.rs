//! A person's turn: from what they ask for to the move that the game gets.

use bevy::prelude::*;

use crate::{
    game::Action,
    record::Prompt,
    rules::{Dice, Face},
    window::{
        session::{
            Aim, Awaited, Controller, Move, TakeBacks, TakingBack, WantsHint, WantsTakeBack, Warned,
        },
        state::{Announcer, Dialog, Dialogs, WindowSystems, intent::Turn},
        ui::Refocus,
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_turn.before(TakingBack).in_set(WindowSystems::Decide));
}

fn take_turn(
    mut commands: Commands,
    mut intents: MessageReader<Turn>,
    awaited: Res<Awaited>,
    take_backs: Res<TakeBacks>,
    mut aim: ResMut<Aim>,
    mut dialogs: ResMut<Dialogs>,
    mut announcer: Announcer,
    mut moves: MessageWriter<Move>,
) {
    let mut play = |action: Action| {
        moves.write(Move { by: Controller::Here, action });
    };
    for &intent in intents.read() {
        let mut faces = match dialogs.top() {
            Some(Dialog::RealDice(faces)) => faces,
            _ => [None; 2],
        };
        let prompt = awaited.by(Controller::Here);
        match intent {
            Turn::Roll | Turn::ShakeDice => match prompt {
                Some(Prompt::Roll(roll)) => play(roll.clone()),
                Some(Prompt::RealDice) => dialogs.open(Dialog::RealDice(faces)),
                Some(Prompt::Place(_)) | None => {}
            },
            Turn::PickDie(die, face) => {
                faces[die] = Some(face);
                show_dice(faces, &mut dialogs, &mut announcer);
            }
            Turn::TypeDie(face) => {
                match faces.iter_mut().find(|die| die.is_none()) {
                    Some(blank) => *blank = Some(face),
                    None => faces = [Some(face), None],
                }
                show_dice(faces, &mut dialogs, &mut announcer);
                commands.write_message(Refocus::MainButton);
            }
            Turn::EraseDie => {
                faces.iter_mut().rfind(|die| die.is_some()).map(Option::take);
                show_dice(faces, &mut dialogs, &mut announcer);
            }
            Turn::EnterDice => {
                if let [Some(first), Some(second)] = faces {
                    dialogs.close_top();
                    play(Action::RollAs { dice: Dice([first, second]), bite: None });
                }
            }
            Turn::PlantAtCursor => match (awaited.persons_offer(), aim.cursor) {
                (Some(offer), Some(_)) if aim.take_warning(offer) => {
                    commands.write_message(Warned);
                }
                (Some(_), Some(at)) => play(Action::Plant(at)),
                // Nothing is planted unseen: this press is spent on showing the ghost.
                (Some(offer), None) => aim.nudge(offer, IVec2::ZERO, &mut announcer),
                (None, _) => {}
            },
            Turn::Hint => {
                commands.write_message(WantsHint);
                commands.write_message(Refocus::MainButton);
            }
            Turn::Undo => {
                if let Some(kind) = take_backs.latest {
                    commands.write_message(WantsTakeBack(kind));
                }
                commands.write_message(Refocus::MainButton);
            }
            Turn::TakeBack(kind) => {
                commands.write_message(WantsTakeBack(kind));
                commands.write_message(Refocus::MainButton);
            }
        }
    }
}

fn show_dice(faces: [Option<Face>; 2], dialogs: &mut Dialogs, announcer: &mut Announcer) {
    dialogs.open(Dialog::RealDice(faces));
    announcer.say(|words| match faces {
        [Some(first), Some(second)] => Some(words.dice_reading(Dice([first, second]))),
        [Some(face), None] | [None, Some(face)] => {
            Some(say!(words, "ui-said-one-die", pips = face.pips()))
        }
        [None, None] => None,
    });
}
