//! What only the host may do, and how a room goes on without someone.

use serde_json::json;

use crate::harness::{Engine, FAST, Server, Socket};

on_both_engines!(
    only_the_host_arranges_the_room,
    the_next_host_can_start_a_game_after_the_host_leaves,
    a_room_outlasts_its_hosts_going_in_the_lobby_in_play_and_after_a_win,
    a_bot_stands_in_until_its_person_is_back,
    a_lost_seat_is_handed_over_once,
    closing_a_room_sends_everyone_away_for_good,
);

fn only_the_host_arranges_the_room(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    let _present = Socket::enter(&server, &ann);
    let before = server.state(&ann);
    for command in [
        json!({"t": "set", "size": 5}),
        json!({"t": "add_bot", "level": "easy"}),
        json!({"t": "remove", "seat": 0}),
        json!({"t": "edit", "seat": 0, "name": "Silly"}),
        json!({"t": "edit", "seat": 1, "fence": true}),
        json!({"t": "stand_in", "seat": 1}),
        json!({"t": "hand_over", "seat": 1}),
        json!({"t": "start"}),
        json!({"t": "lobby"}),
        json!({"t": "close"}),
    ] {
        for device in [&ben, &ann.another()] {
            server.send(device, command.clone()).is_refused(403, "not_allowed");
        }
    }
    server.send(&ann, json!({"t": "remove", "seat": 2})).is_refused(422, "illegal");
    assert_eq!(server.state(&ann), before);
    server.send(&ann, json!({"t": "remove", "seat": 1})).ok();
    assert_eq!(server.state(&ben)["you"], json!([]));
}

fn the_next_host_can_start_a_game_after_the_host_leaves(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    let mut ben = Socket::enter(&server, &ben);
    server.send(&ann, json!({"t": "leave"})).ok();
    let state = ben.until("state");
    assert!(
        state["hosting"] == true && state["host"] == 0 && state["you"] == json!([0]),
        "{state}"
    );
    server.send(&ann, json!({"t": "close"})).is_refused(403, "not_allowed");
    ben.must(json!({"t": "add_bot", "level": "easy"}));
    ben.must(json!({"t": "start"}));
}

fn a_room_outlasts_its_hosts_going_in_the_lobby_in_play_and_after_a_win(engine: Engine) {
    let server = Server::start(engine, FAST);
    let [ann, ben] = server.lobby(json!({}));
    let mut ben = [Socket::enter(&server, &ben)];
    let come_and_go = |ben: &mut Socket| {
        let host = Socket::enter(&server, &ann);
        ben.wait_for(|it| it.here["seats"] == json!([0, 1]) && it.here["host_away"] == false);
        ben.wait_for(|it| it.state["seats"][0]["stand_in"].is_null());
        assert_eq!(ben.command(json!({"t": "close"}))["why"], "not_allowed");
        drop(host);
        ben.wait_for(|it| it.here["host_away"] == true);
        server.send(&ann.another(), json!({"t": "close"})).is_refused(403, "not_allowed");
    };

    come_and_go(&mut ben[0]);
    ben[0].must(json!({"t": "start"}));
    come_and_go(&mut ben[0]);
    ben[0].must(json!({"t": "stand_in", "seat": 0}));
    while Socket::step(&mut ben) {}
    come_and_go(&mut ben[0]);
    ben[0].must(json!({"t": "start"}));
    assert!(ben[0].steps.is_empty() && ben[0].state["next"]["do"] == "roll");
}

fn a_bot_stands_in_until_its_person_is_back(engine: Engine) {
    let server = Server::start(engine, FAST);
    let [ann, ben] = server.game(json!({"size": 6}));
    let mut ann = [Socket::enter(&server, &ann)];
    assert_eq!(ann[0].command(json!({"t": "stand_in", "seat": 0}))["why"], "not_allowed");
    ann[0].must(json!({"t": "stand_in", "seat": 1}));
    while !ann[0].heard.iter().any(|it| it["t"] == "step" && it["seat"] == 1) {
        Socket::step(&mut ann);
    }

    let mut ben = Socket::enter(&server, &ben);
    ben.wait_for(|it| it.state["seats"][1]["stand_in"].is_null());
    let [ann] = ann;
    let mut both = [ann, ben];
    while !both[1].heard.iter().any(|it| it["t"] == "ok") {
        assert!(Socket::step(&mut both));
    }
}

fn a_lost_seat_is_handed_over_once(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, lost] = server.game(json!({"real_dice": true}));
    let (found, claim) = (ann.another(), json!({"t": "claim", "seat": 1}));
    server.send(&ann, json!({"t": "hand_over", "seat": 1})).ok();
    server.send(&found, claim.clone()).ok();
    server.send(&ann.another(), claim).is_refused(403, "not_allowed");
    assert_eq!(server.state(&lost)["you"], json!([]));
    let players = [ann, found];
    (0..4).for_each(|_| assert!(server.step(&players)));
}

fn closing_a_room_sends_everyone_away_for_good(engine: Engine) {
    let mut server = Server::start(engine, "");
    let [ann, ben] = server.game(json!({}));
    let mut all = [&ann, &ben].map(|device| Socket::enter(&server, device));
    all[0].must(json!({"t": "close"}));
    all.iter_mut().for_each(|socket| _ = socket.is_dismissed("no_room", false));
    server.get(&ann.path("")).is_refused(404, "no_room");
    server.crash_and_restart("");
    Socket::knock(&server, &ben).is_dismissed("no_room", false);
}
