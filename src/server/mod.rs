//! `nancys-garden serve`: rooms over HTTP and WebSockets, each an append-only log that is judged by
//! the game's own systems. docs/protocol.md and docs/hosting.md describe it.

mod addresses;
mod advice;
mod albums;
mod attendance;
mod awake;
mod clock;
mod embedded;
mod https;
mod hub;
mod limits;
mod listening;
mod live;
mod local_network;
mod metrics;
mod neighbours;
mod options;
mod port;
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
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::Router;
use tokio::{net::TcpListener, time::timeout};

use crate::net::ServerUrl;
use addresses::Addresses;
pub(crate) use addresses::qr_rows;
use awake::Awake;
pub(crate) use embedded::Embedded;
use https::Certificate;
pub(crate) use https::{Domain, Https, USUAL_AUTHORITY};
use hub::Hub;
use limits::{Limits, PATIENCE, Timing};
use listening::Doorway;
pub(crate) use options::{CannotServe, ServerOptions, is_site, usual_database, usual_site};
pub(crate) use port::{Port, USUAL_PORT};
pub(crate) use store::{CannotOpen, Database};

/// A server that has its port and its database, and answers nobody yet.
pub(crate) struct Ready {
    hub: Arc<Hub>,
    port: Port,
    doorways: Vec<Doorway>,
    certificate: Option<Certificate>,
}

impl Ready {
    pub(crate) async fn new(options: ServerOptions) -> Result<Self, CannotServe> {
        let listener: TcpListener = options.port.listen().map_err(CannotServe::Listen)?;
        let bound: SocketAddr = listener.local_addr().map_err(CannotServe::Listen)?;
        let certificate: Option<Certificate> = (options.https.as_ref().map(Certificate::wanted))
            .transpose()
            .map_err(CannotServe::Certificate)?;
        let addresses: Addresses = Addresses {
            public: options.public_url.clone(),
            trusted_proxies: options.trusted_proxies.clone(),
            own: Addresses::of_listener(bound, &options),
            is_local_only: options.is_local_only,
            adviser: Default::default(),
        };
        let limits: Limits = Limits::new(Timing(options.pace));
        let hub: Arc<Hub> = Hub::start(&options.database, addresses, Timing(options.pace), limits)
            .await
            .map_err(CannotServe::Database)?;

        let router: Router =
            routes::router(hub.clone(), options.site.as_deref(), options.has_metrics);
        let mut doorways: Vec<Doorway> = vec![Doorway {
            listener,
            router,
            tls: certificate.as_ref().map(Certificate::acceptor),
        }];
        match options.https.map(|https: Https| https.plain.listen()) {
            Some(Ok(listener)) => {
                let router: Router = https::redirect_to(hub.addresses.home());
                doorways.push(Doorway { listener, router, tls: None });
            }
            // Links begin with https://, so they work without it.
            Some(Err(error)) => tracing::warn!("plain HTTP will not be redirected: {error}"),
            None => {}
        }
        let port: Port = Port { number: bound.port(), spares: 0, ..options.port };
        Ok(Self { hub, port, doorways, certificate })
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
        let Self { hub, doorways, certificate, .. }: Self = self;
        let _awake: Option<Awake> = hub.addresses.is_local_only.then(Awake::keep);
        if let Some(certificate) = certificate {
            tokio::spawn(certificate.renew_for_ever(hub.timing.certificate_retry()));
        }
        tokio::select! {
            () = listening::accept_for_ever(&hub, doorways) => {}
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
