//! Two servers on one PostgreSQL, with no sticky routing.

use std::thread;

use serde_json::json;

use crate::harness::{Database, Engine, FAST, Server, Socket, next_move, steps_of};

/// Started together, as both make the tables.
fn two_servers(options: &str) -> [Server; 2] {
    let database = Database::new(Engine::Postgres);
    thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| Server::on(&database, options)))
            .map(|it| it.join().unwrap())
    })
}

#[test]
fn a_game_split_between_two_servers_goes_on_when_one_is_killed() {
    let [mut one, other] = two_servers(FAST);
    let players = one.lobby(json!({"size": 5}));
    other.send(&players[0], json!({"t": "add_bot", "level": "easy"})).ok();
    let mut all = [Socket::enter(&one, &players[0]), Socket::enter(&other, &players[1])];
    all[0].must(json!({"t": "start"}));
    (0..12).for_each(|_| assert!(Socket::step(&mut all)));

    one.kill();
    while all[0].read().is_some() {}
    let seen = all[0].steps.clone();
    all[1].wait_for(|it| it.here["seats"] == json!([1]));
    all[0] = Socket::enter(&other, &players[0]);
    while Socket::step(&mut all) {}
    other.finish(&players);
    let steps = steps_of(&other.state(&players[0])["record"]);
    assert!(steps.starts_with(&seen) && all.iter().all(|socket| socket.steps == steps));
}

#[test]
fn a_script_may_send_each_request_to_either_server() {
    let servers = two_servers(FAST);
    let players = servers[0].game(json!({}));
    for [one, other] in
        [[0, 1], [1, 0], [1, 0]].map(|pair| pair.map(|it| &servers[it])).iter().cycle()
    {
        let state = one.state(&players[0]);
        let Some(seat) = state["next"]["seat"].as_u64() else { break };
        let (player, command) = (&players[seat as usize], next_move(&state));
        assert_eq!(other.send(player, command.clone()).ok(), one.send(player, command).ok());
    }
    assert_eq!(servers[0].finish(&players), servers[1].finish(&players));
}

#[test]
fn of_two_moves_made_at_once_on_two_servers_one_counts() {
    let servers = two_servers(FAST);
    let tablet = servers[0].open(json!({"size": 8}));
    for name in ["Ann", "Ben"] {
        servers[0].send(&tablet, json!({"t": "join", "name": name})).ok();
    }
    servers[0].send(&tablet, json!({"t": "start"})).ok();
    let mut tabs = servers.each_ref().map(|server| Socket::enter(server, &tablet));
    for v in 5..25 {
        tabs.iter_mut().for_each(|tab| tab.say(&next_move(&tab.state)));
        let mut answers = tabs.each_mut().map(|tab| tab.until("ok|no"));
        answers.sort_by_key(|answer| answer["t"] == "no");
        assert!(answers[0]["v"] == v && answers[1]["why"] == "stale", "{answers:?}");
        assert_eq!((tabs[1].v(), &tabs[0].steps), (v, &tabs[1].steps));
    }
}

#[test]
fn presence_reactions_and_closing_reach_the_other_server() {
    let [one, other] = two_servers("");
    let [ann, ben] = one.lobby(json!({}));
    let (mut ann, mut ben) = (Socket::enter(&one, &ann), Socket::enter(&other, &ben));
    for socket in [&mut ann, &mut ben] {
        socket.wait_for(|it| it.here["seats"] == json!([0, 1]));
    }
    assert_eq!(ann.command(json!({"t": "hand_over", "seat": 1}))["why"], "not_allowed");
    ben.say(&json!({"t": "react", "picture": "clap"}));
    assert_eq!(ann.until("reaction")["seat"], 1);
    ann.say(&json!({"t": "close", "id": 1}));
    ben.is_dismissed("no_room", false);
}
