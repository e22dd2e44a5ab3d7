//! What a server is started with, and why it may not start.

use std::{
    env, io,
    net::IpAddr,
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use super::{CannotOpen, Database, Https, Port, USUAL_PORT};
use crate::{net::ServerUrl, storage::Folder};

#[derive(Clone)]
pub(crate) struct ServerOptions {
    pub(crate) port: Port,
    /// Only the local network is answered.
    pub(crate) is_local_only: bool,
    pub(crate) https: Option<Https>,
    pub(crate) database: Database,
    pub(crate) site: Option<PathBuf>,
    pub(crate) public_url: Option<ServerUrl>,
    pub(crate) trusted_proxies: Vec<IpAddr>,
    pub(crate) has_metrics: bool,
    pub(crate) pace: NonZeroU32,
}

impl ServerOptions {
    pub(crate) fn at_home(database: Database, site: Option<PathBuf>) -> Self {
        Self {
            port: Port::everywhere(USUAL_PORT),
            is_local_only: true,
            https: None,
            database,
            site,
            public_url: None,
            trusted_proxies: Vec::new(),
            has_metrics: false,
            pace: NonZeroU32::MIN,
        }
    }
}

/// The window and `serve` share it, so each has the other's rooms.
pub(crate) fn usual_database(data: &Folder) -> io::Result<Database> {
    data.place_for("rooms.sqlite").map(Database::Sqlite)
}

/// The download's, or else a checkout's.
pub(crate) fn usual_site() -> Option<PathBuf> {
    let beside: io::Result<PathBuf> =
        env::current_exe().map(|program: PathBuf| program.with_file_name("site"));
    beside.into_iter().chain(["dist".into()]).find(|folder: &PathBuf| is_site(folder))
}

pub(crate) fn is_site(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

#[derive(Debug)]
pub(crate) enum CannotServe {
    Listen(io::Error),
    Database(CannotOpen),
    Certificate(rustls::Error),
}
