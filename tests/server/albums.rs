//! Families' albums: who can reach one, how much is taken, and for how long.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::harness::{Answer, Database, Engine, FAST, Server, token, wait_until};

on_both_engines!(
    an_album_outlasts_a_migration_and_a_kill_and_only_its_key_opens_it,
    an_album_goes_when_it_is_deleted_or_long_unused,
);

const RELEASED_ALBUM: &str = include_str!("../fixtures/album-1.json");

fn post(server: &Server, request: Value) -> Answer {
    server.request("/api/album", &[], Some(request.to_string().as_bytes()))
}

fn with_card(id: usize, name: &str) -> Value {
    let card = json!({"label": {"stamp": 0, "name": name, "removed": false},
        "played_as": [], "carried_wins": {}, "results": {}, "tour": {}, "days": {}});
    json!({"kind": "album", "format": 2, "cards": {id.to_string(): card}})
}

fn an_album_outlasts_a_migration_and_a_kill_and_only_its_key_opens_it(engine: Engine) {
    let database = Database::new(engine);
    database.sql(include_str!("../fixtures/rooms-1.sql"));
    let (mut server, key, new_key) = (Server::on(&database, ""), token(), token());
    let album: Value = RELEASED_ALBUM.parse().unwrap();
    post(&server, json!({"t": "sync", "key": key, "album": album})).is_refused(404, "no_album");
    let kept = post(&server, json!({"t": "keep", "key": key, "album": album})).ok();
    assert_ne!(kept["album"]["cards"], json!({}));
    assert_eq!(kept["link"], format!("http://{}/#album={key}", server.address));

    server.crash_and_restart("");
    assert_eq!(server.get("/api/rooms/KTRWBX").ok()["v"], 22);
    assert_eq!(post(&server, json!({"t": "keep", "key": key})).ok()["album"], kept["album"]);
    let unchanged = post(&server, json!({"t": "sync", "key": key, "since": kept["version"]})).ok();
    assert_eq!(unchanged["album"], Value::Null);
    assert!(!database.sql("SELECT * FROM albums;").contains(&key) && !server.log().contains(&key));

    // Twice, as after an answer that was lost.
    for _ in 0..2 {
        let moved = post(&server, json!({"t": "change_key", "key": key, "new_key": new_key}));
        assert_eq!(moved.ok()["album"], kept["album"]);
    }
    post(&server, json!({"t": "sync", "key": key})).is_refused(404, "no_album");
}

fn an_album_goes_when_it_is_deleted_or_long_unused(engine: Engine) {
    let (server, keys) = (Server::start(engine, FAST), [token(), token(), token()]);
    for (key, name) in keys.iter().zip(["Wilhelmina", "Unused", "Used"]) {
        post(&server, json!({"t": "keep", "key": key, "album": with_card(1, name)})).ok();
    }
    assert_eq!(post(&server, json!({"t": "delete", "key": keys[0]})).ok()["t"], "deleted");
    post(&server, json!({"t": "sync", "key": keys[0]})).is_refused(404, "no_album");
    if let Database::Sqlite(folder) = &server.database {
        for file in fs::read_dir(folder.path()).unwrap() {
            let bytes = fs::read(file.unwrap().path()).unwrap();
            assert!(!String::from_utf8_lossy(&bytes).contains("Wilhelmina"));
        }
    }

    let used = "albums WHERE body LIKE '%\"Used\"%'";
    let expires: u64 =
        server.database.sql(&format!("SELECT expires FROM {used};")).parse().unwrap();
    server.database.sql("UPDATE albums SET expires = expires - 10000000;");
    post(&server, json!({"t": "sync", "key": keys[2]})).ok();
    server.database.sql(&format!("UPDATE albums SET expires = 0 WHERE expires < {expires};"));
    wait_until("the unused album goes", || server.database.count("albums") == 1);
    assert_eq!(server.database.count(used), 1);
}

#[test]
fn two_servers_that_merge_at_once_lose_nothing() {
    let (database, key) = (Database::new(Engine::Postgres), token());
    let servers = [(); 2].map(|()| Server::on(&database, FAST));
    post(&servers[0], json!({"t": "keep", "key": key})).ok();
    thread::scope(|scope| {
        for (first, server) in servers.iter().enumerate() {
            let key = &key;
            scope.spawn(move || {
                for id in (first..40).step_by(2) {
                    post(server, json!({"t": "sync", "key": key, "album": with_card(id, "Mia")}))
                        .ok();
                }
            });
        }
    });
    let all = post(&servers[1], json!({"t": "sync", "key": key})).ok();
    assert_eq!(all["album"]["cards"].as_object().unwrap().len(), 40);
}

#[test]
fn an_albums_size_and_rate_are_limited_and_a_refusal_changes_nothing() {
    let (server, key) = (Server::start(Engine::Sqlite, ""), token());
    let sync = |album: Value| post(&server, json!({"t": "sync", "key": key, "album": album}));
    let padded = |field: &str| json!({"kind": "album", "format": 2, field: "x".repeat(2_100_000)});
    let kept = post(&server, json!({"t": "keep", "key": key, "album": padded("one")})).ok();
    sync(padded("another")).is_refused(413, "too_large");
    for bad in [json!(7), json!({"kind": "album", "format": 99}), with_card(1, "")] {
        sync(bad).is_refused(400, "malformed");
    }
    post(&server, json!({"t": "sync", "key": "short"})).is_refused(400, "malformed");
    let ask = json!({"t": "sync", "key": key, "since": kept["version"]});
    assert_eq!(post(&server, ask.clone()).ok()["version"], kept["version"]);

    let begun =
        (0..20).filter(|_| post(&server, json!({"t": "keep", "key": token()})).status == 200);
    assert_eq!(begun.count(), 9);
    assert!((0..400).any(|_| post(&server, ask.clone()).status == 429));
}

#[test]
fn another_sites_page_can_reach_an_album_and_still_no_room() {
    let (server, elsewhere) =
        (Server::start(Engine::Sqlite, ""), [("origin", "https://other.test")]);
    for (deed, status) in [("sync", 404), ("keep", 200)] {
        let body = json!({"t": deed, "key": token()}).to_string();
        let answer = server.request("/api/album", &elsewhere, Some(body.as_bytes()));
        assert_eq!(
            (answer.status, answer.header("access-control-allow-origin")),
            (status, Some("*"))
        );
    }
    let room = server.request("/api/rooms", &elsewhere, Some(b"{}"));
    assert_eq!((room.status, room.header("access-control-allow-origin")), (403, None));
}
