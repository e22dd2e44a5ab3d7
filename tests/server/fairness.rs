//! Nobody moves for another seat, moves twice, sees a token or chooses a roll.

use std::{collections::HashSet, thread};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::harness::{Engine, FAST, RABBIT, Server, Socket, next_move, steps_of, token};

on_both_engines!(
    nobody_moves_for_another_seat,
    an_illegal_move_is_refused_in_the_games_own_words,
    nobody_chooses_a_roll_or_the_seed,
    the_rabbit_does_not_eat_by_the_public_seed,
    no_token_or_hash_is_ever_shown_and_a_hash_opens_no_seat,
    a_double_click_moves_once,
    moves_made_at_once_are_all_answered_and_one_counts,
    a_change_of_seats_spoils_no_move,
);

fn nobody_moves_for_another_seat(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    let seat = server.turn(&players[0]);
    let (other, stranger) = (&players[1 - seat], players[0].another());
    let mut watcher = Socket::watch(&server, &other.room);
    for _roll_then_planting in 0..2 {
        let before = server.state(other);
        let mut command = next_move(&before);
        command["seat"] = seat.into();
        for device in [other, &stranger] {
            server.send(device, command.clone()).is_refused(409, "not_your_turn");
        }
        let unsigned =
            server.request(&other.path("/commands"), &[], Some(command.to_string().as_bytes()));
        unsigned.is_refused(401, "not_allowed");
        assert_eq!(watcher.command(command)["why"], "not_allowed");
        assert_eq!(server.state(other), before);
        server.step(&players);
    }
}

fn an_illegal_move_is_refused_in_the_games_own_words(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true, "ponds": [[1, 1]]}));
    let first = &players[server.turn(&players[0])];
    let plant = |square: [u8; 2]| server.send(first, json!({"t": "plant", "square": square}));
    plant([0, 0]).is_refused(422, "illegal");
    server.step(&players);
    server.send(first, json!({"t": "roll", "dice": [6, 6]})).is_refused(422, "illegal");
    plant([255, 255]).is_refused(422, "illegal");
    assert!(plant([1, 1]).is_refused(422, "illegal").contains("pond"));
    plant([0, 0]).ok();
    assert_eq!(steps_of(&server.state(first)["record"]).len(), 2);
}

fn nobody_chooses_a_roll_or_the_seed(engine: Engine) {
    let server = Server::start(engine, FAST);
    let (mut seeds, mut rolls) = (HashSet::new(), HashSet::new());
    for _ in 0..8 {
        let players = server.lobby(json!({"seed": 7}));
        server.send(&players[0], json!({"t": "start", "seed": 7})).ok();
        let first = &players[server.turn(&players[0])];
        server.send(first, json!({"t": "roll", "dice": [6, 6]})).ok();
        let record = &server.state(first)["record"];
        seeds.insert(record["seed"].clone());
        rolls.insert(record["turns"][0]["dice"].clone());
    }
    assert!(seeds.len() > 1 && rolls.len() > 1, "{seeds:?} {rolls:?}");
}

/// The seed would have the same square eaten each time that the same roll is entered.
fn the_rabbit_does_not_eat_by_the_public_seed(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    (0..12).for_each(|_| assert!(server.step(&players)));
    let first = &players[server.turn(&players[0])];
    let bite = || {
        server.send(first, json!({"t": "roll", "dice": RABBIT})).ok();
        let eaten = server.state(first)["record"]["turns"][6]["eaten"].take();
        server.send(first, json!({"t": "undo"})).ok();
        eaten
    };
    let eaten = bite();
    assert!(eaten.is_array() && (0..30).any(|_| bite() != eaten));
}

fn no_token_or_hash_is_ever_shown_and_a_hash_opens_no_seat(engine: Engine) {
    let mut server = Server::start(engine, &format!("{FAST} --metrics"));
    let players = server.lobby(json!({}));
    let hash = |token: &str| -> String {
        Sha256::digest(token)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    };
    let mut all = players.each_ref().map(|device| Socket::enter(&server, device));
    all[0].must(json!({"t": "start"}));
    while Socket::step(&mut all) {}

    let mut impostor = players[0].clone();
    impostor.token = hash(&impostor.token);
    let seen = server.state(&impostor);
    assert!(seen["you"] == json!([]) && seen["hosting"] == false, "{seen}");
    let refusal = server.send(&impostor, json!({"t": "close"}));
    refusal.is_refused(403, "not_allowed");

    let mut shown = vec![refusal.text, server.state(&players[1]).to_string()];
    shown.extend(all.iter().flat_map(|socket| &socket.heard).map(Value::to_string));
    shown.extend([&players[0].path("/record"), "/metrics"].map(|path| server.get(path).text));
    server.stop_with("TERM");
    let shown = shown.concat() + &server.log();
    let stored = server.database.sql("SELECT * FROM rooms; SELECT * FROM events;");
    for player in &players {
        assert!(stored.contains(&hash(&player.token)) && !stored.contains(&player.token));
        assert!(!shown.contains(&hash(&player.token)) && !shown.contains(&player.token));
    }
    assert!(!server.log().contains(&players[0].room), "a code lets anyone watch");
}

fn a_double_click_moves_once(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({}));
    let mut socket = Socket::enter(&server, &players[server.turn(&players[0])]);
    let (roll, same_with_new_id) = (next_move(&socket.state), next_move(&socket.state));
    for command in [&roll, &roll, &same_with_new_id] {
        socket.say(command);
    }
    let [first, repeat, late] = [(); 3].map(|()| socket.until("ok|no"));
    assert_eq!(first, json!({"t": "ok", "id": roll["id"], "v": 5}));
    assert_eq!(repeat, first);
    assert!(late["why"] == "stale" && late["id"] == same_with_new_id["id"], "{late}");
    assert_eq!((socket.ping(), socket.steps.len()), (5, 1));
}

fn moves_made_at_once_are_all_answered_and_one_counts(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({}));
    let first = &players[server.turn(&players[0])];
    let state = server.state(first);
    let mut answers = thread::scope(|scope| {
        let tabs = [(); 6].map(|()| scope.spawn(|| server.send(first, next_move(&state))));
        tabs.map(|tab| tab.join().unwrap())
    });
    answers.sort_by_key(|answer| answer.status);
    assert_eq!(answers[0].ok()["v"], 5);
    answers[1..].iter().for_each(|answer| _ = answer.is_refused(409, "stale"));
    assert_eq!(server.state(first)["v"], 5);
}

fn a_change_of_seats_spoils_no_move(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    let start = json!({"t": "start", "id": token(), "at": server.state(&ann)["at"]});
    let players = [ann.clone(), ben, server.join(&ann, "Cat")];
    server.send(&ann, start).ok();

    let seat = server.turn(&ann);
    let roll = next_move(&server.state(&ann));
    server.send(&ann, json!({"t": "hand_over", "seat": (seat + 1) % 3})).ok();
    server.send(&players[seat], roll).ok();
}
