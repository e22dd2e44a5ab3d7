//! Where a room is, as people paste or type it.

use std::{fmt, net::IpAddr, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Code;
use crate::rules::half_width;

/// Nobody can register a name that ends so. Routers and mDNS give them out.
const LOCAL_ENDINGS: [&str; 9] = [
    ".local",
    ".localhost",
    ".localdomain",
    ".internal",
    ".lan",
    ".home",
    ".home.arpa",
    ".corp",
    ".fritz.box",
];

/// Stands for the server inside a desktop's window, whose port may differ from day to day.
const THIS_COMPUTER: &str = "http://this-computer.localhost/";

/// The address of a server's page: `http://` or `https://`, and ending in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ServerUrl(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RoomLink {
    pub(crate) server: ServerUrl,
    pub(crate) room: Code,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Address {
    Room(RoomLink),
    Server(ServerUrl),
    Code(Code),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadAddress {
    NotALink,
    NotACode,
    /// A link without a room, or a code without a server.
    Incomplete,
    /// Only its own network can reach it.
    Local,
    /// It has no family's key.
    NoKey,
}

impl Address {
    pub(crate) fn typed(text: &str) -> Result<Self, BadAddress> {
        let text: String = text.chars().map(half_width).collect();
        let is_stray = |it: char| it.is_whitespace() || "\u{FEFF}<>()\"'.,;!".contains(it);
        let text: &str = link_within(&text).unwrap_or(&text).trim_matches(is_stray);
        if !text.contains(['.', ':', '/']) && text != "localhost" {
            return Code::typed(text).map(Self::Code).ok_or(BadAddress::NotACode);
        }
        let page = text.split('#').next().unwrap_or_default();
        let (page, query) = page.split_once('?').unwrap_or((page, ""));
        let server = ServerUrl::meant_by(page).ok_or(BadAddress::NotALink)?;
        match query.split(['&', ';']).find_map(|pair| pair.strip_prefix("room=")) {
            Some(code) => {
                let room = Code::typed(code).ok_or(BadAddress::NotACode)?;
                Ok(Self::Room(RoomLink { server, room }))
            }
            None => Ok(Self::Server(server)),
        }
    }

    pub(crate) fn server(self) -> Option<ServerUrl> {
        match self {
            Self::Room(RoomLink { server, .. }) | Self::Server(server) => Some(server),
            Self::Code(_) => None,
        }
    }
}

/// Whether it is of a kind that the internet does not carry.
pub(crate) fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => it.is_loopback() || it.is_private() || it.is_link_local(),
        IpAddr::V6(it) => it.is_loopback() || it.is_unique_local() || it.is_unicast_link_local(),
    }
}

/// The link in a message such as `Join us! http://…`, whose words may have no spaces between them.
fn link_within(text: &str) -> Option<&str> {
    let words = || text.split(|it: char| !it.is_ascii_graphic());
    let word: &str = words()
        .find(|word| word.contains("room=") || word.contains("#album="))
        .or_else(|| words().find(|word| word.contains("://")))?;
    let scheme: Option<usize> = word
        .find("://")
        .and_then(|end: usize| word[..end].rfind(|it: char| !it.is_ascii_alphabetic()));
    Some(&word[scheme.map_or(0, |before: usize| before + 1)..])
}

impl FromStr for RoomLink {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        match Address::typed(text)? {
            Address::Room(link) => Ok(link),
            Address::Server(_) | Address::Code(_) => Err(BadAddress::Incomplete),
        }
    }
}

impl ServerUrl {
    /// With no scheme it is plain HTTP, as on a home network.
    pub(crate) fn typed(text: &str) -> Option<Self> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let scheme = match &*scheme.to_ascii_lowercase() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return None,
        };
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_of_host = |it: char| it.is_ascii_alphanumeric() || ".-_:[]".contains(it);
        let is_of_path = |it: char| it.is_ascii_alphanumeric() || ".-_~%/".contains(it);
        let is_address =
            !host.is_empty() && host.chars().all(is_of_host) && path.chars().all(is_of_path);
        let folder = path.trim_end_matches("index.html").trim_end_matches("api/ws");
        let page = format!("{scheme}://{}/{folder}", host.to_ascii_lowercase());
        is_address.then(|| Self(format!("{}/", page.trim_end_matches('/'))))
    }

    /// A person leaves the scheme off a public name, as in a browser, and such a server may speak
    /// only HTTPS. One on a port of its own is likely to have no proxy in front of it.
    fn meant_by(text: &str) -> Option<Self> {
        let server: Self = Self::typed(text)?;
        let has_own_port: bool =
            server.host().split_once(':').is_some_and(|(_, port): (&str, &str)| port != "443");
        if text.contains("://") || has_own_port || !server.has_public_name() {
            return Some(server);
        }
        Self::typed(&format!("https://{text}"))
    }

    pub(crate) fn this_computer() -> Self {
        Self(THIS_COMPUTER.to_owned())
    }

    pub(crate) fn is_this_computer(&self) -> bool {
        self.0 == THIS_COMPUTER
    }

    /// The one that this build was given, if any.
    pub(crate) fn of_this_build() -> Option<Self> {
        Self::typed(option_env!("GARDEN_SERVER")?)
    }

    /// Whether it means nothing to a device on another network.
    pub(crate) fn is_local(&self) -> bool {
        self.name().parse().map_or_else(|_| !self.has_public_name(), is_private)
    }

    /// Its host, with no port or brackets.
    pub(crate) fn name(&self) -> &str {
        let (host, end): (&str, char) = match self.host().strip_prefix('[') {
            Some(ipv6) => (ipv6, ']'),
            None => (self.host(), ':'),
        };
        host.split(end).next().unwrap_or_default().trim_end_matches('.')
    }

    /// Whether its host is a name that somebody could register.
    pub(crate) fn has_public_name(&self) -> bool {
        let name: &str = self.name();
        name.contains('.')
            && name.parse::<IpAddr>().is_err()
            && !LOCAL_ENDINGS.iter().any(|ending: &&str| name.ends_with(ending))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// With its port, if it has one.
    pub(crate) fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }

    pub(crate) fn socket(&self) -> String {
        format!("ws{}api/ws", &self.0["http".len()..])
    }
}

impl FromStr for ServerUrl {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        Self::typed(text.trim()).ok_or(BadAddress::NotALink)
    }
}

impl TryFrom<String> for ServerUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        Self::typed(&text).ok_or("bad-server")
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}?room={}", self.server.0, self.room)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_it_comes_out_of_a_chat() {
        for typed in [
            "http://192.168.1.5:8080/?room=KTRWBX",
            " 192.168.1.5:8080?room=ktrwbx.\r\n",
            "<HTTP://192.168.1.5:8080/index.html?utm=1&amp;room=KTRWBX#top>",
            "Join us! http://192.168.1.5:8080/?room=KTRWBX It is fun.",
            "来玩吧：http://192.168.1.5:8080/?room=KTRWBX。",
            "ws://192.168.1.5:8080/api/ws?room=KTRWBX",
        ] {
            let link: RoomLink = typed.parse().unwrap();
            assert_eq!(link.to_string(), "http://192.168.1.5:8080/?room=KTRWBX", "{typed}");
        }
        let secure: RoomLink = "https://example.org/garden?room=KTRWBX".parse().unwrap();
        assert_eq!(secure.server.socket(), "wss://example.org/garden/api/ws");
    }

    #[test]
    fn only_a_bare_public_name_is_taken_to_be_secure() {
        for (typed, socket) in [
            ("garden.example.org", "wss://garden.example.org/api/ws"),
            ("Example.org:443/garden", "wss://example.org:443/garden/api/ws"),
            ("local.example.org", "wss://local.example.org/api/ws"),
            ("http://garden.example.org", "ws://garden.example.org/api/ws"),
            ("garden.example.org:8080", "ws://garden.example.org:8080/api/ws"),
            ("192.168.1.5", "ws://192.168.1.5/api/ws"),
            ("[::1]", "ws://[::1]/api/ws"),
            ("localhost", "ws://localhost/api/ws"),
            ("Mac.LOCAL", "ws://mac.local/api/ws"),
            ("pi.fritz.box", "ws://pi.fritz.box/api/ws"),
        ] {
            let Ok(Address::Server(server)) = Address::typed(typed) else { panic!("{typed}") };
            assert_eq!(server.socket(), socket);
            let link: RoomLink = format!("{typed}/?room=KTRWBX").parse().unwrap();
            assert_eq!(link.server, server);
        }
        // A `Host` header is read so, and says nothing of HTTPS.
        assert_eq!(ServerUrl::typed("example.org").unwrap().as_str(), "http://example.org/");
    }

    #[test]
    fn a_name_is_public_if_somebody_can_register_it() {
        let is_public = |host| ServerUrl::typed(host).unwrap().has_public_name();
        for host in "localhost laptop:8080 192.0.2.1:80 [::1]:80 mac.local.:8080 pi.lan".split(' ')
        {
            assert!(!is_public(host), "{host}");
        }
        for host in "other.test:8080 local.other.test 10.0.0.1.other.test a.notlocal".split(' ') {
            assert!(is_public(host), "{host}");
        }
    }

    #[test]
    fn a_link_is_local_by_its_number_or_its_name() {
        let is_local = |host| ServerUrl::typed(host).unwrap().is_local();
        for host in "192.168.1.5:8080 10.0.0.7 [fd00::1]:8080 laptop mac.local:8080".split(' ') {
            assert!(is_local(host), "{host}");
        }
        for host in "192.0.2.1:8080 [2001:db8::1] https://garden.example.org".split(' ') {
            assert!(!is_local(host), "{host}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_reason() {
        for (typed, fault) in [
            ("KTRWBX", BadAddress::Incomplete),
            ("example.org", BadAddress::Incomplete),
            ("KTRWBA", BadAddress::NotACode),
            ("example.org/?room=", BadAddress::NotACode),
            ("javascript://example.org/?room=KTRWBX", BadAddress::NotALink),
            ("javascript:alert(1)//", BadAddress::NotALink),
            ("http://me@example.org/?room=KTRWBX", BadAddress::NotALink),
        ] {
            assert_eq!(typed.parse::<RoomLink>(), Err(fault), "{typed}");
        }
    }
}
