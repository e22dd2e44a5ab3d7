//! How long a room lasts, in memory and in storage.

use serde_json::json;

use crate::harness::{Device, Engine, Server, Socket, wait_until};

on_both_engines!(
    an_empty_room_lasts_a_day_and_any_other_thirty_idle_days,
    a_room_expires_by_time_though_someone_is_connected,
    a_game_is_kept_with_everyone_away,
    a_refusal_changes_nothing,
);

const HOUR: u64 = 60 * 60 * 1000;

fn let_time_pass(server: &mut Server, hours: u64) {
    server.database.sql(&format!("UPDATE events SET expires = expires - {};", hours * HOUR));
    server.crash_and_restart("");
}

fn an_empty_room_lasts_a_day_and_any_other_thirty_idle_days(engine: Engine) {
    let mut server = Server::start(engine, "");
    let unjoined = server.open(json!({}));
    let (idle, played) = (server.game(json!({})), server.game(json!({})));
    let invited = server.lobby(json!({}));
    let statuses = |server: &Server| {
        [&unjoined, &invited[0], &idle[0], &played[0]]
            .map(|it: &Device| server.get(&it.path("")).status)
    };
    let_time_pass(&mut server, 23);
    assert_eq!(statuses(&server), [200, 200, 200, 200]);
    let_time_pass(&mut server, 29 * 24);
    assert_eq!(statuses(&server), [404, 200, 200, 200]);
    server.step(&played);
    let_time_pass(&mut server, 2);
    assert_eq!(statuses(&server), [404, 404, 404, 200]);
    wait_until("three are deleted", || server.database.count("rooms") == 1);
    assert_eq!(server.database.count("events"), 5);
}

fn a_room_expires_by_time_though_someone_is_connected(engine: Engine) {
    let mut server = Server::start(engine, "");
    let host = server.open(json!({}));
    // From its next change, it has three seconds to live.
    server.crash_and_restart("--pace 864000 --metrics");
    let mut socket = Socket::enter(&server, &host);
    socket.say(&json!({"t": "join", "id": 1, "name": "Ann"}));
    socket.is_dismissed("no_room", false);
    wait_until("it leaves memory", || server.metric("garden_rooms") == 0);
}

fn a_game_is_kept_with_everyone_away(engine: Engine) {
    let server = Server::start(engine, "--pace 600 --metrics");
    let players = server.game(json!({}));
    let enter = || players.each_ref().map(|device| Socket::enter(&server, device));
    let mut all = enter();
    (0..3).for_each(|_| assert!(Socket::step(&mut all)));
    let before = server.state(&players[0]);
    assert_eq!(server.metric("garden_rooms"), 1);
    drop(all);
    wait_until("it leaves memory", || server.metric("garden_rooms") == 0);

    let mut all = enter();
    assert_eq!(all[0].state, before);
    assert!(Socket::step(&mut all));
}

fn a_refusal_changes_nothing(engine: Engine) {
    let server = Server::start(engine, "");
    let [ann, ben] = server.game(json!({}));
    let stored = || server.database.sql("SELECT * FROM rooms; SELECT * FROM events ORDER BY v;");
    let (before, wrong) = (stored(), ann.another());
    let mut socket = Socket::enter(&server, &wrong);
    for kind in ["roll", "undo", "leave", "close"] {
        assert_eq!(socket.command(json!({"t": kind}))["t"], "no");
    }
    let garbled = Device { token: "not a token".to_owned(), ..wrong };
    Socket::knock(&server, &garbled).is_dismissed("malformed", false);
    server.send(&garbled, json!({"t": "roll"})).is_refused(401, "not_allowed");
    assert_eq!(stored(), before);
    assert_eq!(Socket::enter(&server, &ben).state["you"], json!([1]));
}
