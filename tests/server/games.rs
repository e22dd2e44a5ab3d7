//! Whole games, as a script and as the game's own clients play them.

use serde_json::{Value, json};

use crate::harness::{Device, Engine, FAST, RABBIT, Server, Socket, steps_of, token, wait_until};

on_both_engines!(
    a_script_plays_a_game_and_a_rematch_by_http_alone,
    sockets_play_with_bots_and_a_watcher_sees_every_step,
    a_game_has_the_ponds_fence_and_head_start_that_the_host_chose,
    real_dice_are_entered_and_the_server_picks_what_the_rabbit_eats,
    rooms_with_ponds_of_their_own_solve_each_garden_once,
    a_reaction_is_seen_by_all_and_is_not_stored,
);

fn a_script_plays_a_game_and_a_rematch_by_http_alone(engine: Engine) {
    let server = Server::start(engine, FAST);
    let players = server.lobby(json!({"size": 4}));
    let ann = &players[0];
    server.send(ann, json!({"t": "add_bot", "level": "hard"})).ok();
    let lobby = server.state(ann);
    assert!(lobby["record"].is_null() && lobby["next"].is_null() && lobby["v"] == 4, "{lobby}");
    server.get(&ann.path("/record")).is_refused(422, "illegal");

    let mut wins = [0; 3];
    for _ in 0..2 {
        server.send(ann, json!({"t": "start"})).ok();
        assert_eq!(server.state(ann)["record"]["size"], 4);
        wins[server.finish(&players)] += 1;
        server.send(ann, json!({"t": "roll"})).is_refused(422, "illegal");
    }
    server.send(ann, json!({"t": "lobby"})).ok();
    let lobby = server.state(ann);
    assert_eq!([0, 1, 2].map(|seat| lobby["seats"][seat]["wins"].as_u64().unwrap_or(0)), wins);
    assert!(lobby["record"].is_null());
    server.join(ann, "Cat");
}

fn sockets_play_with_bots_and_a_watcher_sees_every_step(engine: Engine) {
    let server = Server::start(engine, FAST);
    let (mut ann, token) = (Socket::unannounced(&server), token());
    ann.say(&json!({"t": "hello", "protocol": 1, "open": {"size": 3}, "token": token}));
    let ann = ann.admitted();
    let host = Device { room: ann.state["room"].as_str().unwrap().to_owned(), token };
    let ben = Socket::enter(&server, &host.another());
    let mut all = [ann, ben, Socket::watch(&server, &host.room.to_lowercase())];
    all[0].must(json!({"t": "join", "name": "Ann", "face": "owl"}));
    all[1].must(json!({"t": "join", "name": "Ben"}));
    for level in ["easy", "medium", "hard"] {
        all[0].must(json!({"t": "add_bot", "level": level}));
    }

    let mut wins = [0; 5];
    for _ in 0..2 {
        all[0].must(json!({"t": "start"}));
        while Socket::step(&mut all) {}
        let record = server.get(&host.path("/record"));
        let winner = server.replay(&record.text)["winner"].as_u64().unwrap() as usize;
        wins[winner] += 1;
        for socket in &mut all {
            assert_eq!(socket.steps, steps_of(&record.ok()));
            socket.wait_for(|it| it.state["seats"][winner]["wins"] == wins[winner]);
        }
    }
    assert_eq!(all.each_ref().map(|it| &it.state["you"]), [&json!([0]), &json!([1]), &json!([])]);
    assert_eq!(all[2].state["record"]["gardeners"][0], json!({"name": "Ann", "face": "owl"}));
    assert!(all[2].here["seats"] == json!([0, 1]) && all[2].here["watching"] == 1);
}

fn a_game_has_the_ponds_fence_and_head_start_that_the_host_chose(engine: Engine) {
    let server = Server::start(engine, FAST);
    let players = server.lobby(json!({}));
    let (ann, ponds) = (&players[0], json!([[0, 3], [3, 0]]));
    server.send(ann, json!({"t": "set", "size": 4, "ponds": [[4, 4]]})).is_refused(422, "illegal");
    server.send(ann, json!({"t": "set", "size": 4, "ponds": ponds})).ok();
    server.send(ann, json!({"t": "edit", "seat": 1, "fence": true, "head_start": 2})).ok();
    server.send(ann, json!({"t": "start"})).ok();
    server.finish(&players);

    let record = &server.state(ann)["record"];
    assert_eq!((&record["format"], &record["ponds"]), (&json!(2), &ponds));
    assert_eq!(record["gardeners"][0], json!({"name": "Ann"}));
    let ben = &record["gardeners"][1];
    assert!(ben["fence"] == true && ben["head_start"].is_object(), "{ben}");
}

fn real_dice_are_entered_and_the_server_picks_what_the_rabbit_eats(engine: Engine) {
    let server = Server::start(engine, "");
    let players = server.game(json!({"real_dice": true}));
    let first = &players[server.turn(&players[0])];
    server.send(first, json!({"t": "roll"})).is_refused(400, "malformed");
    server.send(first, json!({"t": "roll", "dice": [0, 7]})).is_refused(400, "malformed");
    (0..4).for_each(|_| assert!(server.step(&players)));
    server.send(first, json!({"t": "roll", "dice": RABBIT, "eaten": [2, 2]})).ok();
    let turns = &server.state(first)["record"]["turns"];
    assert_eq!(turns[2], json!({"dice": RABBIT, "eaten": turns[0]["planted"][0]}));
}

fn rooms_with_ponds_of_their_own_solve_each_garden_once(engine: Engine) {
    let server = Server::start(engine, "--pace 200 --metrics");
    let hosts =
        [0, 1, 2, 3, 5, 6].map(|square| server.open(json!({"ponds": [[square / 3, square % 3]]})));
    for host in &hosts {
        for _ in 0..2 {
            server.send(host, json!({"t": "add_bot", "level": "hard"})).ok();
        }
        server.send(host, json!({"t": "edit", "seat": 0, "head_start": 1})).ok();
        server.send(host, json!({"t": "start"})).ok();
    }
    for host in &hosts {
        wait_until("a bot has won", || server.state(host)["next"].is_null());
    }
    assert_eq!(server.metric("garden_solves_total"), 6);
}

fn a_reaction_is_seen_by_all_and_is_not_stored(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    let mut all = [&ann.another(), &ben].map(|device| Socket::enter(&server, device));
    let react = |picture: &str| -> Value { json!({"t": "react", "picture": picture}) };
    all[0].say(&react("wave"));
    assert_eq!(all[0].until("no")["why"], "not_allowed");
    all[1].say(&react("any words at all"));
    assert_eq!(all[1].until("no")["why"], "malformed");
    all[1].say(&react("heart"));
    for socket in &mut all {
        assert_eq!(
            socket.until("reaction"),
            json!({"t": "reaction", "seat": 1, "picture": "heart"})
        );
        assert_eq!(socket.ping(), 3);
    }
}
