//! Sockets that are cut, doubled and replaced.

use std::{thread, time::Duration};

use serde_json::json;

use crate::harness::{Engine, FAST, Server, Socket, next_move, steps_of};

on_both_engines!(
    a_game_converges_after_a_cut_at_any_message,
    a_token_gets_in_before_its_old_socket_has_gone,
    several_tabs_share_a_seat,
    presence_follows_the_live_sockets,
    a_watcher_comes_back_to_the_whole_game,
    a_state_is_never_older_than_the_steps_before_it,
);

/// Each move is cut off unsent, unanswered, after its step or after its `ok`, and is sent again.
fn a_game_converges_after_a_cut_at_any_message(engine: Engine) {
    let server = Server::start(engine, FAST);
    let players = server.game(json!({}));
    let mut watcher = Socket::watch(&server, &players[0].room);
    for cut in (0..4).cycle() {
        let Some(seat) = watcher.state["next"]["seat"].as_u64() else { break };
        let (player, v) = (&players[seat as usize], watcher.v() + 1);
        let command = next_move(&watcher.state);
        let mut socket = Socket::enter(&server, player);
        if cut > 0 {
            socket.say(&command);
        }
        for kind in ["step", "ok"].iter().take(cut.max(1) - 1) {
            socket.until(kind);
        }
        drop(socket);

        let mut socket = Socket::enter(&server, player);
        assert_eq!(socket.must(command), v);
        watcher.wait_for(|it| it.v() == v);
        assert_eq!((socket.v(), &socket.steps), (v, &watcher.steps));
    }
    server.finish(&players);
    assert_eq!(watcher.steps, steps_of(&server.state(&players[0])["record"]));
}

fn a_token_gets_in_before_its_old_socket_has_gone(engine: Engine) {
    let server = Server::start(engine, "");
    let [_, ben] = server.game(json!({}));
    let mut all = [(); 5].map(|()| Socket::enter(&server, &ben));
    all[0].is_dismissed("replaced", false);
    for socket in &mut all[1..] {
        assert_eq!((socket.ping(), &socket.state["you"]), (4, &json!([1])));
    }
}

fn several_tabs_share_a_seat(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    let first = &players[server.turn(&players[0])];
    let mut tabs = [(); 2].map(|()| Socket::enter(&server, first));
    tabs[0].must(next_move(&tabs[0].state));
    tabs[1].until("step");
    tabs[1].must(next_move(&tabs[1].state));
    tabs[0].until("step");
    assert_eq!((tabs[0].steps.len(), &tabs[0].state), (2, &tabs[1].state));
}

fn presence_follows_the_live_sockets(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.game(json!({}));
    let mut ann = Socket::enter(&server, &ann);
    let mut is_told = |seats: &[u8], watching: u8| {
        let here = ann.until("here");
        assert!(here["seats"] == json!(seats) && here["watching"] == watching, "{here}");
    };
    let old = Socket::enter(&server, &ben);
    is_told(&[0, 1], 0);
    drop(old);
    is_told(&[0], 0);
    let old = Socket::enter(&server, &ben);
    is_told(&[0, 1], 0);

    // The old socket's end must not mark the new one as away.
    let new = Socket::enter(&server, &ben);
    drop(old);
    let watcher = Socket::watch(&server, &ben.room);
    is_told(&[0, 1], 1);
    drop(watcher);
    is_told(&[0, 1], 0);
    drop(new);
    is_told(&[0], 0);
}

fn a_watcher_comes_back_to_the_whole_game(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    drop(Socket::watch(&server, &players[0].room));
    (0..5).for_each(|_| assert!(server.step(&players)));
    let mut watcher = Socket::watch(&server, &players[0].room);
    server.step(&players);
    watcher.until("step");
    let followed = watcher.steps.clone();
    watcher.say(&json!({"t": "sync"}));
    assert_eq!((followed.len(), &followed), (6, &steps_of(&watcher.until("state")["record"])));
}

fn a_state_is_never_older_than_the_steps_before_it(engine: Engine) {
    let server = Server::start(engine, "--pace 1000");
    let players = server.game(json!({"size": 5}));
    let mut watcher = Socket::watch(&server, &players[0].room);
    thread::scope(|scope| {
        scope.spawn(|| server.finish(&players));
        while !watcher.state["next"].is_null() {
            watcher.say(&json!({"t": "sync"}));
            watcher.until("state|no");
            thread::sleep(Duration::from_millis(2));
        }
    });
    assert!(watcher.heard.iter().filter_map(|message| message["v"].as_u64()).is_sorted());
}
