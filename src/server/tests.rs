//! A real server on loopback, for the window's tests.

use std::{net::SocketAddr, num::NonZeroU32};

use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::{Database, Ready, ServerOptions};
use crate::net::ServerUrl;

const HURRIED: u32 = 50;

pub(crate) struct TestServer {
    /// Dropping it ends every connection with no goodbye.
    running: Option<Runtime>,
    pub(crate) address: ServerUrl,
    folder: TempDir,
    pace: u32,
}

impl TestServer {
    pub(crate) fn start() -> Self {
        Self::at_pace(HURRIED)
    }

    /// At 1, nobody is idle before a real minute has gone.
    pub(crate) fn at_pace(pace: u32) -> Self {
        let address = ServerUrl::typed("127.0.0.1:0").unwrap();
        let mut server = Self { running: None, address, folder: TempDir::new().unwrap(), pace };
        server.come_back();
        server
    }

    pub(crate) fn crash(&mut self) {
        self.running = None;
    }

    pub(crate) fn restart_hurried(&mut self) {
        self.crash();
        self.pace = HURRIED;
        self.come_back();
    }

    /// On the same port.
    pub(crate) fn come_back(&mut self) {
        let database = Database::Sqlite(self.folder.path().join("rooms.sqlite"));
        let options = ServerOptions {
            port: self.address.host().parse::<SocketAddr>().unwrap().into(),
            is_local_only: false,
            pace: NonZeroU32::new(self.pace).unwrap(),
            ..ServerOptions::at_home(database, None)
        };
        let runtime = self.running.insert(Runtime::new().unwrap());
        let ready = runtime.block_on(Ready::new(options)).unwrap();
        self.address = ready.home().clone();
        runtime.spawn(ready.serve_until(std::future::pending()));
    }
}
