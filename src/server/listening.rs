//! Accepting connections. `axum::serve` would neither count them nor time a request's headers.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use socket2::{Domain, Socket, Type};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
};
use tower_layer::Layer;

use super::{
    hub::Hub,
    limits::{CONNECTIONS, PATIENCE, Slot},
    wire,
};
use crate::net::Rejection;

/// For the database and the files of the site.
const SPARE_FILES: u64 = 128;

pub(crate) const USUAL_PORT: u16 = 8080;
/// Long, since everyone comes back at once after a restart.
const BACKLOG: i32 = 4096;

/// With no address, on every adapter, and by IPv6 too if the computer has it.
pub(super) fn listen(address: Option<SocketAddr>) -> io::Result<TcpListener> {
    if let Some(address) = address {
        return listen_on(address);
    }
    match listen_on((Ipv6Addr::UNSPECIFIED, USUAL_PORT).into()) {
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => {
            listen_on((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into())
        }
        outcome => outcome,
    }
}

fn listen_on(address: SocketAddr) -> io::Result<TcpListener> {
    let socket: Socket = socket_for(address)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

fn socket_for(address: SocketAddr) -> io::Result<Socket> {
    let socket: Socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Windows would leave out IPv4, whose addresses are the ones that are printed.
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

/// It counts against the limits for as long as a request or a socket holds it.
#[derive(Clone)]
pub(super) struct Connection {
    pub(super) peer: IpAddr,
    _counted: Arc<(OwnedSemaphorePermit, Option<Slot>)>,
}

pub(super) async fn accept_for_ever(hub: Arc<Hub>, listener: TcpListener, router: Router) {
    let wanted = CONNECTIONS + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let places = Arc::new(Semaphore::new(files.saturating_sub(SPARE_FILES).max(1) as usize));
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => match admit(&hub, &places, peer.ip()) {
                Ok(connection) => {
                    hub.tasks.spawn(serve(hub.clone(), stream, router.clone(), connection));
                }
                Err(reason) => turn_away(&hub, stream, reason),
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

async fn serve(hub: Arc<Hub>, stream: TcpStream, router: Router, connection: Connection) {
    let _ = stream.set_nodelay(true);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_socket_for_every_ipv6_address_takes_ipv4_too() {
        let socket = socket_for("[::]:0".parse().unwrap()).unwrap();
        assert!(!socket.only_v6().unwrap());
    }
}
