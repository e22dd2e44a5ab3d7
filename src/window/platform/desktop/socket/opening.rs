//! Opens one WebSocket, or says why it cannot.

use std::{future::poll_fn, sync::Arc};

use hyper_util::client::legacy::connect::HttpConnector;
use rustls::ClientConfig;
use tokio::net::TcpStream;
use tokio_tungstenite::{
    Connector, MaybeTlsStream, WebSocketStream, client_async_tls_with_config,
    tungstenite::{
        Error,
        error::ProtocolError,
        handshake::client::Response,
        http::{Uri, header::LOCATION},
    },
};
use tower_service::Service;
use url::Url;

use crate::window::session::Outage;

pub(super) const MOST_REDIRECTS: usize = 5;

pub(super) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Whose certificates are believed. It fails on a computer that knows no authority.
pub(super) type Trust = fn() -> Result<ClientConfig, rustls::Error>;

pub(super) async fn open(address: &str, trust: Trust) -> Result<Socket, Outage> {
    let mut url: Url = address.parse().map_err(|_| Outage::Unreachable)?;
    for _ in 0..=MOST_REDIRECTS {
        let stream: TcpStream = connect(&url).await.ok_or(Outage::Unreachable)?;
        let connector: Connector = if is_secure(&url) {
            Connector::Rustls(Arc::new(trust().map_err(|_| Outage::Certificate)?))
        } else {
            Connector::Plain
        };
        match client_async_tls_with_config(url.as_str(), stream, None, Some(connector)).await {
            Ok((socket, _)) => return Ok(socket),
            Err(Error::Http(answer)) if answer.status().is_redirection() => {
                url = redirected(&url, &answer).ok_or(Outage::Blocked)?;
            }
            Err(error) => return Err(outage_of(&error)),
        }
    }
    Err(Outage::Blocked)
}

fn is_secure(url: &Url) -> bool {
    url.scheme() == "wss"
}

/// `HttpConnector` races IPv6 against IPv4, so that a network on which one is broken still works.
async fn connect(url: &Url) -> Option<TcpStream> {
    let peer: Uri =
        format!("http://{}:{}", url.host_str()?, url.port_or_known_default()?).parse().ok()?;
    let mut connector: HttpConnector = HttpConnector::new();
    connector.set_nodelay(true);
    poll_fn(|context| connector.poll_ready(context)).await.ok()?;
    Some(connector.call(peer).await.ok()?.into_inner())
}

/// Never from secure to plain, since the hello holds the token of this device's seats.
fn redirected(from: &Url, answer: &Response) -> Option<Url> {
    let mut to: Url = from.join(answer.headers().get(LOCATION)?.to_str().ok()?).ok()?;
    let scheme: &str = match to.scheme() {
        "https" | "wss" => "wss",
        "http" | "ws" if !is_secure(from) => "ws",
        _ => return None,
    };
    to.set_scheme(scheme).ok()?;
    Some(to)
}

fn outage_of(error: &Error) -> Outage {
    match error {
        // A proxy whose server is down.
        Error::Http(answer) if answer.status().is_server_error() => Outage::Unreachable,
        Error::Protocol(ProtocolError::HandshakeIncomplete | ProtocolError::HttparseError(_)) => {
            Outage::Unreachable
        }
        Error::Http(_) | Error::Protocol(_) => Outage::Blocked,
        Error::Io(error) => match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(_)) => Outage::Certificate,
            _ => Outage::Unreachable,
        },
        _ => Outage::Unreachable,
    }
}
