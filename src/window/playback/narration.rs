//! The game in sentences, for a screen reader.

use bevy::prelude::*;

use super::{Beat, Cue, Stage};
use crate::{
    game::Fact,
    rules::{Outcome, counted},
    window::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Announcement>().add_systems(Update, narrate.in_set(Step::Draw));
}

#[derive(Message, Clone, Debug)]
#[cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, reason = "only the page has a live region")
)]
pub(crate) struct Announcement(pub(crate) String);

fn narrate(
    mut cues: MessageReader<Cue>,
    stage: If<Res<Stage>>,
    mut out: MessageWriter<Announcement>,
) {
    for cue in cues.read() {
        if let Beat::Fact(fact) = &cue.beat {
            out.write_batch(sentence(fact, &stage).map(Announcement));
        }
    }
}

fn sentence(fact: &Fact, stage: &Stage) -> Option<String> {
    Some(match *fact {
        Fact::Began(_) => return None,
        Fact::RolledOff(ref roll_off) => format!("{} goes first.", stage.name(roll_off.starter())),
        Fact::TurnBegan { seat, .. } => {
            let left = counted(stage.squares_left(seat), "square");
            format!("{}’s turn, with {left} left.", stage.name(seat))
        }
        Fact::Rolled { seat, dice } => {
            let total = dice.total();
            format!("{} rolled {total}: {}.", stage.name(seat), Outcome::of(total))
        }
        Fact::Offered { item, places, .. } => {
            format!("A {item} fits in {}.", counted(places, "place"))
        }
        Fact::NoRoom { item, .. } => format!("There is no room for a {item}."),
        Fact::TurnLost { .. } => "The turn is lost.".to_owned(),
        Fact::Planted { item, at, .. } => {
            format!("Planted a {item} at row {}, column {}.", at.row, at.column)
        }
        Fact::Eaten { item, at, .. } => {
            format!("The rabbit nibbled the {item} at row {}, column {}.", at.row, at.column)
        }
        Fact::NothingToEat { .. } => "The rabbit found nothing to eat.".to_owned(),
        Fact::Won { seat, rounds } => {
            format!("{} wins in {}!", stage.name(seat), counted(rounds as usize, "round"))
        }
    })
}
