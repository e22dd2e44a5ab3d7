//! Opening a room and taking a seat.

use serde_json::json;

use crate::harness::{Device, Engine, FAST, Server, Socket, plain_seats, token};

on_both_engines!(
    opening_and_joining_can_be_repeated_and_happen_once,
    an_id_is_only_its_senders,
    a_name_is_no_claim_to_a_seat,
    names_stay_text,
    two_children_share_a_device,
    ten_seats_fill_a_room_and_a_latecomer_watches,
    asking_for_an_unknown_room_makes_none,
    a_code_has_six_letters_and_no_vowel,
);

fn opening_and_joining_can_be_repeated_and_happen_once(engine: Engine) {
    let server = Server::start(engine, "");
    let ann = server.open(json!({}));
    assert_eq!(server.try_to_open(&ann.token, json!({})).ok()["room"], ann.room);
    assert_eq!(server.database.count("rooms"), 1);

    let join = json!({"t": "join", "id": 1, "name": "Ann"});
    let answer = Socket::enter(&server, &ann).command(join.clone());
    assert_eq!(Socket::enter(&server, &ann).command(join.clone()), answer);
    assert_eq!(server.send(&ann, join).ok(), answer);
    server.send(&ann, json!({"t": "join", "name": "Ann"})).is_refused(409, "name_taken");
    assert_eq!(server.names(&ann), ["Ann"]);

    server.send(&ann, json!({"t": "leave"})).ok();
    server.send(&ann, json!({"t": "join", "name": "Ann"})).ok();
    assert_eq!(server.state(&ann)["you"], json!([0]));
}

fn an_id_is_only_its_senders(engine: Engine) {
    let server = Server::start(engine, "");
    let ann = server.open(json!({}));
    server.send(&ann, json!({"t": "join", "id": "1", "name": "Ann"})).ok();
    server.send(&ann.another(), json!({"t": "join", "id": "1", "name": "Ben"})).ok();
    assert_eq!(server.names(&ann), ["Ann", "Ben"]);
}

fn a_name_is_no_claim_to_a_seat(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.lobby(json!({}));
    let stranger = ann.another();
    let join = |name: &str| server.send(&stranger, json!({"t": "join", "name": name}));
    for name in ["Ben", " ben ", "Ben\u{200B}"] {
        join(name).is_refused(409, "name_taken");
    }
    for name in ["", " ", "\u{200B}"] {
        join(name).is_refused(422, "illegal");
        server.send(&ben, json!({"t": "edit", "seat": 1, "name": name})).is_refused(422, "illegal");
    }
    server.send(&stranger, json!({"t": "claim", "seat": 1})).is_refused(403, "not_allowed");

    server.send(&ben, json!({"t": "edit", "seat": 1, "name": "Benny"})).ok();
    join("Ben").ok();
    assert_eq!(
        [&ben, &stranger].map(|it| server.state(it)["you"].take()),
        [json!([1]), json!([2])]
    );
}

fn names_stay_text(engine: Engine) {
    let mut server = Server::start(engine, "");
    let host = server.open(json!({}));
    let names =
        ["<script>x()</script>", "'); DROP TABLE events;--", "\"\\u0000 $1 {x} %s", "小明 مريم 👩‍🌾"];
    names.iter().for_each(|name| _ = server.join(&host, name));
    for name in ["a\0b", "\x1b[31mRed", "two\nlines", "a\u{202E}b", &"x".repeat(25)] {
        let words =
            server.send(&host, json!({"t": "join", "name": name})).is_refused(422, "illegal");
        assert!(!words.contains(['\0', '\x1b', '\n', '\u{202E}']), "{words:?}");
    }
    server.send(&host, json!({"t": "start"})).ok();

    server.crash_and_restart("");
    assert_eq!(server.names(&host), names);
    for answer in ["", "/record"].map(|rest| server.get(&host.path(rest))) {
        assert_eq!(answer.header("content-type"), Some("application/json"));
        assert_eq!(answer.header("x-content-type-options"), Some("nosniff"));
    }
    let gardeners = server.get(&host.path("/record")).ok()["gardeners"].take();
    assert_eq!(gardeners, json!(names.map(|name| json!({"name": name}))));
}

fn two_children_share_a_device(engine: Engine) {
    let server = Server::start(engine, FAST);
    let tablet = server.open(json!({"real_dice": true}));
    for name in ["Ann", "Ben"] {
        server.send(&tablet, json!({"t": "join", "name": name, "face": "fox"})).ok();
    }
    let state = server.state(&tablet);
    assert_eq!(state["you"], json!([0, 1]));
    assert_eq!(
        plain_seats(&state["seats"]),
        json!([{"name": "Ann", "face": "fox"}, {"name": "Ben"}])
    );
    server.send(&tablet, json!({"t": "start"})).ok();
    assert_eq!(server.turn(&tablet), server.finish(&[tablet.clone(), tablet]));
}

fn ten_seats_fill_a_room_and_a_latecomer_watches(engine: Engine) {
    let server = Server::start(engine, "");
    let host = server.open(json!({"size": 16}));
    server.join(&host, "Child 0");
    server.send(&host, json!({"t": "start"})).is_refused(422, "illegal");
    (1..10).for_each(|child| _ = server.join(&host, &format!("Child {child}")));
    let (late, join) = (host.another(), json!({"t": "join", "name": "Late"}));
    server.send(&late, join.clone()).is_refused(409, "full");
    server.send(&host, json!({"t": "add_bot", "level": "easy"})).is_refused(409, "full");
    server.send(&host, json!({"t": "start"})).ok();
    server.send(&late, join).is_refused(409, "started");
    assert_eq!(Socket::enter(&server, &late).state["record"]["size"], 16);
}

fn asking_for_an_unknown_room_makes_none(engine: Engine) {
    let server = Server::start(engine, "--metrics");
    let lost = Device { room: "KTRWBX".to_owned(), token: token() };
    Socket::knock(&server, &lost).is_dismissed("no_room", false);
    server.send(&lost, json!({"t": "join", "id": 1, "name": "Ann"})).is_refused(404, "no_room");
    for path in ["KTRWBX", "KTRWBX/record", "nonsense", "%27%20OR%201=1"] {
        server.get(&format!("/api/rooms/{path}")).is_refused(404, "no_room");
    }
    server.request("/api/rooms", &[], Some(b"{}")).is_refused(401, "not_allowed");
    server.try_to_open(&lost.token, json!({"size": 17})).is_refused(422, "illegal");
    let mut tokenless = Socket::unannounced(&server);
    tokenless.say(&json!({"t": "hello", "protocol": 1, "open": {}}));
    tokenless.is_dismissed("not_allowed", false);
    assert_eq!((server.database.count("rooms"), server.metric("garden_rooms")), (0, 0));
}

fn a_code_has_six_letters_and_no_vowel(engine: Engine) {
    let server = Server::start(engine, "");
    for code in (0..10).map(|_| server.open(json!({})).room) {
        let is_consonant = |letter: char| letter.is_ascii_uppercase() && !"AEIOUY".contains(letter);
        assert!(code.len() == 6 && code.chars().all(is_consonant), "{code}");
    }
}
