//! Rounds that are played at once, and coming back to a long game.

use serde_json::{Value, json};

use crate::harness::{Answer, Device, Engine, FAST, Server, Socket, token, wait_until};

on_both_engines!(
    seats_move_and_undo_without_touching_each_other_through_a_kill,
    the_earlier_seat_wins_a_tie,
    computers_never_hold_a_round_up,
    giving_up_is_stale_only_when_everybody_has_moved,
    a_long_game_comes_back_from_its_checkpoint_or_without_it,
);

const FLOWER: [u8; 2] = [3, 4];

fn awaited(state: &Value) -> Vec<usize> {
    let seat = |next: &Value| next["seat"].as_u64().unwrap() as usize;
    state["awaited"].as_array().unwrap().iter().map(seat).collect()
}

/// Against that seat's own `at` in `state`.
fn send(server: &Server, by: &Device, seat: usize, state: &Value, mut command: Value) -> Answer {
    (command["id"], command["seat"]) = (token().into(), seat.into());
    command["at"] = state["seats_at"][seat].clone();
    server.send(by, command)
}

fn plant_a_flower(server: &Server, players: &[Device], seat: usize) {
    let by = &players[seat];
    send(server, by, seat, &server.state(by), json!({"t": "roll", "dice": FLOWER})).ok();
    let state = server.state(by);
    let next = state["awaited"].as_array().unwrap().iter().find(|it| it["seat"] == seat).unwrap();
    send(server, by, seat, &state, json!({"t": "plant", "square": next["first_fit"]})).ok();
}

fn seats_move_and_undo_without_touching_each_other_through_a_kill(engine: Engine) {
    let mut server = Server::start(engine, "");
    server.try_to_open(&token(), json!({"at_once": true, "team": 3})).is_refused(422, "illegal");
    let players = server.game(json!({"at_once": true, "real_dice": true}));
    Socket::knock(&server, &players[0]).is_dismissed("old_client", false);
    let opening = server.state(&players[0]);
    let [first, second] = awaited(&opening)[..] else { panic!("{opening}") };
    let roll = json!({"t": "roll", "dice": FLOWER});

    plant_a_flower(&server, &players, second);
    let state = server.state(&players[0]);
    assert_eq!((awaited(&state), &state["record"]["turns"]), (vec![first], &json!([])));
    send(&server, &players[second], second, &state, roll.clone()).is_refused(409, "not_your_turn");
    send(&server, &players[second], first, &state, roll.clone()).is_refused(409, "not_your_turn");
    send(&server, &players[first], first, &opening, roll.clone()).ok();
    send(&server, &players[first], first, &opening, roll).is_refused(409, "stale");

    let before = server.state(&players[0]);
    server.crash_and_restart("");
    let after = server.state(&players[0]);
    for field in ["v", "awaited", "ahead", "seats_at", "record"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    send(&server, &players[second], second, &before, json!({"t": "undo"})).ok();
    for (seat, square) in [(second, [2, 2]), (first, [1, 1])] {
        let state = if seat == first { before.clone() } else { server.state(&players[0]) };
        send(&server, &players[seat], seat, &state, json!({"t": "plant", "square": square})).ok();
    }
    let turns =
        json!([{"dice": FLOWER, "planted": [[1, 1]]}, {"dice": FLOWER, "planted": [[2, 2]]}]);
    assert_eq!(server.state(&players[0])["record"]["turns"], turns);
}

fn the_earlier_seat_wins_a_tie(engine: Engine) {
    let server = Server::start(engine, FAST);
    let players = server.game(json!({"at_once": true, "real_dice": true}));
    let [first, second] = awaited(&server.state(&players[0]))[..] else { panic!() };
    let mut give_up = json!({"t": "give_up", "id": token()});
    for seat in [second, first].repeat(9) {
        give_up["at"] = server.state(&players[0])["at"].clone();
        plant_a_flower(&server, &players, seat);
    }
    server.send(&players[0], give_up).is_refused(409, "stale");
    assert_eq!(server.finish(&players), first);
    let state = server.state(&players[0]);
    assert!(state["also_filled"] == json!([second]) && state["seats"][second]["wins"].is_null());
}

fn computers_never_hold_a_round_up(engine: Engine) {
    let server = Server::start(engine, "");
    let ann = server.open(json!({"at_once": true, "size": 5}));
    server.send(&ann, json!({"t": "join", "name": "Ann"})).ok();
    for level in ["easy", "medium", "hard"] {
        server.send(&ann, json!({"t": "add_bot", "level": level})).ok();
    }
    server.send(&ann, json!({"t": "start"})).ok();
    wait_until("the computers have had their turns", || awaited(&server.state(&ann)) == [0]);
    assert_eq!(server.state(&ann)["seats_at"][0], 6);
}

fn giving_up_is_stale_only_when_everybody_has_moved(engine: Engine) {
    let server = Server::start(engine, FAST);
    let players = server.game(json!({"at_once": true, "real_dice": true}));
    let give_up = |seen: &Value| {
        server.send(&players[0], json!({"t": "give_up", "id": token(), "at": seen["at"]}))
    };
    let opening = server.state(&players[0]);
    plant_a_flower(&server, &players, 0);
    let halfway = server.state(&players[0]);
    plant_a_flower(&server, &players, 1);
    give_up(&opening).is_refused(409, "stale");
    give_up(&halfway).ok();

    server.send(&players[0], json!({"t": "start"})).ok();
    give_up(&halfway).is_refused(409, "stale");
}

fn a_long_game_comes_back_from_its_checkpoint_or_without_it(engine: Engine) {
    let mut server = Server::start(engine, FAST);
    let players = server.game(json!({"size": 12, "real_dice": true}));
    for _ in 0..110 {
        server.step(&players);
    }
    wait_until("there is a checkpoint", || {
        server.database.count("rooms WHERE checkpoint <> ''") == 1
    });
    let before = server.state(&players[0]);
    let early = "UPDATE events SET body = 'x' || body WHERE v = 10;";
    let mended = "UPDATE events SET body = substr(body, 2) WHERE v = 10; UPDATE rooms SET checkpoint = '[1';";
    for statements in [early, mended] {
        server.kill();
        server.database.sql(statements);
        server.crash_and_restart(FAST);
        let after = server.state(&players[0]);
        for field in ["v", "next", "record", "seats"] {
            assert_eq!(after[field], before[field], "{field} after {statements}");
        }
    }
}
