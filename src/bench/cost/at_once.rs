//! A round at once: one person and nine computers, in a room on a server in this process.

use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;

use crate::{
    bots,
    game::Action,
    plan::{Edit, GameSettings},
    record::Prompt,
    rules::{Level, Roster},
    server::{self, Embedded, Port, ServerOptions},
    storage::Folder,
    window::{
        session::{Awaited, Controller, Move, Typed, Visit},
        state::{Dialog, Intent, WindowSystems, intent::Online},
    },
};

/// Large enough that nobody wins while it is measured.
const SIDE: i64 = 16;

/// The server runs for as long as what is given back is kept.
pub(super) fn arrange(app: &mut App, data: &Folder) -> Embedded {
    let database = server::usual_database(data).expect("the scratch folder can be made");
    let mut options: ServerOptions = ServerOptions::at_home(database, None);
    options.port = Port::from(SocketAddr::from((Ipv4Addr::LOCALHOST, 0)));
    let server: Embedded = Embedded::start(options).expect("loopback has a free port");
    app.world_mut().write_message(Typed(Dialog::Server, server.port.near_end().to_string()));
    app.add_systems(Update, (fill_the_room, play).in_set(WindowSystems::Listen));
    server
}

fn fill_the_room(
    mut visit: If<ResMut<Visit>>,
    mut intents: MessageWriter<Intent>,
    mut step: Local<usize>,
) {
    if visit.state().is_none() || visit.is_waiting() {
        return;
    }
    match *step {
        0 => visit.edit(Edit::Add { name: Some("Poppy".to_owned()), bot: None, face: None }),
        1..Roster::MOST => {
            visit.edit(Edit::Add { name: None, bot: Some(Level::Medium), face: None })
        }
        Roster::MOST => {
            let size = SIDE.try_into().expect("a legal size");
            visit.edit(Edit::Settings(GameSettings { at_once: true, size, ..default() }));
        }
        later if later == Roster::MOST + 1 => drop(intents.write(Online::Start.into())),
        _ => return,
    }
    *step += 1;
}

fn play(awaited: Res<Awaited>, mut moves: MessageWriter<Move>) {
    let action: Action = match awaited.by(Controller::Here) {
        Some(Prompt::Place(offer)) => Action::Plant(bots::decide(Level::Easy, offer)),
        Some(_) => Action::Roll,
        None => return,
    };
    moves.write(Move { by: Controller::Here, action });
}
