//! Someone whose page is open, but who is not looking at it.

use serde_json::{Value, json};

use crate::harness::{Database, Device, Engine, FAST, Server, Socket, next_move};

/// A minute is then a second: long enough for a test to act in.
const BRISK: &str = "--pace 60";

/// Ann hosts, and the game waits for Ben.
fn bens_turn(server: &Server) -> [Device; 2] {
    let players = server.game(json!({"size": 8, "real_dice": true}));
    while server.turn(&players[0]) != 1 {
        server.step(&players);
    }
    players
}

/// Pings all the while, as a frozen page's browser does.
fn cover_and_welcome(ann: &mut Socket, ben: &mut Socket, cover: &str, sign: &Value) {
    let flag = if cover == "stand_in" { "stand_in" } else { "open" };
    ann.wait_for(|it| it.here["seats"] == json!([0, 1]) && it.here["idle"] == json!([1]));
    ben.ping();
    let who = ann.state["seats"][1]["who"].clone();
    let v = ann.must(json!({"t": cover, "seat": 1, "who": who}));
    ben.wait_for(|it| it.v() >= v);
    ben.ping();
    ann.say(&json!({"t": "sync"}));
    assert_eq!(ann.until("state")["seats"][1][flag], true);

    let before = ann.heard.len();
    ben.say(sign);
    ann.wait_for(|it| it.state["seats"][1][flag].is_null());
    ann.wait_for(|it| {
        it.heard[before..].iter().any(|it| it["t"] == "here" && it["idle"].is_null())
    });
}

#[test]
fn an_idle_seat_can_be_covered_until_any_sign_of_life() {
    let server = Server::start(Engine::Sqlite, BRISK);
    let [mut ann, mut ben] = bens_turn(&server).map(|device| Socket::enter(&server, &device));
    for sign in [
        json!({"t": "active"}),
        json!({"t": "react", "picture": "wave"}),
        json!({"t": "undo", "id": "refused", "at": 0}),
    ] {
        cover_and_welcome(&mut ann, &mut ben, "hand_over", &sign);
    }
    cover_and_welcome(&mut ann, &mut ben, "stand_in", &json!({"t": "active"}));
}

#[test]
fn nobody_is_covered_before_their_minute_is_up() {
    let server = Server::start(Engine::Sqlite, "");
    let [mut ann, _ben] = bens_turn(&server).map(|device| Socket::enter(&server, &device));
    for cover in ["stand_in", "hand_over"] {
        assert_eq!(ann.command(json!({"t": cover, "seat": 1}))["why"], "not_allowed");
    }
}

#[test]
fn a_stand_in_plays_on_beside_an_open_socket_and_stops_at_a_new_one() {
    let server = Server::start(Engine::Sqlite, FAST);
    let [ann, ben] = bens_turn(&server);
    let (mut ann, _frozen) = ([Socket::enter(&server, &ann)], Socket::enter(&server, &ben));
    ann[0].wait_for(|it| it.here["idle"] == json!([1]));
    ann[0].must(json!({"t": "stand_in", "seat": 1}));
    for _ in 0..8 {
        Socket::step(&mut ann);
    }
    ann[0].must(json!({"t": "hand_over", "seat": 1}));
    let _awake = Socket::enter(&server, &ben);
    ann[0].wait_for(|it| it.state["seats"][1]["stand_in"].is_null());
    assert!(ann[0].state["seats"][1]["open"].is_null());
}

#[test]
fn an_idle_hosts_deputies_can_do_all_but_close_until_the_host_stirs() {
    let server = Server::start(Engine::Sqlite, BRISK);
    let players = server.lobby(json!({}));
    let [mut ann, mut ben] = players.each_ref().map(|device| Socket::enter(&server, device));
    ben.wait_for(|it| it.here["host_idle"] == true);
    assert_eq!(ben.here["host_away"], false);
    assert_eq!(ben.command(json!({"t": "close"}))["why"], "not_allowed");
    server.send(&players[0].another(), json!({"t": "start"})).is_refused(403, "not_allowed");
    ben.must(json!({"t": "add_bot", "level": "easy"}));
    ben.must(json!({"t": "start"}));
    ann.say(&json!({"t": "active"}));
    ben.wait_for(|it| it.here["host_idle"].is_null());
}

#[test]
fn the_first_person_can_start_a_room_that_a_tv_opened() {
    let server = Server::start(Engine::Sqlite, "");
    let tv = server.open(json!({}));
    server.send(&tv, json!({"t": "add_bot", "level": "easy"})).ok();
    let [ann, ben] = ["Ann", "Ben"].map(|name| server.join(&tv, name));
    server.send(&ben, json!({"t": "start"})).is_refused(403, "not_allowed");
    server.send(&ann, json!({"t": "close"})).is_refused(403, "not_allowed");
    server.send(&ann, json!({"t": "start"})).ok();
}

#[test]
fn idleness_and_signs_of_life_cross_between_servers() {
    let database = Database::new(Engine::Postgres);
    let [one, other] = [(); 2].map(|()| Server::on(&database, BRISK));
    let players = bens_turn(&one);
    let (mut ann, mut ben) = (Socket::enter(&one, &players[0]), Socket::enter(&other, &players[1]));
    cover_and_welcome(&mut ann, &mut ben, "hand_over", &json!({"t": "active"}));

    ben.wait_for(|it| it.here["host_idle"] == true);
    ben.must(next_move(&ben.state));
    ann.say(&json!({"t": "active"}));
    ben.wait_for(|it| it.here["host_idle"].is_null());
}
