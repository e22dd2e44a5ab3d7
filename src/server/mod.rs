//! `nancys-garden serve`: rooms over HTTP and WebSockets, each an append-only log that is judged by
//! the game's own systems. docs/protocol.md and docs/hosting.md describe it.

mod addresses;
mod guests;
mod hub;
mod keeper;
mod limits;
mod listening;
mod live;
mod metrics;
mod neighbours;
mod room;
mod routes;
mod socket;
mod store;
#[cfg(test)]
pub(crate) mod tests;
mod thinker;
mod wire;
mod writer;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::{net::TcpListener, time::timeout};

use crate::net::{Rejection, ServerUrl};
use addresses::Addresses;
use hub::Hub;
use limits::{PATIENCE, Pace};
use neighbours::Neighbours;
use store::Store;
pub(crate) use store::{CannotOpen, Database};

#[derive(Clone)]
pub(crate) struct ServerOptions {
    pub(crate) listen: SocketAddr,
    pub(crate) database: Database,
    pub(crate) site: Option<PathBuf>,
    pub(crate) public_url: Option<ServerUrl>,
    pub(crate) trusted_proxies: Vec<IpAddr>,
    pub(crate) has_metrics: bool,
    pub(crate) pace: NonZeroU32,
}

#[derive(Debug)]
pub(crate) enum CannotServe {
    Listen(io::Error),
    Database(CannotOpen),
}

/// A server that has its port and its database, and answers nobody yet.
pub(crate) struct Ready {
    hub: Arc<Hub>,
    listener: TcpListener,
    options: ServerOptions,
}

impl Ready {
    pub(crate) async fn new(options: ServerOptions) -> Result<Self, CannotServe> {
        let listener = listen(options.listen).map_err(CannotServe::Listen)?;
        let store = Store::open(&options.database).await.map_err(CannotServe::Database)?;
        let joined = match &options.database {
            Database::Postgres(url) => Neighbours::join(url).await.map(Some),
            Database::Sqlite(_) => Ok(None),
        };
        let (neighbours, news) =
            joined.map_err(|error| CannotServe::Database(error.into()))?.unzip();
        let addresses = Addresses {
            public: options.public_url.clone(),
            trusted_proxies: options.trusted_proxies.clone(),
            own: Addresses::of_listener(listener.local_addr().map_err(CannotServe::Listen)?),
        };
        let hub = Arc::new(Hub::new(store, neighbours, addresses, Pace(options.pace)));
        tokio::spawn(hub.clone().sweep_for_ever());
        news.map(|news| tokio::spawn(neighbours::listen(hub.clone(), news)));
        Ok(Self { hub, listener, options })
    }

    /// Where it listens, the likeliest to reach a phone first.
    pub(crate) fn addresses(&self) -> &[ServerUrl] {
        &self.hub.addresses.own
    }

    /// Where to send players.
    pub(crate) fn home(&self) -> &ServerUrl {
        self.hub.addresses.home()
    }

    /// Then it finishes the commands that it has, and tells each socket to come back.
    pub(crate) async fn serve_until(self, stop: impl Future<Output = ()>) {
        let Self { hub, listener, options } = self;
        let router = routes::router(hub.clone(), options.site.as_deref(), options.has_metrics);
        tokio::select! {
            () = listening::accept_for_ever(hub.clone(), listener, router) => {}
            () = stop => {}
        }
        hub.stopping.cancel();
        hub.tasks.close();
        let _ = timeout(PATIENCE / 2, hub.tasks.wait()).await;
        let _ = timeout(PATIENCE / 2, hub.store.close()).await;
        tracing::info!("stopped");
    }
}

/// With a long queue, since everyone comes back at once after a restart.
fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    use tokio::net::TcpSocket;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

fn unavailable(error: sqlx::Error) -> Rejection {
    tracing::error!("storage failed: {error}");
    Rejection::Unavailable
}

/// Each of these maps is whole after any one call, so a panic elsewhere need not spread.
fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
