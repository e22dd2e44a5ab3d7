//! The server on threads of its own, inside a desktop's window.

use tokio::{
    runtime::{Builder, Runtime},
    task::JoinHandle,
};
use tokio_util::sync::CancellationToken;

use super::{CannotServe, Port, Ready, ServerOptions};
use crate::net::ServerUrl;

/// Dropping it tells the players to come back, and waits until the port and the database are free.
pub(crate) struct Embedded {
    /// The one that it took.
    pub(crate) port: Port,
    /// Where to send players.
    pub(crate) home: ServerUrl,
    stop: CancellationToken,
    serving: JoinHandle<()>,
    runtime: Runtime,
}

impl Embedded {
    /// It waits for the database, so it is not for the window's own thread.
    pub(crate) fn start(options: ServerOptions) -> Result<Self, CannotServe> {
        let runtime: Runtime = (Builder::new_multi_thread().worker_threads(2).enable_all().build())
            .expect("a desktop can start threads");
        let ready: Ready = runtime.block_on(Ready::new(options))?;
        let (port, home): (Port, ServerUrl) = (ready.port, ready.home().clone());
        let stop: CancellationToken = CancellationToken::new();
        let serving: JoinHandle<()> =
            runtime.spawn(ready.serve_until(stop.clone().cancelled_owned()));
        Ok(Self { port, home, stop, serving, runtime })
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.stop.cancel();
        let _ = self.runtime.block_on(&mut self.serving);
    }
}
