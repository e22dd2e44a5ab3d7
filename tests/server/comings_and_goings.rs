//! People who leave, come late or sleep through the end, and commands that follow them.

use serde_json::{Value, json};

use crate::harness::{Device, Engine, FAST, Server, Socket, plain_seats};

on_both_engines!(
    a_command_follows_its_gardener_and_is_refused_once_they_have_gone,
    a_result_outlasts_a_rematch_the_lobby_removal_and_a_restart,
);

fn whos(server: &Server, device: &Device) -> Vec<Value> {
    let seats = server.state(device)["seats"].take();
    seats.as_array().unwrap().iter().map(|seat| seat["who"].clone()).collect()
}

fn a_command_follows_its_gardener_and_is_refused_once_they_have_gone(engine: Engine) {
    let mut server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    server.join(&ann, "Cat");
    server.join(&ann, "Dan");
    let before = whos(&server, &ann);
    server.send(&ben, json!({"t": "leave"})).ok();
    server.send(&ann, json!({"t": "edit", "seat": 2, "who": before[2], "name": "Kit"})).ok();
    server.join(&ann, "Ben");
    server.crash_and_restart("");
    assert_eq!(server.names(&ann), ["Ann", "Kit", "Dan", "Ben"]);
    let after = whos(&server, &ann);
    assert!(after[1..3] == before[2..] && !before.contains(&after[3]), "{after:?}");

    for kind in ["edit", "remove", "stand_in", "hand_over", "claim"] {
        server
            .send(&ann, json!({"t": kind, "seat": 1, "who": before[1]}))
            .is_refused(422, "illegal");
    }
    server.send(&ann, json!({"t": "hand_over", "seat": 3, "who": before[3]})).ok();
    server.send(&ben, json!({"t": "claim", "seat": 0, "who": before[3]})).ok();
    assert_eq!((&server.state(&ben)["you"], whos(&server, &ann)), (&json!([2]), after));
}

#[test]
fn the_host_can_give_a_game_up() {
    let server = Server::start(Engine::Sqlite, "");
    let [ann, ben] = server.game(json!({}));
    server.send(&ben, json!({"t": "give_up"})).is_refused(403, "not_allowed");
    server.send(&ann, json!({"t": "give_up", "id": 1})).is_refused(400, "malformed");
    server.send(&ann, json!({"t": "give_up", "id": 1, "at": 3})).is_refused(409, "stale");
    server.send(&ann, json!({"t": "give_up"})).ok();
    let state = server.state(&ben);
    assert!(state["record"].is_null() && state["result"].is_null(), "{state}");
    assert_eq!(plain_seats(&state["seats"]), json!([{"name": "Ann"}, {"name": "Ben"}]));
    server.send(&ann, json!({"t": "give_up"})).is_refused(422, "illegal");
}

#[test]
fn whoever_leaves_a_game_is_played_for_and_then_dropped() {
    let server = Server::start(Engine::Sqlite, FAST);
    let [ann, ben] = server.game(json!({}));
    server.send(&ann, json!({"t": "leave"})).ok();
    let back = Socket::enter(&server, &ann);
    assert!(back.state["you"] == json!([]) && back.here["seats"] == json!([]), "{}", back.state);
    let mut ben = [Socket::enter(&server, &ben)];
    let left = json!({"name": "Ann", "stand_in": true, "left": true});
    assert_eq!(plain_seats(&ben[0].state["seats"])[0], left);
    assert!(ben[0].state["hosting"] == true && ben[0].state["host"] == 1);
    assert_eq!(ben[0].command(json!({"t": "hand_over", "seat": 0}))["why"], "not_allowed");
    while Socket::step(&mut ben) {}

    assert!(server.state(&ann)["result"].is_null());
    assert_eq!(ben[0].command(json!({"t": "start"}))["why"], "illegal");
    server.send(&ann, json!({"t": "wait", "name": "Ann"})).ok();
    ben[0].must(json!({"t": "start"}));
    assert_eq!(ben[0].state["record"]["gardeners"], json!([{"name": "Ben"}, {"name": "Ann"}]));
    assert_eq!(server.state(&ann)["you"], json!([1]));
}

#[test]
fn latecomers_wait_for_the_next_game_and_are_judged_with_the_seated() {
    let mut server = Server::start(Engine::Sqlite, "");
    let [ann, _] = server.game(json!({}));
    let (cat, crowd) = (ann.another(), ann.another());
    let wait = |device, name: &str| server.send(device, json!({"t": "wait", "name": name}));
    server.send(&cat, json!({"t": "wait", "name": "Cat", "face": "fox"})).ok();
    for name in ["ben", "Cat"] {
        wait(&crowd, name).is_refused(409, "name_taken");
    }
    for child in 4..=10 {
        wait(&crowd, &format!("Child {child}")).ok();
    }
    wait(&crowd, "Child 11").is_refused(409, "full");
    server.send(&crowd, json!({"t": "leave"})).ok();

    server.crash_and_restart("");
    let state = server.state(&cat);
    assert_eq!(plain_seats(&state["waiting"]), json!([{"name": "Cat", "face": "fox"}]));
    assert!(state["you_wait"] == true && server.state(&crowd)["you_wait"].is_null());
    server.send(&ann, json!({"t": "give_up"})).ok();
    let lobby = server.state(&cat);
    assert!(lobby["you"] == json!([2]) && lobby["seats"][2] == state["waiting"][0], "{lobby}");
    assert!(lobby["waiting"].is_null() && lobby["you_wait"].is_null(), "{lobby}");
    server.send(&crowd, json!({"t": "wait", "name": "Dan"})).ok();
    assert_eq!(server.names(&ann), ["Ann", "Ben", "Cat", "Dan"]);
}

fn a_result_outlasts_a_rematch_the_lobby_removal_and_a_restart(engine: Engine) {
    let mut server = Server::start(engine, FAST);
    let players = server.game(json!({}));
    let [ann, ben] = &players;
    server.send(ann, json!({"t": "stand_in", "seat": 1})).ok();
    let winner = server.finish(&players[..1]);
    let mut state = server.state(ben);
    let mut result = json!({"you": [1]});
    if winner == 1 {
        result["stand_in_won"] = true.into();
    }
    assert_eq!(state["result"], result);
    assert!(server.state(&ann.another())["result"].is_null());

    result["record"] = state["record"].take();
    for command in [
        json!({"t": "start"}),
        json!({"t": "give_up"}),
        json!({"t": "remove", "seat": 1}),
        json!({"t": "add_bot", "level": "easy"}),
        json!({"t": "start"}),
    ] {
        server.send(ann, command).ok();
        assert_eq!(server.state(ben)["result"], result);
    }
    server.finish(&players[..1]);
    server.crash_and_restart(FAST);
    assert_eq!(server.state(ben)["result"], result);
    assert_eq!(server.state(ann)["result"], json!({"you": [0]}));
}
