//! Play with phones: the server inside this window, which the platform runs until the window closes.

use bevy::prelude::*;

use super::{SocketOrder, Visit};
use crate::{
    net::{Address, BadAddress, ServerUrl},
    window::{
        session::{TextRefused, Typed, set_up::Typing},
        state::{Announcer, Dialog, Dialogs, Screen, WindowSystems},
    },
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hosting>().add_message::<StartHosting>().add_message::<HostingNews>();
    app.add_systems(
        Update,
        (
            hear.in_set(WindowSystems::CatchUp),
            take_tunnel.in_set(Typing).in_set(WindowSystems::Decide),
            (start, connect).in_set(WindowSystems::Arrange),
        ),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Hosting {
    /// Not in a browser.
    pub(crate) is_possible: bool,
    pub(crate) running: Option<Hosted>,
    /// It is not stored, since most tunnels have a new address each time.
    pub(crate) tunnel: Option<ServerUrl>,
    progress: Progress,
    /// For our own socket, once there is a server.
    hello: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Settled,
    Wanted,
    Starting,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hosted {
    /// For this computer.
    pub(crate) near: ServerUrl,
    /// For everyone else.
    pub(crate) home: ServerUrl,
}

/// For the platform, with any public address. A server that is running starts again on its port.
#[derive(Message)]
pub(crate) struct StartHosting(pub(crate) Option<ServerUrl>);

#[derive(Message)]
pub(crate) enum HostingNews {
    Started(Hosted),
    /// With the sentence that says why.
    Failed(String),
    /// Long enough has passed for a phone to have come into the room.
    PhonesAreDue,
}

impl Hosting {
    pub(crate) fn want(&mut self) {
        if self.running.is_none() && self.progress == Progress::Settled {
            self.progress = Progress::Wanted;
        }
    }

    pub(super) fn enter_with(&mut self, hello: String) {
        self.hello = Some(hello);
        self.want();
    }

    /// Where to call that server. `None` if it is ours, and not running.
    pub(crate) fn way_to<'a>(&'a self, server: &'a ServerUrl) -> Option<&'a ServerUrl> {
        match server.is_this_computer() {
            true => self.running.as_ref().map(|it: &Hosted| &it.near),
            false => Some(server),
        }
    }
}

fn start(mut hosting: ResMut<Hosting>, mut orders: MessageWriter<StartHosting>) {
    if hosting.progress == Progress::Wanted {
        hosting.progress = Progress::Starting;
        orders.write(StartHosting(hosting.tunnel.clone()));
    }
}

fn connect(
    mut hosting: ResMut<Hosting>,
    visit: If<Res<Visit>>,
    mut orders: MessageWriter<SocketOrder>,
) {
    if visit.is_hosted_here()
        && hosting.hello.is_some()
        && let Some(server) = hosting.way_to(&visit.server).cloned()
        && let Some(hello) = hosting.hello.take()
    {
        orders.write(SocketOrder::Connect { server, hello });
    }
}

fn hear(
    mut commands: Commands,
    mut news: MessageReader<HostingNews>,
    mut hosting: ResMut<Hosting>,
    visit: Option<ResMut<Visit>>,
    mut dialogs: ResMut<Dialogs>,
    mut announcer: Announcer,
) {
    let mut hosted: Option<ResMut<Visit>> = visit.filter(|it: &ResMut<Visit>| it.is_hosted_here());
    for item in news.read() {
        note(item, &mut hosting, &mut dialogs);
        match (item, &mut hosted) {
            (HostingNews::Failed(_), Some(_)) => commands.set_state(Screen::Online),
            (HostingNews::PhonesAreDue, Some(visit)) if visit.is_alone() => {
                visit.lacks_phones = true;
                announcer.say(|words: &Words| say!(words, "hosting-no-phone"));
            }
            _ => {}
        }
    }
    if let Some(mut visit) = hosted.filter(|it: &ResMut<Visit>| it.lacks_phones && !it.is_alone()) {
        visit.lacks_phones = false;
    }
}

fn note(item: &HostingNews, hosting: &mut ResMut<Hosting>, dialogs: &mut ResMut<Dialogs>) {
    hosting.running = match item {
        HostingNews::Started(hosted) => Some(hosted.clone()),
        HostingNews::Failed(notice) => {
            dialogs.tell(notice.clone());
            None
        }
        HostingNews::PhonesAreDue => return,
    };
    if hosting.progress == Progress::Starting {
        hosting.progress = Progress::Settled;
    }
}

fn take_tunnel(
    mut texts: MessageReader<Typed>,
    words: Res<Words>,
    mut hosting: ResMut<Hosting>,
    mut refused: ResMut<TextRefused>,
    mut dialogs: ResMut<Dialogs>,
) {
    for Typed(_, typed) in texts.read().filter(|it: &&Typed| it.0 == Dialog::Tunnel) {
        match tunnel_in(typed) {
            Ok(tunnel) => {
                (hosting.tunnel, hosting.progress) = (tunnel, Progress::Wanted);
                dialogs.close_all();
            }
            Err(fault) => refused.address(typed, fault, &words),
        }
    }
}

fn tunnel_in(typed: &str) -> Result<Option<ServerUrl>, BadAddress> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let server: ServerUrl =
        Address::typed(typed).ok().and_then(Address::server).ok_or(BadAddress::NotALink)?;
    if server.is_local() { Err(BadAddress::Local) } else { Ok(Some(server)) }
}
