//! How much one room or one address may have. Each refusal names its limit.

use std::io::Read;

use serde_json::json;

use crate::harness::{Device, Engine, Server, Socket, token, wait_until};

on_both_engines!(
    a_room_takes_fifty_watchers_and_still_lets_its_players_in,
    a_class_opens_a_room_each_and_then_has_to_slow_down,
    a_guesser_learns_nothing_and_a_known_token_still_gets_in,
);

/// Both ends of hundreds of sockets are open at once.
fn allow_many_files() {
    rlimit::increase_nofile_limit(4096).unwrap();
}

fn a_room_takes_fifty_watchers_and_still_lets_its_players_in(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    let mut watchers: Vec<_> = (0..50).map(|_| Socket::watch(&server, &ann.room)).collect();
    let words = Socket::knock(&server, &ann.another()).is_dismissed("full", false);
    assert!(words.contains("watchers"), "{words}");
    let mut ben = Socket::enter(&server, &ben);
    watchers.pop();
    ben.wait_for(|it| it.here["watching"] == 49);
    Socket::watch(&server, &ann.room);
}

fn a_class_opens_a_room_each_and_then_has_to_slow_down(engine: Engine) {
    let server = Server::start(engine, "");
    let hosts = [(); 40].map(|()| server.open(json!({})));
    let mut more = (0..10).map(|_| server.try_to_open(&token(), json!({})));
    let refusal = more.find(|answer| answer.status != 200).unwrap();
    assert!(refusal.is_refused(429, "slow_down").contains("rooms"));
    assert_eq!(server.try_to_open(&hosts[0].token, json!({})).ok()["room"], hosts[0].room);
}

fn a_guesser_learns_nothing_and_a_known_token_still_gets_in(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    let guess = || server.get("/api/rooms/KTRWBX");
    // A class in which everyone mistypes three times is not barred.
    for _ in 0..100 {
        guess().is_refused(404, "no_room");
    }
    server.get(&ann.path("")).ok();
    let refusal = (0..30).map(|_| guess()).find(|answer| answer.status != 404).unwrap();
    assert!(refusal.is_refused(429, "slow_down").contains("wrong letters"));

    assert_eq!(server.get(&ann.path("")).text, refusal.text);
    Socket::knock(&server, &ann.another()).is_dismissed("slow_down", false);
    assert_eq!(Socket::enter(&server, &ben).state["you"], json!([1]));
}

/// Forty in each of five rooms.
fn two_hundred_sockets(server: &Server, mut after_a_room: impl FnMut()) -> (Device, Vec<Socket>) {
    allow_many_files();
    let hosts = [(); 5].map(|()| server.open(json!({})));
    let mut sockets = Vec::new();
    for host in &hosts {
        sockets.extend((0..40).map(|_| Socket::enter(server, &host.another())));
        after_a_room();
    }
    (hosts[0].clone(), sockets)
}

#[test]
fn a_whole_household_gets_in_by_one_address_and_the_limit_is_named() {
    let server = Server::start(Engine::Sqlite, "--metrics");
    let (host, mut sockets) = two_hundred_sockets(&server, || {});
    let words = Socket::knock(&server, &host.another()).is_dismissed("slow_down", false);
    assert!(words.contains("devices"), "{words}");
    let known = Socket::enter(&server, &host);
    assert_eq!(known.state["hosting"], true);
    sockets.pop();
    wait_until("one has gone", || server.metric("garden_sockets") == 200);
    Socket::watch(&server, &host.room);
}

#[test]
fn a_socket_takes_far_less_memory_than_a_default_buffer() {
    let server = Server::start(Engine::Sqlite, "");
    let mut kilobytes = Vec::new();
    let _open = two_hundred_sockets(&server, || kilobytes.push(server.kilobytes_in_use()));
    let each = kilobytes[4].saturating_sub(kilobytes[0]) / 160;
    assert!(each < 64, "{each} KB a socket, where a default read buffer has 128");
}

#[test]
fn an_address_with_too_many_connections_is_told_so() {
    allow_many_files();
    let server = Server::start(Engine::Sqlite, "");
    let held: Vec<_> = (0..600).map(|_| Socket::connect(&server.address)).collect();
    let mut answer = String::new();
    Socket::connect(&server.address).read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("devices"), "{answer}");
    drop(held);
}
