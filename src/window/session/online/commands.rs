//! What is asked of a room, other than moves and edits.

use bevy::prelude::*;

use super::entering::Entrance;
use crate::{
    net::{CommandKind, ServerUrl},
    window::{
        session::Visit,
        state::{WindowSystems, intent::Online},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(WindowSystems::Decide));
}

fn answer(
    mut intents: MessageReader<Online>,
    mut visit: Option<ResMut<Visit>>,
    mut entrance: Entrance,
) {
    for &intent in intents.read() {
        entrance.dialogs.close_all();
        match (intent, &mut visit) {
            (Online::OpenRoom, _) => entrance.open_usual(),
            (Online::Host, _) => entrance.open(ServerUrl::this_computer()),
            (Online::Return(row), _) => entrance.go_back(row),
            (_, None) => {}
            (Online::React(picture), Some(visit)) => visit.react(picture),
            (Online::Start, Some(visit)) => visit.command(CommandKind::Start),
            (Online::Change, Some(visit)) => visit.command(CommandKind::Lobby),
            (Online::GiveUp, Some(visit)) => visit.command(CommandKind::GiveUp),
            (Online::Leave, Some(visit)) => visit.command(CommandKind::Leave),
            (Online::StandIn(whom), Some(visit)) => visit.command(CommandKind::StandIn(whom)),
            (Online::HandOver(whom), Some(visit)) => visit.command(CommandKind::HandOver(whom)),
            (Online::Claim(whom), Some(visit)) => visit.command(CommandKind::Claim(whom)),
        }
    }
}
