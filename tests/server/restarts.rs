//! Crashes and clean stops.

use serde_json::json;

use crate::harness::{Engine, FAST, Server, Socket, next_move, steps_of};

on_both_engines!(
    a_game_carries_on_after_each_kill_with_no_move_lost_or_doubled,
    a_repeated_id_gets_its_first_answer_after_a_restart,
    a_bot_takes_its_turn_after_a_restart,
    a_clean_stop_tells_everyone_to_come_back,
);

fn a_game_carries_on_after_each_kill_with_no_move_lost_or_doubled(engine: Engine) {
    let mut server = Server::start(engine, FAST);
    let players = server.game(json!({"size": 5}));
    let enter = |server: &Server| players.each_ref().map(|device| Socket::enter(server, device));
    let mut all = enter(&server);
    for is_answered in [false, true, false, true] {
        Socket::step(&mut all);
        let state = server.state(&players[0]);
        let (seat, command) = (server.turn(&players[0]), next_move(&state));
        all[seat].say(&command);
        if is_answered {
            all[seat].until("ok");
        }
        server.crash_and_restart(FAST);
        while all[seat].read().is_some() {}
        let seen = all[seat].steps.clone();

        all = enter(&server);
        assert!(all[seat].steps.starts_with(&seen));
        assert_eq!(all[seat].must(command), state["v"].as_u64().unwrap() + 1);
        assert_eq!(all[seat].steps.len(), steps_of(&state["record"]).len() + 1);
    }
    while Socket::step(&mut all) {}
    server.finish(&players);
}

fn a_repeated_id_gets_its_first_answer_after_a_restart(engine: Engine) {
    let mut server = Server::start(engine, "");
    let players = server.game(json!({}));
    let first = &players[server.turn(&players[0])];
    let roll = next_move(&server.state(first));
    let answer = server.send(first, roll.clone()).ok();
    server.step(&players);
    let before = server.state(first);

    server.crash_and_restart("");
    assert_eq!(server.send(first, roll).ok(), answer);
    let after = server.state(first);
    for field in ["v", "at", "next", "record", "seats", "you", "hosting"] {
        assert_eq!(after[field], before[field], "{field}");
    }
}

fn a_bot_takes_its_turn_after_a_restart(engine: Engine) {
    let mut server = Server::start(engine, "");
    let host = server.open(json!({}));
    let mut socket = Socket::enter(&server, &host);
    for _ in 0..2 {
        socket.must(json!({"t": "add_bot", "level": "medium"}));
    }
    socket.must(json!({"t": "start"}));
    server.crash_and_restart(FAST);
    Socket::watch(&server, &host.room).wait_for(|it| it.state["next"].is_null());
    assert!(server.replay(&server.get(&host.path("/record")).text)["winner"].is_u64());
}

fn a_clean_stop_tells_everyone_to_come_back(engine: Engine) {
    let mut server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    for (moves, signal) in ["TERM", "INT"].into_iter().enumerate() {
        let mut all = [Socket::unannounced(&server), Socket::enter(&server, &players[1])];
        assert_eq!(all[1].steps.len(), moves);
        server.step(&players);
        assert_eq!(server.stop_with(signal).code(), Some(0));
        all.iter_mut().for_each(|socket| _ = socket.is_dismissed("restarting", true));
        let log = server.log();
        assert!(log.ends_with("stopped\n") && !log.contains("ERROR"), "{log}");
        server = Server::on(&server.database, "");
    }
}
