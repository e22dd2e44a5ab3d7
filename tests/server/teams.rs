//! Beat the rabbit and little gardeners in a room, and clients from before them.

use serde_json::json;

use crate::harness::{Device, Engine, FAST, RABBIT, Server, Socket};

on_both_engines!(
    a_team_gives_gifts_and_wins_through_a_restart,
    someone_alone_can_lose_to_the_rabbit,
    an_old_client_is_sent_away_once_the_room_uses_a_new_rule,
);

fn enter(server: &Server, device: &Device) -> Socket {
    let mut socket = Socket::unannounced(server);
    socket.say(&json!({"t": "hello", "protocol": 2, "room": device.room, "token": device.token}));
    socket.admitted()
}

fn a_team_gives_gifts_and_wins_through_a_restart(engine: Engine) {
    let mut server = Server::start(engine, FAST);
    let players = server.game(json!({"size": 3, "team": "sleepy", "real_dice": true}));
    let state = server.state(&players[0]);
    assert!(
        state["record"]["format"] == 3 && state["record"]["bites"].as_u64() > Some(1),
        "{state}"
    );
    let first = server.turn(&players[0]);
    let (giver, friend) = (&players[first], &players[1 - first]);
    for (player, square) in [(giver, [1, 1]), (friend, [0, 0])] {
        server.send(player, json!({"t": "roll", "dice": [3, 4]})).ok();
        server.send(player, json!({"t": "plant", "square": square})).ok();
    }
    server.send(giver, json!({"t": "roll", "dice": [2, 2]})).ok();
    server.crash_and_restart(FAST);
    let at = server.state(giver)["at"].take();
    let next = json!({"seat": first, "at": at, "do": "plant", "item": "tree", "first_fit": [0, 1], "gift_for": 1 - first});
    assert_eq!(server.state(giver)["next"], next);
    server.send(friend, json!({"t": "plant", "square": [1, 1]})).is_refused(409, "not_your_turn");
    let mut watching = enter(&server, friend);
    server.send(giver, json!({"t": "plant", "square": [1, 1]})).ok();
    assert_eq!(watching.until("step")["seat"], first);
    server.send(giver, json!({"t": "undo"})).ok();

    while server.step(&players) {}
    assert_eq!(server.replay(&server.get(&giver.path("/record")).text)["ending"], "team_won");
    let state = server.state(friend);
    assert_eq!(state["result"]["you"], json!([1 - first]));
    assert!(state["seats"][0]["wins"].is_null() && state["seats"][1]["wins"].is_null());
}

fn someone_alone_can_lose_to_the_rabbit(engine: Engine) {
    let server = Server::start(engine, FAST);
    let ann = server.open(json!({"real_dice": true}));
    server.send(&ann, json!({"t": "join", "name": "Ann"})).ok();
    assert_eq!(server.send(&ann, json!({"t": "start"})).status, 422);
    server.send(&ann, json!({"t": "set", "team": 0})).is_refused(400, "malformed");
    server.send(&ann, json!({"t": "set", "team": 1, "real_dice": true})).ok();
    for command in [
        json!({"t": "start"}),
        json!({"t": "roll", "dice": [3, 4]}),
        json!({"t": "plant", "square": [0, 0]}),
        json!({"t": "roll", "dice": RABBIT}),
    ] {
        server.send(&ann, command).ok();
    }
    assert_eq!(server.replay(&server.get(&ann.path("/record")).text)["ending"], "rabbit_won");
    assert!(server.state(&ann)["next"].is_null());
}

fn an_old_client_is_sent_away_once_the_room_uses_a_new_rule(engine: Engine) {
    let server = Server::start(engine, FAST);
    let [ann, ben] = server.lobby(json!({}));
    let (mut old, mut new) = (Socket::enter(&server, &ann), enter(&server, &ben));
    assert_eq!(new.command(json!({"t": "edit", "seat": 1, "seedlings": true}))["t"], "no");
    new.must(json!({"t": "edit", "seat": 1, "little": true}));
    old.is_dismissed("old_client", false);
    Socket::knock(&server, &ann).is_dismissed("old_client", false);

    server.send(&ann, json!({"t": "start"})).ok();
    let little = json!({"name": "Ben", "fence": true, "seedlings": true, "little": true});
    assert_eq!(server.state(&ann)["record"]["gardeners"][1], little);
}
