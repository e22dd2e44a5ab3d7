//! Going into a room and out of it, and whatever else is asked of one.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{LineOrder, Visit};
use crate::{
    net::{Address, BadAddress, CommandKind, LARGEST_SIDE, RoomLink, ServerUrl, Token},
    plan::GameSettings,
    window::{
        session::{Invitation, TextRefused, Typed, new_game},
        state::{
            Dialog, Mode, Remembered, Rooms, Screen, Settings, UsualGame, WindowSystems,
            intent::Online,
        },
    },
    words::{Cause, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Servers>()
        .add_systems(Startup, launch)
        .add_systems(
            Update,
            (answer, take_address.after(new_game::change_setup)).in_set(WindowSystems::Decide),
        )
        .add_systems(Update, leave.in_set(WindowSystems::Arrange).run_if(resource_exists::<Visit>));
}

/// A desktop has no page, and goes by the last server that it used.
#[derive(Resource, Default)]
pub(crate) struct Servers {
    pub(crate) page: Option<ServerUrl>,
    /// The page is not on a static host.
    pub(crate) page_has_rooms: bool,
}

impl Servers {
    pub(crate) fn usual<'a>(&'a self, rooms: &'a Rooms) -> Option<&'a ServerUrl> {
        let last = rooms.links().next().map(|link| &link.server);
        self.page.as_ref().filter(|_| self.page_has_rooms).or(last)
    }
}

#[derive(SystemParam)]
struct Door<'w, 's> {
    commands: Commands<'w, 's>,
    rooms: Remembered<'w, Rooms>,
    servers: Res<'w, Servers>,
    settings: Res<'w, Settings>,
}

impl Door<'_, '_> {
    fn usual_server(&self) -> Option<ServerUrl> {
        self.servers.usual(self.rooms.get()).cloned()
    }

    /// The token is stored before it is used, so that no seat is ever taken with one that is lost.
    fn join(&mut self, link: &RoomLink) {
        if self.can_reach(&link.server, link.to_string()) {
            let mut token = Token::fresh();
            self.rooms.change(|rooms| token = rooms.visit(link, token));
            self.enter(Visit::new(link.server.clone(), Some(link.room), token), None);
        }
    }

    /// With the family's usual garden, if a room can have it.
    fn open(&mut self, server: ServerUrl) {
        if self.can_reach(&server, server.as_str().to_owned()) {
            let usual =
                Some(self.settings.usual.plot()).filter(|it| it.size().side() <= LARGEST_SIDE);
            let settings = GameSettings::new(&usual.unwrap_or(UsualGame::default().plot()), false);
            self.enter(Visit::new(server, None, Token::fresh()), Some(settings));
        }
    }

    fn can_reach(&mut self, server: &ServerUrl, otherwise: String) -> bool {
        let is_elsewhere = self.servers.page.as_ref().is_some_and(|page| page != server);
        if is_elsewhere {
            self.commands.write_message(LineOrder::Browse(otherwise));
        }
        !is_elsewhere
    }

    fn enter(&mut self, visit: Visit, open: Option<GameSettings>) {
        let (server, hello) = (visit.server.clone(), visit.hello(open, &self.rooms.storage.words));
        self.commands.write_message(LineOrder::Connect { server, hello });
        self.commands.insert_resource(visit);
        self.commands.set_state(Screen::Lobby);
        self.rooms.storage.dialogs.close_all();
    }
}

fn launch(mut invitation: ResMut<Invitation>, mut door: Door) {
    if let Some(link) = invitation.0.join.take() {
        *invitation = Invitation::default();
        door.join(&link);
    }
}

fn answer(mut intents: MessageReader<Online>, mut visit: Option<ResMut<Visit>>, mut door: Door) {
    for &intent in intents.read() {
        let wish = match intent {
            Online::OpenRoom => {
                match door.usual_server() {
                    Some(server) => door.open(server),
                    None => door.rooms.storage.dialogs.open(Dialog::Server),
                }
                continue;
            }
            Online::Return(row) => {
                let link = door.rooms.get().links().nth(row).cloned();
                link.iter().for_each(|link| door.join(link));
                continue;
            }
            Online::React(picture) => {
                visit.iter_mut().for_each(|visit| visit.react(picture));
                door.rooms.storage.dialogs.close_all();
                continue;
            }
            Online::Start => CommandKind::Start,
            Online::Change => CommandKind::Lobby,
            Online::Leave => CommandKind::Leave,
            Online::StandIn(seat) => CommandKind::StandIn { seat },
            Online::HandOver(seat) => CommandKind::HandOver { seat },
            Online::Claim(seat) => CommandKind::Claim { seat },
        };
        visit.iter_mut().for_each(|visit| visit.command(wish.clone()));
        door.rooms.storage.dialogs.close_all();
    }
}

fn take_address(mut texts: MessageReader<Typed>, mut refused: ResMut<TextRefused>, mut door: Door) {
    for Typed(dialog, typed) in texts.read().filter(|Typed(dialog, _)| dialog.asks_for_address()) {
        let fault = match (Address::typed(typed), door.usual_server()) {
            (Ok(Address::Room(link)), _) => {
                door.join(&link);
                continue;
            }
            (Ok(Address::Code(room)), Some(server)) => {
                door.join(&RoomLink { server, room });
                continue;
            }
            (Ok(Address::Server(server)), _) if *dialog == Dialog::Server => {
                door.open(server);
                continue;
            }
            (Ok(_), _) => BadAddress::Incomplete,
            (Err(_), _) if *dialog == Dialog::Server => BadAddress::NotALink,
            (Err(fault), _) => fault,
        };
        let words = &door.rooms.storage.words;
        refused.0 =
            Some((typed.clone(), say!(words, "online-bad-address", cause = fault.clause(words))));
    }
}

/// The seats stay ours.
fn leave(mut commands: Commands, screen: Res<State<Screen>>, mode: Res<State<Mode>>) {
    let is_elsewhere = matches!(**screen, Screen::Title | Screen::Online);
    if is_elsewhere || matches!(**mode, Mode::Playing | Mode::Looking) {
        commands.remove_resource::<Visit>();
        commands.write_message(LineOrder::Disconnect);
    }
}
