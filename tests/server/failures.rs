//! Whatever happens to the database or the clock, what is acknowledged can be loaded again.

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Database, Engine, FAST, Relay, Server, Socket, next_move, wait_until};

on_both_engines!(
    a_room_goes_back_to_what_a_lagging_copy_has,
    a_deleted_room_acknowledges_nothing,
    a_clock_that_is_a_month_ahead_deletes_nothing,
    a_move_made_while_the_clock_is_a_month_behind_keeps_its_room,
    health_fails_while_moves_do_and_comes_back_by_itself,
);

const MONTH: i64 = 31 * 24 * 60 * 60 * 1000;

fn a_room_goes_back_to_what_a_lagging_copy_has(engine: Engine) {
    let mut server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    let mut all = players.each_ref().map(|device| Socket::enter(&server, device));
    for _ in 0..6 {
        Socket::step(&mut all);
    }
    let state = server.state(&players[0]);
    let mover = &mut all[server.turn(&players[0])];
    server.database.sql("DELETE FROM events WHERE v > 6;");
    assert_eq!(mover.command(next_move(&state))["why"], "stale");
    for socket in &mut all {
        socket.wait_for(|it| it.v() == 6 && it.heard.last().unwrap()["t"] != "step");
    }
    Socket::step(&mut all);

    server.crash_and_restart("");
    assert_eq!(server.state(&players[0])["v"], 7);
}

#[test]
fn a_change_does_not_follow_another_history_of_the_same_length() {
    let database = Database::new(Engine::Postgres);
    let one = Server::on(&database, "");
    let [ann, _] = one.lobby(json!({}));
    let mut socket = Socket::enter(&one, &ann);
    // What another server would have stored on a copy that never got Ben.
    database.sql("UPDATE events SET body = replace(body, 'Ben', 'Cat'), stamp = 1 WHERE v = 3;");
    socket.must(json!({"t": "add_bot", "level": "easy", "name": "Bot"}));
    assert_eq!(Server::on(&database, "").names(&ann), ["Ann", "Cat", "Bot"]);
}

fn a_deleted_room_acknowledges_nothing(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({}));
    let mut first = Socket::enter(&server, &players[server.turn(&players[0])]);
    server.database.sql("DELETE FROM rooms; DELETE FROM events;");
    first.say(&next_move(&first.state));
    first.is_dismissed("no_room", false);
    assert!(first.heard.iter().all(|it| it["t"] != "ok" && it["t"] != "step"));
    assert_eq!(server.database.count("events"), 0);
}

/// To the server, that is the same as its own clock jumping the other way.
fn move_stored_times(server: &mut Server, by: i64) {
    server.kill();
    server.database.sql(&format!(
        "UPDATE events SET expires = expires + {by}; UPDATE clock SET trusted = trusted + {by};"
    ));
    server.crash_and_restart("");
}

fn a_clock_that_is_a_month_ahead_deletes_nothing(engine: Engine) {
    let mut server = Server::start(engine, "");
    let (players, closed) = (server.game(json!({})), server.open(json!({})));
    server.send(&closed, json!({"t": "close"})).ok();
    move_stored_times(&mut server, -MONTH);
    wait_until("a sweep has run", || server.log().contains("deleted"));
    assert_eq!(server.database.count("rooms"), 1);
    assert!(server.step(&players));
}

fn a_move_made_while_the_clock_is_a_month_behind_keeps_its_room(engine: Engine) {
    let mut server = Server::start(engine, "");
    let players = server.game(json!({}));
    move_stored_times(&mut server, MONTH);
    server.step(&players);
    move_stored_times(&mut server, -MONTH);
    assert!(server.step(&players));
}

fn health_fails_while_moves_do_and_comes_back_by_itself(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({}));
    let (first, roll) = (&players[server.turn(&players[0])], next_move(&server.state(&players[0])));
    let [fill, free] = match engine {
        Engine::Sqlite => [
            "CREATE TRIGGER disk BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'full'); END;",
            "DROP TRIGGER disk;",
        ],
        Engine::Postgres => [
            "ALTER TABLE events ADD CONSTRAINT disk CHECK (false) NOT VALID;",
            "ALTER TABLE events DROP CONSTRAINT disk;",
        ],
    };
    server.database.sql(fill);
    server.send(first, roll.clone()).is_refused(503, "unavailable");
    wait_until("it has tried by itself", || server.log().matches("storage failed").count() > 1);
    server.get("/healthz").is_refused(503, "unavailable");
    server.database.sql(free);
    wait_until("it is well", || server.get("/healthz").status == 200);
    assert_eq!(server.send(first, roll).ok()["v"], 5);
    assert_eq!(server.database.count("events"), 5);
}

#[test]
fn connections_that_fall_silent_in_mid_write_are_replaced() {
    let (database, relay) = (Database::new(Engine::Postgres), Relay::cut_by("last words"));
    let (cut, other) =
        (Server::at(&database, &relay.place(&database), FAST), Server::on(&database, FAST));
    let [ann, ben] = cut.lobby(json!({}));
    let start = json!({"t": "start", "id": "last words", "at": 0});
    cut.send(&ann, start.clone()).is_refused(503, "unavailable");
    assert_eq!(cut.send(&ann, start).ok()["v"], 4);
    assert_eq!(cut.get("/healthz").status, 200);

    // A reaction is not stored, so only a listener that works can bring it.
    let (mut ann, mut ben) = (Socket::enter(&cut, &ann), Socket::enter(&other, &ben));
    for socket in [&mut ann, &mut ben] {
        socket.wait_for(|it| it.here["seats"] == json!([0, 1]));
    }
    ben.say(&json!({"t": "react", "picture": "wave"}));
    assert_eq!(ann.until("reaction")["seat"], 1);
}

#[test]
fn a_second_server_on_one_file_is_refused_under_any_name() {
    let (server, home) = (Server::start(Engine::Sqlite, ""), TempDir::new().unwrap());
    std::os::unix::fs::symlink(server.database.place(), home.path().join("alias")).unwrap();
    for place in [&server.database.place(), "alias"] {
        let serve = ["serve", "--listen", "127.0.0.1:0", "--database", place];
        let run = Server::program(&home).args(serve).output().unwrap();
        let errors = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.code() == Some(1) && errors.contains("another server"), "{errors}");
    }
    server.game(json!({}));
}
