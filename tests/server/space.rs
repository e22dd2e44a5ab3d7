//! How much is stored, who can read it, and what is left once a room has gone.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use serde_json::json;

use crate::harness::{Database, Device, Engine, FAST, Server, wait_until};

on_both_engines!(
    a_game_under_way_is_played_out_past_the_limit_on_changes,
    a_long_log_takes_nothing_new,
    a_full_server_finishes_its_games_and_begins_none,
);

fn a_game_under_way_is_played_out_past_the_limit_on_changes(engine: Engine) {
    let mut server = Server::start(engine, "");
    let players = server.lobby(json!({}));
    server.kill();
    server.database.sql(
        r#"WITH RECURSIVE later (n) AS (SELECT 4 UNION ALL SELECT n + 1 FROM later WHERE n < 49998)
           INSERT INTO events (room, v, body, expires)
           SELECT room, n, '{"change":"cleared"}', expires FROM events, later WHERE v = 3;"#,
    );
    server.crash_and_restart(FAST);
    server.send(&players[0], json!({"t": "start"})).ok();
    server.send(&players[0], json!({"t": "stand_in", "seat": 1})).ok();
    server.finish(&players[..1]);
    server.send(&players[0], json!({"t": "start"})).is_refused(409, "full");
}

fn set_bytes(server: &Server, room: &Device, bytes: u64) {
    server.database.sql(&format!(
        "UPDATE events SET log_bytes = {bytes} WHERE room = (SELECT id FROM rooms WHERE code = '{}');",
        room.room
    ));
}

fn a_long_log_takes_nothing_new(engine: Engine) {
    let server = Server::start(engine, "");
    let ([ann, _], playing) = (server.lobby(json!({})), server.game(json!({})));
    let counted = "SELECT max(log_bytes) - sum(length(body)) FROM events GROUP BY room;";
    assert_eq!(server.database.sql(counted), "0\n0");

    set_bytes(&server, &ann, 9_999_999);
    server.send(&ann, json!({"t": "set", "size": 4})).ok();
    server.send(&ann, json!({"t": "set", "size": 5})).is_refused(409, "full");

    set_bytes(&server, &playing[0], 10_000_000);
    server.send(&playing[0].another(), json!({"t": "wait", "name": "Cat"})).is_refused(409, "full");
    assert!(server.step(&playing));
    set_bytes(&server, &playing[0], 20_000_000);
    server.send(&playing[0], json!({"t": "stand_in", "seat": 1})).is_refused(409, "full");
    server.send(&playing[0], json!({"t": "close"})).ok();
}

fn a_full_server_finishes_its_games_and_begins_none(engine: Engine) {
    let server = Server::start(engine, "--pace 1000");
    let ([ann, _], playing) = (server.lobby(json!({})), server.game(json!({})));
    let large = server.open(json!({}));
    set_bytes(&server, &large, 1_000_000_000);
    let open = || server.try_to_open(&ann.another().token, json!({})).status;
    wait_until("a sweep has counted", || open() == 409);
    server.send(&ann, json!({"t": "start"})).is_refused(409, "full");
    server.finish(&playing);
    server.send(&large, json!({"t": "close"})).ok();
    wait_until("there is space again", || open() == 200);
}

fn files(database: &Database) -> Vec<PathBuf> {
    let place = database.place();
    let folder = fs::read_dir(Path::new(&place).parent().unwrap()).unwrap();
    folder.map(|file| file.unwrap().path()).collect()
}

#[test]
fn a_deleted_room_leaves_no_name_and_gives_its_space_back() {
    // It begins as an earlier release's file, which could not shrink.
    let database = Database::new(Engine::Sqlite);
    database.sql(include_str!("../fixtures/rooms-1.sql"));
    let mut server = Server::on(&database, FAST);
    let host = server.open(json!({"size": 16}));
    server.join(&host, "Wilhelmina");
    let ponds = Vec::from_iter((0..200).map(|square| [square / 16, square % 16]));
    for id in 0..100 {
        server.send(&host, json!({"t": "set", "id": id, "size": 16, "ponds": ponds})).ok();
    }
    server.send(&host, json!({"t": "close"})).ok();
    let stored = || files(&database).iter().flat_map(fs::read).flatten().collect::<Vec<u8>>();
    let has_name = || String::from_utf8_lossy(&stored()).contains("Wilhelmina");
    assert!(has_name() || server.log().contains("deleted"));

    server.crash_and_restart("");
    wait_until("the name has gone", || !has_name());
    wait_until("the file has shrunk", || fs::metadata(database.place()).unwrap().len() < 100_000);
}

#[test]
fn the_files_are_private_even_if_they_began_public() {
    let mut server = Server::start(Engine::Sqlite, "");
    let modes = |server: &Server| {
        let mode = |file: &PathBuf| fs::metadata(file).unwrap().permissions().mode() & 0o777;
        files(&server.database).iter().map(mode).collect::<Vec<_>>()
    };
    server.game(json!({}));
    assert_eq!(modes(&server), [0o600; 4]);
    for ending in ["", "-wal", "-shm"] {
        fs::set_permissions(server.database.place() + ending, Permissions::from_mode(0o644))
            .unwrap();
    }
    server.crash_and_restart("");
    server.game(json!({}));
    assert_eq!(modes(&server), [0o600; 4]);
}
