//! Taking a move back, which must never be a look at the future.

use serde_json::json;

use crate::harness::{Engine, FAST, Server, Socket, steps_of};

on_both_engines!(
    only_your_own_planting_is_taken_back_and_only_until_the_next_roll,
    neither_the_servers_roll_nor_a_win_is_taken_back,
    a_mistyped_real_roll_is_taken_back,
);

fn only_your_own_planting_is_taken_back_and_only_until_the_next_roll(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    let seat = server.turn(&players[0]);
    let (first, second) = (&players[seat], &players[1 - seat]);
    let mut watcher = Socket::watch(&server, &first.room);
    server.step(&players);
    let rolled = server.state(first);
    server.step(&players);

    server.send(second, json!({"t": "undo"})).is_refused(422, "illegal");
    server.send(first, json!({"t": "undo"})).ok();
    assert_eq!(server.state(first)["record"], rolled["record"]);
    let undone = watcher.until("undone");
    assert!(undone["seat"] == seat && undone["next"]["first_fit"] == rolled["next"]["first_fit"]);
    server.send(first, json!({"t": "plant", "square": [2, 1]})).ok();

    server.step(&players);
    server.send(first, json!({"t": "undo"})).is_refused(422, "illegal");
    let state = server.state(first);
    assert_eq!(state["record"]["turns"][0]["planted"], json!([[2, 1]]));
    watcher.wait_for(|it| state["v"] == it.v());
    assert_eq!(watcher.steps, steps_of(&state["record"]));
}

fn neither_the_servers_roll_nor_a_win_is_taken_back(engine: Engine) {
    let server = Server::start(engine, FAST);
    let players = server.game(json!({}));
    let first = &players[server.turn(&players[0])];
    server.step(&players);
    server.send(first, json!({"t": "undo"})).is_refused(422, "illegal");
    let winner = &players[server.finish(&players)];
    server.send(winner, json!({"t": "undo"})).is_refused(422, "illegal");
}

fn a_mistyped_real_roll_is_taken_back(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    let first = &players[server.turn(&players[0])];
    server.send(first, json!({"t": "roll", "dice": [2, 3]})).ok();
    server.send(first, json!({"t": "undo"})).ok();
    server.send(first, json!({"t": "roll", "dice": [2, 2]})).ok();
    assert_eq!(server.state(first)["record"]["turns"], json!([{"dice": [2, 2]}]));
}
