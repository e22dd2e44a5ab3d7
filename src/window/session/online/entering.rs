//! Going into a room and out of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Hosting, SocketOrder, Visit};
use crate::{
    net::{Address, BadAddress, FamilyLink, LARGEST_SIDE, RoomLink, ServerUrl, Token},
    options::WantedGame,
    plan::{GameSettings, Plan},
    rules::Plot,
    window::{
        session::{LaunchOptions, TextRefused, Typed, set_up::Typing},
        state::{
            AnyMode, Dialog, Dialogs, Family, Mode, Remembered, Rooms, Screen, Settings, UsualGame,
            WindowSystems,
        },
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Servers>()
        .add_message::<Arrived>()
        .add_systems(Startup, launch)
        .add_systems(Update, open_on_arrival.in_set(WindowSystems::Decide))
        .add_systems(Update, take_address.in_set(Typing).in_set(WindowSystems::Decide))
        .add_systems(Update, leave.in_set(WindowSystems::Arrange).run_if(resource_exists::<Visit>));
}

/// In the fragment of a link, it opens a room at once.
const OPEN: &str = "open";

/// The fragment of the link that brought a browser to its page.
#[derive(Message)]
pub(crate) struct Arrived(pub(crate) String);

/// A desktop has no page, and goes by the last server that it used.
#[derive(Resource)]
pub(crate) struct Servers {
    pub(crate) page: Option<ServerUrl>,
    /// The page is not on a static host.
    pub(crate) page_has_rooms: bool,
    /// The build's own.
    pub(crate) default: Option<ServerUrl>,
}

impl Default for Servers {
    fn default() -> Self {
        Self { page: None, page_has_rooms: false, default: ServerUrl::of_this_build() }
    }
}

impl Servers {
    pub(crate) fn usual<'a>(&'a self, rooms: &'a Rooms) -> Option<&'a ServerUrl> {
        let last: Option<&ServerUrl> = (rooms.links().map(|link: &RoomLink| &link.server))
            .find(|server: &&ServerUrl| !server.is_this_computer());
        self.of_page().or(last).or(self.default.as_ref())
    }

    /// Never the last that was used, which may be another family's.
    pub(crate) fn for_album(&self, hosting: &Hosting) -> Option<ServerUrl> {
        let own: Option<ServerUrl> = hosting.is_possible.then(ServerUrl::this_computer);
        self.of_page().or(self.default.as_ref()).cloned().or(own)
    }

    fn of_page(&self) -> Option<&ServerUrl> {
        self.page.as_ref().filter(|_| self.page_has_rooms)
    }
}

#[derive(SystemParam)]
pub(super) struct Entrance<'w, 's> {
    commands: Commands<'w, 's>,
    rooms: Remembered<'w, Rooms>,
    servers: Res<'w, Servers>,
    hosting: ResMut<'w, Hosting>,
    family: Res<'w, Family>,
    settings: Res<'w, Settings>,
    words: Res<'w, Words>,
    pub(super) dialogs: ResMut<'w, Dialogs>,
}

impl Entrance<'_, '_> {
    fn usual_server(&self) -> Option<ServerUrl> {
        self.servers.usual(self.rooms.get()).cloned()
    }

    pub(super) fn open_usual(&mut self) {
        match self.usual_server() {
            Some(server) => self.open(server),
            None => self.dialogs.open(Dialog::Server),
        }
    }

    /// By its row in the list.
    pub(super) fn go_back(&mut self, row: usize) {
        let link: Option<RoomLink> = self.rooms.get().links().nth(row).cloned();
        if let Some(link) = link {
            self.join(&link);
        }
    }

    /// The token is stored before it is used, so that no seat is ever taken with one that is lost.
    fn join(&mut self, link: &RoomLink) {
        if self.can_reach(&link.server, link.to_string(), None) {
            let token: Token =
                self.rooms.enter(|rooms: &mut Rooms| rooms.reserve(link, Token::fresh()));
            self.enter(Visit::new(link.server.clone(), Some(link.room), token), None);
        }
    }

    /// With the family's usual way to play, and its garden if a room can have it.
    pub(super) fn open(&mut self, server: ServerUrl) {
        if self.can_reach(&server, server.as_str().to_owned(), Some(OPEN)) {
            let plan: Plan = self.settings.usual.plan();
            let usual: Plot = plan.plot();
            let plot: Plot = if usual.size().side() <= LARGEST_SIDE {
                usual
            } else {
                UsualGame::default().plan().plot()
            };
            let settings: GameSettings =
                GameSettings { real_dice: false, ..plan.settings.with_plot(&plot) };
            self.enter(Visit::new(server, None, Token::fresh()), Some(settings));
        }
    }

    /// If not, it goes to that `page`, with the family's key if that is the family's server.
    fn can_reach(&mut self, server: &ServerUrl, page: String, wish: Option<&str>) -> bool {
        if self.servers.page.as_ref().is_none_or(|own: &ServerUrl| own == server) {
            return true;
        }
        let family: Option<&FamilyLink> =
            self.family.link().filter(|link: &&FamilyLink| link.server == *server);
        let parts: Vec<String> =
            wish.map(str::to_owned).into_iter().chain(family.map(FamilyLink::fragment)).collect();
        let url: String = format!("{page}#{}", parts.join("&"));
        self.commands.write_message(SocketOrder::Browse(url.trim_end_matches('#').to_owned()));
        false
    }

    fn enter(&mut self, visit: Visit, open: Option<GameSettings>) {
        let (server, hello): (ServerUrl, String) =
            (visit.server.clone(), visit.hello(open, &self.words));
        if visit.is_hosted_here() {
            self.hosting.enter_with(hello);
        } else {
            self.commands.write_message(SocketOrder::Connect { server, hello });
        }
        self.commands.insert_resource(visit);
        self.commands.set_state(Screen::Lobby);
        self.dialogs.close_all();
    }
}

fn launch(mut options: ResMut<LaunchOptions>, mut entrance: Entrance) {
    if let WantedGame::Join(link) = options.0.game.clone() {
        *options = LaunchOptions::default();
        entrance.join(&link);
    }
}

fn open_on_arrival(mut arrivals: MessageReader<Arrived>, mut entrance: Entrance) {
    for Arrived(fragment) in arrivals.read() {
        if fragment.split('&').any(|part: &str| part == OPEN)
            && let Some(page) = entrance.servers.page.clone()
        {
            entrance.open(page);
        }
    }
}

fn take_address(
    mut texts: MessageReader<Typed>,
    mut refused: ResMut<TextRefused>,
    mut entrance: Entrance,
) {
    for Typed(dialog, typed) in
        texts.read().filter(|it: &&Typed| matches!(it.0, Dialog::Code | Dialog::Server))
    {
        let fault = match (Address::typed(typed), entrance.usual_server()) {
            (Ok(Address::Room(link)), _) => {
                entrance.join(&link);
                continue;
            }
            (Ok(Address::Code(room)), Some(server)) => {
                entrance.join(&RoomLink { server, room });
                continue;
            }
            (Ok(Address::Server(server)), _) if *dialog == Dialog::Server => {
                entrance.open(server);
                continue;
            }
            (Ok(_), _) => BadAddress::Incomplete,
            (Err(_), _) if *dialog == Dialog::Server => BadAddress::NotALink,
            (Err(fault), _) => fault,
        };
        refused.address(typed, fault, &entrance.words);
    }
}

/// The seats stay ours.
fn leave(mut commands: Commands, screen: Res<State<Screen>>, mode: AnyMode) {
    let is_elsewhere = matches!(**screen, Screen::Home | Screen::Online);
    if is_elsewhere || matches!(mode.get(), Some(Mode::Playing | Mode::Viewing)) {
        commands.remove_resource::<Visit>();
        commands.write_message(SocketOrder::Disconnect);
    }
}
