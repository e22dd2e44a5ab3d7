//! What whoever runs the server sees: its output, its health, its metrics and its site.

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::PermissionsExt,
    process::Stdio,
};

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Engine, Server, Socket, wait_until};

on_both_engines!(health_is_always_shown_and_metrics_only_when_asked_for);

fn health_is_always_shown_and_metrics_only_when_asked_for(engine: Engine) {
    let mut server = Server::start(engine, "");
    let health = server.get("/healthz");
    assert_eq!((health.status, &*health.text, server.get("/metrics").status), (200, "ok", 404));

    server.crash_and_restart("--metrics");
    let [ann, ben] = server.lobby(json!({}));
    let mut socket = Socket::enter(&server, &ben);
    socket.command(json!({"t": "start"}));
    server.send(&ben, json!({"t": "close"})).is_refused(403, "not_allowed");
    for (name, value) in [
        ("garden_rooms", 1),
        ("garden_sockets", 1),
        ("garden_rooms_opened_total", 1),
        ("garden_events_total", 2),
        ("garden_refusals_total{why=\"not_allowed\"}", 2),
    ] {
        assert_eq!(server.metric(name), value, "{name}");
    }
    assert!(!server.get("/metrics").text.contains(&ann.room));
    drop(socket);
    wait_until("no socket is counted", || server.metric("garden_sockets") == 0);
}

#[test]
fn the_first_line_ends_with_the_address_and_rooms_go_in_the_data_folder() {
    let home = TempDir::new().unwrap();
    let mut serve = Server::program(&home);
    let mut child =
        serve.args(["serve", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    let first = first.unwrap().unwrap();
    assert!(
        first.split_once("http://127.0.0.1:").unwrap().1.parse::<u16>().unwrap() > 0,
        "{first}"
    );
    let folder = home.path().join(".local/share/nancys-garden");
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(folder.join("rooms.sqlite")), mode(folder)), (0o600, 0o700));
}

#[test]
fn a_server_that_cannot_start_says_why_and_shows_no_password() {
    let (running, home) = (Server::start(Engine::Sqlite, ""), TempDir::new().unwrap());
    let no_postgres =
        format!("postgres://ann:hunter2@localhost/rooms?host={}", home.path().display());
    fs::write(home.path().join("notes.txt"), "These are no rooms. ".repeat(50)).unwrap();
    for (listen, options, status, words) in [
        (&*running.address, ["--database", "rooms.sqlite"], 1, "cannot listen"),
        ("127.0.0.1:0", ["--site", "."], 1, "no index.html"),
        ("127.0.0.1:0", ["--database", "notes.txt"], 1, "cannot keep rooms in notes.txt"),
        ("127.0.0.1:0", ["--database", &no_postgres], 1, "cannot keep rooms in PostgreSQL"),
        ("127.0.0.1:0", ["--database", "mysql://ann:hunter2@localhost"], 2, "postgres://"),
    ] {
        let run = Server::program(&home)
            .args(["serve", "--listen", listen])
            .args(options)
            .output()
            .unwrap();
        let errors = String::from_utf8(run.stderr).unwrap();
        assert_eq!(run.status.code(), Some(status), "{errors}");
        assert!(
            run.stdout.is_empty() && errors.contains(words) && !errors.contains("hunter2"),
            "{errors}"
        );
    }
}

#[test]
fn the_site_is_served_precompressed_and_nothing_beside_it() {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    for name in ["index.html", "game.wasm", "game.wasm.gz", "game.wasm.br", "../private"] {
        fs::write(site.join(name), name).unwrap();
    }
    let server = Server::start(Engine::Sqlite, &format!("--site {}", site.display()));
    assert!(server.log().contains("scan this"));
    assert_eq!(server.get("/?room=KTRWBX").text, "index.html");

    for (accepted, encoding, file) in [
        ("identity", None, "game.wasm"),
        ("gzip, deflate", Some("gzip"), "game.wasm.gz"),
        ("gzip, deflate, br, zstd", Some("br"), "game.wasm.br"),
    ] {
        let answer = server.request("/game.wasm", &[("accept-encoding", accepted)], None);
        assert_eq!((answer.header("content-encoding"), &*answer.text), (encoding, file));
        assert_eq!(answer.header("content-type"), Some("application/wasm"));
        assert_eq!(answer.header("vary"), Some("accept-encoding"));
        let again =
            [("accept-encoding", accepted), ("if-none-match", answer.header("etag").unwrap())];
        assert_eq!(server.request("/game.wasm", &again, None).status, 304);
    }
    for path in ["/absent.js", "/../private", "/%2e%2e/private", "/..%2fprivate"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn with_no_site_it_says_so_and_still_serves_rooms() {
    let server = Server::start(Engine::Sqlite, "");
    let page = server.get("/");
    assert!(page.status == 404 && page.text.contains("no site"), "{page:?}");
    assert!(server.log().contains(&page.text));
    server.open(json!({}));
}
