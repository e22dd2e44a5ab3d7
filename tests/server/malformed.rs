//! Messages that are wrong, too long or too many get a clear refusal, and harm nobody else.

use std::io::{Read, Write};

use serde_json::json;
use tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::harness::{Engine, Server, Socket};

on_both_engines!(
    a_malformed_message_is_refused_and_the_socket_goes_on,
    an_oversized_message_is_refused,
    a_flood_is_slowed_then_sent_away_and_harms_nobody_else,
    a_hello_of_another_version_is_told_so_for_good,
    a_socket_begins_with_one_hello,
);

fn a_malformed_message_is_refused_and_the_socket_goes_on(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, _] = server.lobby(json!({}));
    let mut socket = Socket::enter(&server, &ann);
    let (nested, long_id) =
        ("[".repeat(4000), json!({"t": "leave", "id": "x".repeat(129)}).to_string());
    let messages: [&[u8]; _] = [
        b"",
        b"\xff\xfe",
        b"null",
        b"[\"join\"]",
        b"{\"t\": \"join\"",
        br#"{"t": "leave"}"#,
        br#"{"t": "leave", "id": {}}"#,
        br#"{"t": "dance", "id": 7}"#,
        br#"{"t": "start", "id": 7}"#,
        br#"{"t": "start", "id": 7, "at": -1}"#,
        br#"{"t": "join", "id": 7, "name": 5}"#,
        br#"{"t": "remove", "id": 7, "seat": 99}"#,
        br#"{"t": "set", "id": 7, "size": 1e99}"#,
        br#"{"t": "add_bot", "id": 7, "level": "genius"}"#,
        br#"{"t": "plant", "id": 7, "at": 0, "square": [-1, 256]}"#,
        nested.as_bytes(),
        long_id.as_bytes(),
    ];
    for message in messages {
        let answer = server.request_as(&ann.token, &ann.path("/commands"), Some(message));
        answer.is_refused(400, "malformed");
        socket.write(Message::binary(message.to_vec()));
        let no = socket.until("ok|no");
        assert_eq!(no, answer.text.parse::<serde_json::Value>().unwrap());
        assert_eq!(no["id"] == 7, String::from_utf8_lossy(message).contains(r#""id": 7"#), "{no}");
    }
    server.request_as(&ann.another().token, "/api/rooms", Some(b"{")).is_refused(400, "malformed");
    server.get("/api/nothing").is_refused(404, "malformed");
    assert_eq!(socket.must(json!({"t": "start", "from_a_later_release": true})), 4);

    socket.write(Message::Frame(Frame::message(&b"\xff"[..], OpCode::Data(Data::Text), true)));
    socket.is_dismissed("malformed", false);
}

fn an_oversized_message_is_refused(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, _] = server.lobby(json!({}));
    let padded = |bytes: usize| {
        let command = json!({"t": "set", "id": bytes}).to_string();
        " ".repeat(bytes - command.len()) + &command
    };
    let post =
        |path: &str, bytes| server.request_as(&ann.token, path, Some(padded(bytes).as_bytes()));
    post(&ann.path("/commands"), 4096).ok();
    assert!(post(&ann.path("/commands"), 4097).is_refused(413, "too_large").contains("bytes"));
    post("/api/rooms", 4097).is_refused(413, "too_large");

    let mut socket = Socket::enter(&server, &ann);
    socket.write(padded(4097).into());
    assert_eq!(socket.until("ok|no")["why"], "too_large");
    assert_eq!(socket.ping(), 4);
    socket.write(padded(100_000).into());
    socket.is_dismissed("too_large", false);
}

fn a_flood_is_slowed_then_sent_away_and_harms_nobody_else(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    let [mut ann, mut flooder] = [&ann, &ben].map(|device| Socket::enter(&server, device));
    (0..1000).for_each(|_| flooder.say(&json!({"t": "ping"})));
    ann.must(json!({"t": "start"}));
    flooder.is_dismissed("slow_down", true);
    let answers: Vec<_> =
        flooder.heard.iter().filter(|it| it["t"] == "pong" || it["t"] == "no").collect();
    assert!(answers[..30].iter().all(|it| it["t"] == "pong"));
    assert!(answers.iter().filter(|it| it["why"] == "slow_down").count() >= 100);
    assert_eq!((ann.ping(), Socket::enter(&server, &ben).ping()), (4, 4));
}

fn a_hello_of_another_version_is_told_so_for_good(engine: Engine) {
    let server = Server::start(engine, "");
    let room = server.open(json!({})).room;
    for hello in [
        json!({"t": "hello", "protocol": 0, "room": room}),
        json!({"t": "hello", "protocol": 3, "room": {"in": "another shape"}}),
        json!({"t": "hello", "room": room}),
    ] {
        let mut socket = Socket::unannounced(&server);
        socket.say(&hello);
        socket.is_dismissed("old_client", false);
        assert_eq!(socket.heard.len(), 1);
    }
}

fn a_socket_begins_with_one_hello(engine: Engine) {
    let server = Server::start(engine, "");
    for first in [json!({"t": "ping"}), json!({"t": "hello", "protocol": 1}), json!("hello")] {
        let mut socket = Socket::unannounced(&server);
        socket.say(&first);
        socket.is_dismissed("malformed", false);
    }
    let host = server.open(json!({}));
    let mut watcher = Socket::watch(&server, &host.room);
    watcher.hello(&host.room, Some(&host.token));
    assert_eq!(watcher.until("no")["why"], "malformed");
    assert_eq!(watcher.command(json!({"t": "close"}))["why"], "not_allowed");
}

#[test]
fn a_connection_that_never_finishes_its_request_or_says_hello_is_closed() {
    let server = Server::start(Engine::Sqlite, "");
    let (mut stream, mut socket) = (Socket::connect(&server.address), Socket::unannounced(&server));
    stream.write_all(b"GET /healthz HTTP/1.1\r\n").unwrap();
    assert!(socket.is_dismissed("malformed", false).contains("hello"));
    stream.read_to_end(&mut Vec::new()).expect("it is closed");
}
