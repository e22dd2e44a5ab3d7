#![expect(deprecated, reason = "`builder` takes the provider that the platform's verifier takes")]

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    sync::{Arc, mpsc},
};

use futures_util::StreamExt;
use rustls::{
    ClientConfig, RootCertStore, ServerConfig, ServerConnection, StreamOwned,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use rustls_platform_verifier::ConfigVerifierExt;

use super::{
    super::opening::{MOST_REDIRECTS, Trust, open},
    listen,
};
use crate::window::session::Outage;

const PEM: &[u8] = include_bytes!("loopback.pem");

fn certificate() -> CertificateDer<'static> {
    CertificateDer::from_pem_slice(PEM).unwrap()
}

fn trusting_ours() -> Result<ClientConfig, rustls::Error> {
    let mut roots = RootCertStore::empty();
    roots.add(certificate())?;
    Ok(ClientConfig::builder().with_root_certificates(roots).with_no_client_auth())
}

fn secured(stream: TcpStream) -> impl Read + Write {
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![certificate()], PrivateKeyDer::from_pem_slice(PEM).unwrap());
    StreamOwned::new(ServerConnection::new(Arc::new(config.unwrap())).unwrap(), stream)
}

fn welcome(stream: impl Read + Write) {
    if let Ok(mut socket) = tungstenite::accept(stream) {
        socket.send("Welcome".into()).unwrap();
    }
}

fn answer(mut stream: impl Read + Write, head: &str) {
    BufReader::new(&mut stream).lines().find(|line| line.as_ref().unwrap().is_empty());
    write!(stream, "{head}\r\n\r\n").unwrap();
    stream.flush().unwrap();
}

fn redirect(to: &str) -> String {
    format!("HTTP/1.1 308 Permanent Redirect\r\nLocation: {to}")
}

fn answering(head: String) -> SocketAddr {
    listen(1, move |stream| answer(stream, &head))
}

async fn first_text(scheme: &str, server: SocketAddr, trust: Trust) -> Result<String, Outage> {
    let mut socket = open(&format!("{scheme}://{server}/api/ws"), trust).await?;
    Ok(socket.next().await.unwrap().unwrap().to_string())
}

#[tokio::test]
async fn a_redirect_leads_to_the_secure_server() {
    let secure = listen(1, |stream| welcome(secured(stream)));
    let plain = answering(redirect(&format!("https://{secure}/api/ws")));
    assert_eq!(first_text("ws", plain, trusting_ours).await, Ok("Welcome".into()));
}

#[tokio::test]
async fn a_redirect_to_a_plain_server_is_followed_only_from_a_plain_one() {
    let head = redirect(&format!("http://{}/api/ws", listen(1, welcome)));
    let plain = answering(head.clone());
    let secure = listen(1, move |stream| answer(secured(stream), &head));
    assert_eq!(first_text("wss", secure, trusting_ours).await, Err(Outage::Blocked));
    assert_eq!(first_text("ws", plain, trusting_ours).await, Ok("Welcome".into()));
}

#[tokio::test]
async fn redirects_in_a_circle_are_given_up() {
    let (note, requests) = mpsc::channel();
    let server = listen(50, move |stream| {
        note.send(()).unwrap();
        answer(stream, &redirect("/api/ws"));
    });
    assert_eq!(first_text("ws", server, trusting_ours).await, Err(Outage::Blocked));
    assert_eq!(requests.try_iter().count(), 1 + MOST_REDIRECTS);
}

#[tokio::test]
async fn a_certificate_that_the_computer_does_not_trust_is_named_as_the_cause() {
    let server = listen(1, |stream| welcome(secured(stream)));
    let heard = first_text("wss", server, ClientConfig::with_platform_verifier).await;
    assert_eq!(heard, Err(Outage::Certificate));
}

#[tokio::test]
async fn an_answer_that_is_no_upgrade_is_a_block_unless_the_server_is_down() {
    for (head, outage) in [
        ("HTTP/1.1 200 OK", Outage::Blocked),
        ("HTTP/1.1 403 Forbidden", Outage::Blocked),
        ("HTTP/1.0 400 Bad Request", Outage::Blocked),
        ("HTTP/1.1 101 Switching Protocols", Outage::Blocked),
        ("HTTP/1.1 302 Found", Outage::Blocked),
        ("HTTP/1.1 502 Bad Gateway", Outage::Unreachable),
        ("Not HTTP", Outage::Unreachable),
    ] {
        let heard = first_text("ws", answering(head.into()), trusting_ours).await;
        assert_eq!(heard, Err(outage), "{head}");
    }
    for scheme in ["ws", "wss"] {
        let heard = first_text(scheme, listen(1, drop), trusting_ours).await;
        assert_eq!(heard, Err(Outage::Unreachable), "{scheme}");
    }
}
