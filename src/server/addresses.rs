//! Who is calling, and the address to which they should invite others.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, HeaderName, header};
use qrcode::{EcLevel, QrCode, QrResult};

use super::{
    ServerOptions,
    advice::{Advice, Adviser},
    limits::Household,
    local_network,
};
use crate::{
    net::{Code, Rejection, RoomLink, ServerUrl},
    words::Language,
};

/// A browser sends one of these with every request, and a script seldom does.
const BROWSERS_HEADERS: [HeaderName; 3] =
    [header::ORIGIN, header::REFERER, header::ACCEPT_LANGUAGE];

pub(super) struct Addresses {
    pub(super) public: Option<ServerUrl>,
    pub(super) trusted_proxies: Vec<IpAddr>,
    /// Where the server listens, the likeliest to reach a phone first. There is always one.
    pub(super) own: Vec<ServerUrl>,
    pub(super) is_local_only: bool,
    pub(super) adviser: Adviser,
}

#[derive(Clone)]
pub(super) struct Requester {
    pub(super) household: Household,
    /// For their links.
    pub(super) server: ServerUrl,
    pub(super) language: Language,
}

pub(super) struct JoinLink {
    pub(super) link: RoomLink,
    pub(super) qr: Vec<String>,
}

/// Browsers list theirs best first.
pub(super) fn language_of(headers: &HeaderMap) -> Language {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
    Language::among(accepted.unwrap_or_default().split(','))
}

impl JoinLink {
    pub(super) fn to(server: ServerUrl, room: Code) -> Self {
        let link: RoomLink = RoomLink { server, room };
        Self { qr: qr_rows(&link.to_string()), link }
    }
}

/// `1` is dark.
pub(crate) fn qr_rows(link: &str) -> Vec<String> {
    let code: QrResult<QrCode> = QrCode::with_error_correction_level(link, EcLevel::L);
    let rows: String = code.map(|code: QrCode| code.to_debug_str('1', '0')).unwrap_or_default();
    rows.lines().map(str::to_owned).collect()
}

impl Addresses {
    pub(super) fn of_listener(bound: SocketAddr, options: &ServerOptions) -> Vec<ServerUrl> {
        let scheme: &str = if options.https.is_some() { "https" } else { "http" };
        let mut addresses: Vec<IpAddr> =
            if bound.ip().is_unspecified() { local_network::own_addresses() } else { Vec::new() };
        addresses.retain(|&ip: &IpAddr| !options.is_local_only || local_network::has_address(ip));
        if addresses.is_empty() {
            addresses.push(bound.ip());
        }
        let server = |ip: IpAddr| {
            ServerUrl::typed(&format!("{scheme}://{}", SocketAddr::new(ip, bound.port())))
        };
        addresses.into_iter().filter_map(server).collect()
    }

    pub(super) fn home(&self) -> &ServerUrl {
        self.public.as_ref().unwrap_or(&self.own[0])
    }

    pub(super) fn is_proxy(&self, peer: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxy| proxy.to_canonical() == peer.to_canonical())
    }

    pub(super) fn answers(&self, peer: IpAddr) -> Result<(), Rejection> {
        if self.is_local_only && !local_network::has_address(peer) {
            self.adviser.give(Advice::NotLocal);
            return Err(Rejection::NotLocal);
        }
        Ok(())
    }

    /// Refuses another site's page.
    pub(super) fn requester(
        &self,
        peer: IpAddr,
        headers: &HeaderMap,
    ) -> Result<Requester, Rejection> {
        let origin: Option<ServerUrl> = self.own_origin(headers);
        if origin.is_none() && headers.contains_key(header::ORIGIN) {
            self.adviser.give(Advice::OtherOrigin);
            return Err(Rejection::OtherOrigin);
        }
        let sender: IpAddr = self.sender(peer, headers);
        let reached: Option<ServerUrl> = origin.or_else(|| named(headers, header::HOST));
        if BROWSERS_HEADERS.iter().any(|name: &HeaderName| headers.contains_key(name))
            && self.may_be_rebound(reached.as_ref(), sender)
        {
            self.adviser.give(Advice::UnknownName);
            return Err(Rejection::UnknownName);
        }
        let reached: Option<ServerUrl> = reached.filter(|server: &ServerUrl| !is_loopback(server));
        Ok(Requester {
            household: sender.into(),
            server: self.public.clone().or(reached).unwrap_or_else(|| self.home().clone()),
            language: language_of(headers),
        })
    }

    /// `None` if a script sent the request, or another site's page.
    pub(super) fn own_origin(&self, headers: &HeaderMap) -> Option<ServerUrl> {
        let host: Option<ServerUrl> = named(headers, header::HOST);
        named(headers, header::ORIGIN).filter(|origin: &ServerUrl| {
            self.is_public(origin) || host.as_ref().map(ServerUrl::host) == Some(origin.host())
        })
    }

    fn is_public(&self, server: &ServerUrl) -> bool {
        self.public.as_ref().map(ServerUrl::host) == Some(server.host())
    }

    /// Another site can point its own name at this server, and so use a browser on the local network
    /// to reach it. That fails over HTTPS, and gains nothing from outside.
    fn may_be_rebound(&self, reached: Option<&ServerUrl>, sender: IpAddr) -> bool {
        let is_ours = |server: &ServerUrl| -> bool {
            self.is_public(server)
                || server.as_str().starts_with("https:")
                || !server.has_public_name()
        };
        !reached.is_some_and(is_ours) && local_network::has_address(sender)
    }

    /// Only a named proxy is believed, and only for the entry that it added itself.
    fn sender(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        if headers.contains_key("x-forwarded-for") && self.trusted_proxies.is_empty() {
            self.adviser.give(Advice::UnnamedProxy);
        }
        let mut sender: IpAddr = peer;
        for list in headers.get_all("x-forwarded-for").iter().rev() {
            for hop in list.to_str().unwrap_or_default().rsplit(',') {
                match address_of(hop.trim()) {
                    Some(address) if self.is_proxy(sender) => sender = address,
                    _ => return sender,
                }
            }
        }
        sender
    }
}

fn named(headers: &HeaderMap, name: HeaderName) -> Option<ServerUrl> {
    ServerUrl::typed(headers.get(name)?.to_str().ok()?)
}

/// Some proxies add the port, or brackets.
fn address_of(hop: &str) -> Option<IpAddr> {
    let with_port: Option<SocketAddr> = hop.parse().ok();
    with_port.map(|it: SocketAddr| it.ip()).or_else(|| hop.trim_matches(['[', ']']).parse().ok())
}

/// Such an address means nothing on another device.
fn is_loopback(server: &ServerUrl) -> bool {
    ["localhost", "127.", "0.0.0.0", "[::1]"].iter().any(|start| server.host().starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_home(is_local_only: bool) -> Addresses {
        let own = vec![ServerUrl::typed("192.168.1.5:8080").unwrap()];
        let (trusted_proxies, adviser) = Default::default();
        Addresses { public: None, trusted_proxies, own, is_local_only, adviser }
    }

    #[test]
    fn a_peer_from_outside_is_answered_only_when_the_host_asks() {
        let (inside, outside) = ([192, 168, 1, 9].into(), [192, 0, 2, 1].into());
        assert_eq!(at_home(true).answers(inside), Ok(()));
        assert_eq!(at_home(true).answers(outside), Err(Rejection::NotLocal));
        assert_eq!(at_home(false).answers(outside), Ok(()));
    }

    #[test]
    fn a_host_at_localhost_invites_others_to_the_home_network() {
        let addresses = at_home(true);
        let link = |host: &str| {
            let headers = HeaderMap::from_iter([(header::HOST, host.parse().unwrap())]);
            addresses.requester([127, 0, 0, 1].into(), &headers).unwrap().server.as_str().to_owned()
        };
        assert_eq!(link("localhost:8080"), "http://192.168.1.5:8080/");
        assert_eq!(link("garden.test:8080"), "http://garden.test:8080/");
    }
}
