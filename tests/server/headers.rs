//! Whose pages may call, whose word is taken for an address, and where links lead.

use serde_json::json;

use crate::harness::{Answer, Engine, Server, Socket, token};

fn open_from(server: &Server, forwarded_for: &str) -> Answer {
    let bearer = format!("Bearer {}", token());
    let headers = [("authorization", &*bearer), ("x-forwarded-for", forwarded_for)];
    server.request("/api/rooms", &headers, Some(b"{}"))
}

/// Whether sixty callers, each named by `forwarded_for`, share one limit on opening rooms.
fn count_as_one(server: &Server, forwarded_for: impl Fn(u8) -> String) -> bool {
    (1..=60).any(|caller| open_from(server, &forwarded_for(caller)).status == 429)
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
    for options in ["", "--trusted-proxy 127.0.0.9"] {
        let server = Server::start(Engine::Sqlite, options);
        assert!(count_as_one(&server, |caller| format!("192.0.2.{caller}")), "{options}");
    }
    let server = Server::start(Engine::Sqlite, "--trusted-proxy 127.0.0.1");
    assert!(!count_as_one(&server, |caller| format!("192.0.2.{caller}")));
    // All but the last entry came from the caller.
    assert!(count_as_one(&server, |caller| format!("192.0.2.{caller}, 198.51.100.1")));
    open_from(&server, "198.51.100.2").ok();
}

#[test]
fn a_forwarded_address_may_have_a_port() {
    let server = Server::start(Engine::Sqlite, "--trusted-proxy 127.0.0.1");
    assert!(!count_as_one(&server, |caller| format!("192.0.2.{caller}:4711")));
    assert!(!count_as_one(&server, |caller| format!("[2001:db8:{caller}::1]:4711")));
    assert!(count_as_one(&server, |caller| format!("198.51.100.1:{caller}")));
}

#[test]
fn a_page_whose_name_was_pointed_at_the_server_is_refused() {
    let server = Server::start(Engine::Sqlite, "--public-url http://garden.test");
    let room = server.open(json!({})).path("");
    let visit = |host: &str, origin: &str| {
        let headers = [("host", host), ("origin", origin)];
        let answer = server.request(&room, &headers, None).status;
        assert_eq!(Socket::with_headers(&server, &headers).err().unwrap_or(200), answer);
        answer
    };
    assert_eq!(visit("other.test", "http://other.test"), 403);
    // A page's GET to its own origin has no Origin.
    let get = server.request(&room, &[("host", "other.test"), ("accept-language", "en")], None);
    assert!(get.is_refused(403, "not_allowed").contains("--public-url"));
    assert_eq!(server.log().matches("not a local name").count(), 1);

    assert_eq!(visit("other.test", "https://other.test"), 200);
    for host in ["garden.test", "laptop.local:8080", "laptop:8080", "192.168.1.5:8080"] {
        assert_eq!(visit(host, &format!("http://{host}")), 200, "{host}");
    }
}

/// As nginx sends them with nothing but `proxy_pass`, and then with each mistake mended in turn.
#[test]
fn a_proxy_that_is_set_up_wrongly_is_named_in_the_log_once() {
    let server = Server::start(Engine::Sqlite, "");
    let warnings = || -> Vec<String> {
        server.log().lines().filter(|line| line.contains("WARN")).map(str::to_owned).collect()
    };
    let origin = ("origin", "https://garden.test");
    let bare = [
        origin,
        ("sec-websocket-version", "13"),
        ("sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ=="),
    ];
    for _ in 0..2 {
        assert!(
            server.request("/api/ws", &bare, None).is_refused(400, "malformed").contains("Upgrade")
        );
    }
    assert_eq!(Socket::with_headers(&server, &[origin]).err(), Some(403));
    let forwarded = [origin, ("host", "garden.test"), ("x-forwarded-for", "192.0.2.1")];
    assert_eq!(Socket::with_headers(&server, &forwarded).err(), None);
    let warnings = warnings();
    assert_eq!(warnings.len(), 3, "{warnings:?}");
    for (line, advice) in warnings.iter().zip(["Upgrade", "--public-url", "--trusted-proxy"]) {
        assert!(line.contains(advice), "{line}");
    }
}

#[test]
fn an_ipv6_household_counts_as_one_address() {
    let server = Server::start(Engine::Sqlite, "--trusted-proxy 127.0.0.1");
    assert!(count_as_one(&server, |caller| format!("2001:db8::{caller}")));
    open_from(&server, "2001:db8:0:1::1").ok();
}

#[test]
fn another_sites_page_is_refused() {
    let server = Server::start(Engine::Sqlite, "--public-url https://garden.test/play");
    let host = server.open(json!({}));
    for origin in
        ["https://other.test", "https://garden.test.other.test", "http://127.0.0.1:1", "null"]
    {
        let headers = [("origin", origin)];
        server.request(&host.path(""), &headers, None).is_refused(403, "not_allowed");
        assert_eq!(Socket::with_headers(&server, &headers).err(), Some(403), "{origin}");
    }
    for origin in ["https://garden.test", &format!("http://{}", server.address)] {
        let headers = [("origin", origin)];
        assert_eq!(server.request(&host.path(""), &headers, None).header("set-cookie"), None);
        assert_eq!(Socket::with_headers(&server, &headers).err(), None, "{origin}");
    }
}

#[test]
fn a_link_has_the_address_that_worked_unless_a_public_url_overrides_it() {
    let mut server = Server::start(Engine::Sqlite, "");
    let host = server.open(json!({}));
    let invitation = |server: &Server, reached: &str| {
        let state = server.request(&host.path(""), &[("host", reached)], None).ok();
        (state["link"].as_str().unwrap().replace(&host.room, "CODE"), state["qr"].clone())
    };
    assert_eq!(
        invitation(&server, "localhost:8080").0,
        format!("http://{}/?room=CODE", server.address)
    );
    let (link, qr) = invitation(&server, "laptop.test:8080");
    assert_eq!(link, "http://laptop.test:8080/?room=CODE");
    let rows: Vec<String> = serde_json::from_value(qr.clone()).unwrap();
    assert!(rows[0].starts_with("11111110") && rows.iter().all(|row| row.len() == rows.len()));

    server.crash_and_restart("--public-url https://garden.test/play");
    let (link, public_qr) = invitation(&server, "laptop.test:8080");
    assert_eq!(link, "https://garden.test/play/?room=CODE");
    assert_ne!(public_qr, qr);
}
