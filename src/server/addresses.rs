//! Who is calling, and the address to which they should invite others.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header};
use qrcode::{EcLevel, QrCode};

use super::limits::Household;
use crate::{
    net::{Code, Rejection, RoomLink, ServerUrl},
    words::Language,
};

/// How the names of adapters begin that no phone can reach.
const VIRTUAL_ADAPTERS: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "vethernet"];

pub(super) struct Addresses {
    pub(super) public: Option<ServerUrl>,
    pub(super) trusted_proxies: Vec<IpAddr>,
    /// Where the server listens, the likeliest to reach a phone first. There is always one.
    pub(super) own: Vec<ServerUrl>,
}

#[derive(Clone)]
pub(super) struct Caller {
    pub(super) household: Household,
    /// For their links.
    pub(super) server: ServerUrl,
    pub(super) language: Language,
}

pub(super) struct Invitation {
    pub(super) link: RoomLink,
    pub(super) qr: Vec<String>,
}

/// Browsers list theirs best first.
pub(super) fn language_of(headers: &HeaderMap) -> Language {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
    Language::among(accepted.unwrap_or_default().split(','))
}

impl Invitation {
    pub(super) fn to(server: ServerUrl, room: Code) -> Self {
        let link = RoomLink { server, room };
        let code = QrCode::with_error_correction_level(link.to_string(), EcLevel::L);
        let rows = code.map(|code| code.to_debug_str('1', '0')).unwrap_or_default();
        Self { qr: rows.lines().map(str::to_owned).collect(), link }
    }
}

impl Addresses {
    pub(super) fn of_listener(bound: SocketAddr) -> Vec<ServerUrl> {
        let adapters =
            if bound.ip().is_unspecified() { if_addrs::get_if_addrs() } else { Ok(Vec::new()) };
        let adapters = adapters.unwrap_or_default().into_iter().filter(|it| it.ip().is_ipv4());
        let mut addresses = likeliest_first(adapters.map(|it| (it.ip(), it.name)).collect());
        if addresses.is_empty() {
            addresses.push(bound.ip());
        }
        let server = |ip| ServerUrl::typed(&SocketAddr::new(ip, bound.port()).to_string());
        addresses.into_iter().filter_map(server).collect()
    }

    pub(super) fn home(&self) -> &ServerUrl {
        self.public.as_ref().unwrap_or(&self.own[0])
    }

    pub(super) fn is_proxy(&self, peer: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxy| proxy.to_canonical() == peer.to_canonical())
    }

    /// Refuses another site's page.
    pub(super) fn caller(&self, peer: IpAddr, headers: &HeaderMap) -> Result<Caller, Rejection> {
        let named = |name| Some(ServerUrl::typed(headers.get(name)?.to_str().ok()?));
        let (origin, host) = (named(header::ORIGIN), named(header::HOST).flatten());
        let is_ours = |it: &ServerUrl| {
            [&host, &self.public].into_iter().flatten().any(|own| own.host() == it.host())
        };
        let origin =
            origin.map(|it| it.filter(is_ours).ok_or(Rejection::OtherOrigin)).transpose()?;
        let reached = origin.or(host).filter(|server| !is_loopback(server));
        let server = self.public.clone().or(reached).unwrap_or_else(|| self.home().clone());
        Ok(Caller {
            household: self.sender(peer, headers).into(),
            server,
            language: language_of(headers),
        })
    }

    /// Only a named proxy is believed, and only for the entry that it added itself.
    fn sender(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
        let mut hops = hops.map_while(|hop| hop.trim().parse::<IpAddr>().ok());
        let mut sender = peer;
        while let Some(hop) = hops.next().filter(|_| self.is_proxy(sender)) {
            sender = hop;
        }
        sender
    }
}

/// Such an address means nothing on another device.
fn is_loopback(server: &ServerUrl) -> bool {
    ["localhost", "127.", "0.0.0.0", "[::1]"].iter().any(|start| server.host().starts_with(start))
}

fn likeliest_first(mut adapters: Vec<(IpAddr, String)>) -> Vec<IpAddr> {
    adapters.sort_by_key(|(ip, name)| {
        let is_virtual = VIRTUAL_ADAPTERS.iter().any(|it| name.to_lowercase().starts_with(it));
        (ip.is_loopback(), is_virtual, !ip.to_string().starts_with("192.168."))
    });
    adapters.into_iter().map(|(ip, _)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_virtual_adapters() {
        let adapters = [
            ("127.0.0.1", "lo"),
            ("192.168.122.1", "virbr0"),
            ("172.20.0.1", "vEthernet (WSL)"),
            ("10.0.0.7", "eth0"),
            ("192.168.1.5", "wlan0"),
        ];
        let sorted =
            likeliest_first(adapters.map(|(ip, name)| (ip.parse().unwrap(), name.into())).into());
        let sorted: Vec<String> = sorted.iter().map(IpAddr::to_string).collect();
        assert_eq!(sorted, ["192.168.1.5", "10.0.0.7", "192.168.122.1", "172.20.0.1", "127.0.0.1"]);
    }

    #[test]
    fn a_host_at_localhost_invites_others_to_the_home_network() {
        let own = vec![ServerUrl::typed("192.168.1.5:8080").unwrap()];
        let addresses = Addresses { public: None, trusted_proxies: Vec::new(), own };
        let link = |host: &str| {
            let headers = HeaderMap::from_iter([(header::HOST, host.parse().unwrap())]);
            addresses.caller([127, 0, 0, 1].into(), &headers).unwrap().server.as_str().to_owned()
        };
        assert_eq!(link("localhost:8080"), "http://192.168.1.5:8080/");
        assert_eq!(link("garden.test:8080"), "http://garden.test:8080/");
    }
}
