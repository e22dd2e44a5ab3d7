//! Runs the server for Play with phones.

use std::{
    env, io,
    net::{AddrParseError, Ipv4Addr, Ipv6Addr, SocketAddr},
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    net::{FamilyLink, RoomState, ServerUrl},
    server::{self, CannotOpen, CannotServe, Database, Embedded, Port, ServerOptions, USUAL_PORT},
    storage::Folder,
    window::{
        platform::inbox::Inbox,
        session::{CopyStatus, FamilyCopy, Hosted, Hosting, HostingNews, StartHosting, Visit},
        state::{Family, WindowSystems},
    },
    words::{Cause, Words, say},
};

/// An address and a first port, in place of every adapter at the usual one.
const LISTEN_VARIABLE: &str = "NANCYS_GARDEN_LISTEN";
/// In order, so that the same one is taken each time, and phones find their storage again.
const SPARE_PORTS: u16 = 100;
/// To find a phone, scan the code and load the game.
const TIME_FOR_PHONES: Duration = Duration::from_secs(45);

/// A plugin, with where its server finds things.
#[derive(Resource, Clone)]
pub(crate) struct Host {
    data: Folder,
    site: Option<PathBuf>,
    port: Port,
    server: Arc<Mutex<Option<Embedded>>>,
}

impl Plugin for Host {
    fn build(&self, app: &mut App) {
        app.world_mut().resource_mut::<Hosting>().is_possible = true;
        app.insert_resource(self.clone())
            .add_systems(Update, (start, wait_for_phones).in_set(WindowSystems::Draw))
            .add_systems(Update, add_key_to_code.in_set(WindowSystems::Arrange));
    }
}

impl Host {
    /// An error is the sentence to print.
    pub(super) fn for_user(words: &Words) -> Result<Self, String> {
        let first: Port = match env::var(LISTEN_VARIABLE).unwrap_or_default().trim() {
            "" => Port::everywhere(USUAL_PORT),
            named => {
                named.parse::<SocketAddr>().map(Port::from).map_err(|error: AddrParseError| {
                    say!(words, "hosting-failed", cause = format!("{LISTEN_VARIABLE}: {error}"))
                })?
            }
        };
        Ok(Self::new(Folder::for_user(), None, first))
    }

    /// With no `site`, the usual one is looked for when it is needed.
    pub(crate) fn new(data: Folder, site: Option<PathBuf>, first: Port) -> Self {
        Self { data, site, port: Port { spares: SPARE_PORTS, ..first }, server: Arc::default() }
    }

    fn start(&self, tunnel: Option<ServerUrl>, words: &Words) -> Result<Hosted, String> {
        let failed = |cause: String| say!(words, "hosting-failed", cause = cause);
        let site: PathBuf = self
            .site
            .clone()
            .or_else(server::usual_site)
            .ok_or_else(|| say!(words, "hosting-no-site"))?;
        let database: Database = server::usual_database(&self.data)
            .map_err(|error: io::Error| failed(error.clause(words)))?;
        let mut running: MutexGuard<Option<Embedded>> =
            self.server.lock().expect("nothing panics while it is locked");
        let mut options: ServerOptions = ServerOptions::at_home(database, Some(site));
        options.port = running.take().map_or(self.port, |old: Embedded| old.port);
        if tunnel.is_some() {
            // Its near end is on this computer, and says who is at the far end.
            options.trusted_proxies = vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
            options.public_url = tunnel;
        }
        let server: &Embedded = running.insert(
            Embedded::start(options).map_err(|why: CannotServe| failed(cause_of(why, words)))?,
        );
        let near: ServerUrl =
            ServerUrl::typed(&server.port.near_end().to_string()).expect("it is an address");
        Ok(Hosted { near, home: server.home.clone() })
    }
}

fn cause_of(why: CannotServe, words: &Words) -> String {
    match why {
        CannotServe::Listen(error) => error.clause(words),
        CannotServe::Certificate(error) => error.to_string(),
        CannotServe::Database(CannotOpen::Storage(error)) => error.to_string(),
        CannotServe::Database(CannotOpen::InUse) => say!(words, "cause-already-hosting"),
        CannotServe::Database(CannotOpen::LaterSchema { found, known }) => {
            say!(words, "serve-later-schema", place = "rooms.sqlite", found = found, known = known)
        }
    }
}

fn start(
    mut orders: MessageReader<StartHosting>,
    host: Res<Host>,
    words: Res<Words>,
    inbox: Res<Inbox>,
) {
    for StartHosting(tunnel) in orders.read() {
        let (host, words, inbox): (Host, Words, Inbox) =
            (host.clone(), words.clone(), inbox.clone());
        let tunnel: Option<ServerUrl> = tunnel.clone();
        thread::spawn(move || {
            inbox.send(
                host.start(tunnel, &words).map_or_else(HostingNews::Failed, HostingNews::Started),
            );
        });
    }
}

/// On a thread, so that the window can sleep meanwhile.
fn wait_for_phones(visit: If<Res<Visit>>, inbox: Res<Inbox>) {
    if visit.is_added() && visit.is_hosted_here() {
        let inbox: Inbox = inbox.clone();
        thread::spawn(move || {
            thread::sleep(TIME_FOR_PHONES);
            inbox.send(HostingNews::PhonesAreDue);
        });
    }
}

/// Only whoever can see this screen gets it: the room's own link has no key.
fn add_key_to_code(
    mut visit: If<ResMut<Visit>>,
    family: Res<Family>,
    copy: Res<FamilyCopy>,
    mut shown: Local<Option<String>>,
) {
    let is_kept_here: bool =
        visit.is_hosted_here() && matches!(copy.status, CopyStatus::InStep { .. });
    let ours: Option<&FamilyLink> =
        family.link().filter(|it: &&FamilyLink| is_kept_here && it.server.is_this_computer());
    let link: Option<String> =
        (visit.state().zip(ours)).map(|(room, ours): (&RoomState, &FamilyLink)| {
            format!("{}#{}", room.link, ours.fragment())
        });
    if *shown != link || visit.is_added() {
        visit.family_qr = link.as_deref().map(server::qr_rows);
        *shown = link;
    }
}
