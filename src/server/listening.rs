//! Accepting connections. `axum::serve` would neither count them nor time a request's headers.

use std::{net::IpAddr, sync::Arc};

use axum::{Extension, Router};
use futures_util::future::join_all;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};
use tokio_rustls::{Accept, TlsAcceptor};
use tower_layer::Layer;

use super::{
    hub::Hub,
    limits::{CONNECTIONS, PATIENCE, Slot},
    wire,
};
use crate::net::Rejection;

/// For the database and the files of the site.
const SPARE_FILES: u64 = 128;

pub(super) struct Doorway {
    pub(super) listener: TcpListener,
    pub(super) router: Router,
    pub(super) tls: Option<TlsAcceptor>,
}

/// It counts against the limits for as long as a request or a socket holds it.
#[derive(Clone)]
pub(super) struct Connection {
    pub(super) peer: IpAddr,
    _counted: Arc<(OwnedSemaphorePermit, Option<Slot>)>,
}

pub(super) async fn accept_for_ever(hub: &Arc<Hub>, doorways: Vec<Doorway>) {
    let wanted: u64 = CONNECTIONS + SPARE_FILES;
    let files: u64 = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let places: Arc<Semaphore> =
        Arc::new(Semaphore::new(files.saturating_sub(SPARE_FILES).max(1) as usize));
    join_all(doorways.into_iter().map(|doorway: Doorway| accept_at(hub, &places, doorway))).await;
}

async fn accept_at(hub: &Arc<Hub>, places: &Arc<Semaphore>, doorway: Doorway) {
    let Doorway { listener, router, tls }: Doorway = doorway;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => match admit(hub, places, peer.ip()) {
                Ok(connection) => {
                    let _ = stream.set_nodelay(true);
                    let (served, router): (Arc<Hub>, Router) = (hub.clone(), router.clone());
                    match &tls {
                        Some(tls) => hub.tasks.spawn(serve_securely(
                            served,
                            tls.accept(stream),
                            router,
                            connection,
                        )),
                        None => hub.tasks.spawn(serve(served, stream, router, connection)),
                    };
                }
                Err(reason) => turn_away(hub, stream, reason),
            },
            Err(error) => {
                tracing::warn!("a connection was not accepted: {error}");
                tokio::time::sleep(PATIENCE / 100).await;
            }
        }
    }
}

fn admit(hub: &Hub, places: &Arc<Semaphore>, peer: IpAddr) -> Result<Connection, Rejection> {
    hub.addresses.answers(peer)?;
    let slot = (!hub.addresses.is_proxy(peer)).then(|| hub.limits.connection(peer.into()));
    let place = places.clone().try_acquire_owned().map_err(|_| Rejection::ServerFull)?;
    Ok(Connection { peer, _counted: Arc::new((place, slot.transpose()?)) })
}

/// At once, since to wait for the request would be to hold the connection.
fn turn_away(hub: &Hub, stream: TcpStream, reason: Rejection) {
    use std::io::Write;
    hub.metrics.count_refusal(&reason);
    let status: &str =
        if reason == Rejection::NotLocal { "403 Forbidden" } else { "503 Service Unavailable" };
    let body = wire::text(&wire::no((None, reason), Default::default()));
    let head: &str = "Content-Type: application/json\r\nConnection: close";
    let response: String =
        format!("HTTP/1.1 {status}\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    let _ = stream.into_std().and_then(|mut stream| stream.write_all(response.as_bytes()));
}

async fn serve_securely(
    hub: Arc<Hub>,
    handshake: Accept<TcpStream>,
    router: Router,
    connection: Connection,
) {
    if let Some(Ok(Ok(stream))) =
        hub.stopping.run_until_cancelled(timeout(PATIENCE, handshake)).await
    {
        serve(hub, stream, router, connection).await;
    }
}

async fn serve(
    hub: Arc<Hub>,
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    router: Router,
    connection: Connection,
) {
    let service = TowerToHyperService::new(Extension(connection).layer(router));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(64 * 1024);
    let mut serving =
        std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if hub.stopping.run_until_cancelled(serving.as_mut()).await.is_none() {
        serving.as_mut().graceful_shutdown();
        let _ = serving.await;
    }
}
