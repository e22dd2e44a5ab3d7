//! `nancys-garden serve`: rooms over HTTP and WebSockets, each an append-only log that is judged by
//! the game's own systems. docs/protocol.md and docs/hosting.md describe it.

mod addresses;
mod advice;
mod attendance;
mod clock;
mod hub;
mod limits;
mod listening;
mod live;
mod local_network;
mod metrics;
mod neighbours;
mod room;
mod routes;
mod socket;
mod store;
mod subscribers;
#[cfg(test)]
pub(crate) mod tests;
mod thinker;
mod wire;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::{net::TcpListener, time::timeout};

use crate::net::ServerUrl;
use addresses::Addresses;
use hub::Hub;
use limits::{Limits, PATIENCE, Timing};
pub(crate) use listening::USUAL_PORT;
pub(crate) use store::{CannotOpen, Database};

#[derive(Clone)]
pub(crate) struct ServerOptions {
    /// `None` for every adapter, at the usual port.
    pub(crate) listen: Option<SocketAddr>,
    pub(crate) database: Database,
    pub(crate) site: Option<PathBuf>,
    pub(crate) public_url: Option<ServerUrl>,
    pub(crate) trusted_proxies: Vec<IpAddr>,
    pub(crate) has_metrics: bool,
    pub(crate) pace: NonZeroU32,
}

impl ServerOptions {
    /// Until the host says where players come from, only the local network is answered.
    pub(crate) fn is_local_only(&self) -> bool {
        self.listen.is_none() && self.public_url.is_none() && self.trusted_proxies.is_empty()
    }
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
        let listener: TcpListener =
            listening::listen(options.listen).map_err(CannotServe::Listen)?;
        let bound: SocketAddr = listener.local_addr().map_err(CannotServe::Listen)?;
        let addresses: Addresses = Addresses {
            public: options.public_url.clone(),
            trusted_proxies: options.trusted_proxies.clone(),
            own: Addresses::of_listener(bound, options.is_local_only()),
            is_local_only: options.is_local_only(),
            adviser: Default::default(),
        };
        let limits: Limits = Limits::new(Timing(options.pace));
        let hub: Arc<Hub> = Hub::start(&options.database, addresses, Timing(options.pace), limits)
            .await
            .map_err(CannotServe::Database)?;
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

/// Each of these maps is whole after any one call, so a panic elsewhere need not spread.
fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
