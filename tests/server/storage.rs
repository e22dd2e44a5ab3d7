//! Databases that are old, newer, damaged, slow or out of reach.

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{
    Database, Device, Engine, FAST, Server, Socket, next_move, plain_seats, wait_until,
};

on_both_engines!(
    a_database_of_schema_1_opens_whole,
    a_lobby_and_games_of_schema_1_keep_their_people_and_play_on,
    a_database_from_a_later_release_is_refused_and_left_alone,
    a_damaged_log_closes_only_its_own_room,
    a_move_is_not_shown_until_it_is_stored_and_other_rooms_answer_meanwhile,
    a_room_with_a_full_log_can_only_be_closed,
);

const SCHEMA_1: &str = include_str!("../fixtures/rooms-1.sql");

fn a_database_of_schema_1_opens_whole(engine: Engine) {
    let database = Database::new(engine);
    database.sql(SCHEMA_1);
    let server = Server::on(&database, FAST);
    let device =
        |room: &str, digit: &str| Device { room: room.to_owned(), token: digit.repeat(32) };

    let finished = ["a", "b"].map(|digit| device("BCDFGH", digit));
    let state = server.state(&finished[0]);
    assert!(state["v"] == 15 && state["next"].is_null() && state["hosting"] == true, "{state}");
    assert_eq!(
        plain_seats(&state["seats"]),
        json!([{"name": "Ann", "face": "owl", "wins": 1}, {"name": "Ben"}])
    );
    assert_eq!(server.finish(&finished), 0);

    let under_way = ["c", "b"].map(|digit| device("KTRWBX", digit));
    let state = server.state(&under_way[1]);
    assert!(state["v"] == 22 && state["at"] == 20 && state["you"] == json!([1]), "{state}");
    assert_eq!(state["settings"], json!({"size": 4, "ponds": [[0, 3], [3, 0]], "real_dice": true}));
    let ben =
        json!({"name": "O'Ben", "fence": true, "head_start": 2, "stand_in": true, "open": true});
    let bot = json!({"name": "Hazel", "bot": "hard", "face": "nancy"});
    assert_eq!(plain_seats(&state["seats"]), json!([{"name": "Zoë"}, ben, bot]));
    let standing = server.replay(&state["record"].to_string());
    let gardens = ["---o/----/----/o---", "fffo/f---/----/o---", "f--o/----/----/o---"];
    assert_eq!((&standing["gardens"], &standing["turns"]), (&json!(gardens), &json!(7)));
    assert_eq!(server.send(&under_way[0], json!({"t": "undo", "id": "move-30"})).ok()["v"], 20);
    assert_eq!(server.send(&under_way[1], json!({"t": "roll", "id": 23})).ok()["v"], 10);
    server.finish(&under_way[..1]);

    assert!(server.get("/api/rooms/ZZZZZZ").is_refused(404, "no_room").contains("closed"));
}

fn a_lobby_and_games_of_schema_1_keep_their_people_and_play_on(engine: Engine) {
    let database = Database::new(engine);
    database.sql(include_str!("../fixtures/rooms-1-people.sql"));
    let mut server = Server::on(&database, FAST);
    let counted = "SELECT max(log_bytes) - sum(length(body)) FROM events GROUP BY room;";
    assert_eq!(database.sql(counted), "0\n0\n0");
    let device =
        |room: &str, digit: &str| Device { room: room.to_owned(), token: digit.repeat(32) };

    let lobby = ["a", "c"].map(|digit| device("LLLLLL", digit));
    let seats = server.state(&lobby[0])["seats"].take();
    let kit = json!({"name": "Kit", "face": "fox", "head_start": 1});
    assert_eq!(plain_seats(&seats), json!([{"name": "Ann"}, kit]));
    server.crash_and_restart(FAST);
    server
        .send(&lobby[1], json!({"t": "edit", "seat": 0, "who": seats[1]["who"], "name": "Cat"}))
        .ok();
    server.join(&lobby[0], "Kit");
    server.crash_and_restart(FAST);
    let now = server.state(&lobby[0])["seats"].take();
    assert!(now[0] == seats[0] && now[1]["who"] == seats[1]["who"] && now[1]["name"] == "Cat");
    assert_ne!(now[2]["who"], seats[1]["who"]);
    server.send(&lobby[0], json!({"t": "remove", "seat": 2})).ok();
    server.send(&lobby[0], json!({"t": "start"})).ok();
    server.finish(&lobby);

    let (host, new_phone) = (device("GGGGGG", "d"), device("GGGGGG", "1"));
    let covered =
        json!([{"name": "Dan"}, {"name": "Eve", "open": true}, {"name": "Fay", "stand_in": true}]);
    assert_eq!(plain_seats(&server.state(&host)["seats"]), covered);
    server.send(&new_phone, json!({"t": "claim", "seat": 1})).ok();
    server.finish(&[host, new_phone]);

    let sleeper = server.state(&device("RRRRRR", "b"));
    assert!(sleeper["record"].is_null() && sleeper["result"]["you"] == json!([1]), "{sleeper}");
    let winner = server.replay(&sleeper["result"]["record"].to_string())["winner"].as_u64();
    assert_eq!(sleeper["seats"][winner.unwrap() as usize]["wins"], 1);
}

fn a_database_from_a_later_release_is_refused_and_left_alone(engine: Engine) {
    let database = Server::start(engine, "").database.clone();
    database.sql("UPDATE schema_version SET version = 99;");
    let home = TempDir::new().unwrap();
    let serve = ["serve", "--listen", "127.0.0.1:0", "--database", &database.place()];
    let run = Server::program(&home).args(serve).output().unwrap();
    let errors = String::from_utf8(run.stderr).unwrap();
    assert!(run.status.code() == Some(1) && errors.contains("version 99"), "{errors}");
    assert_eq!(database.sql("SELECT version FROM schema_version;"), "99");
}

fn a_damaged_log_closes_only_its_own_room(engine: Engine) {
    let mut server = Server::start(engine, "");
    let planting_before_a_roll =
        r#"{"change":{"stepped":{"seat":0,"step":{"planted":[0,0]},"wins":false}}}"#;
    let damaged =
        [(5, "{"), (5, planting_before_a_roll), (6, r#"{"change":"undone"}"#)].map(|(v, body)| {
            let [ann, _] = server.game(json!({}));
            server.database.sql(&format!(
                "INSERT INTO events (room, v, body, expires)
             SELECT room, {v}, '{body}', expires FROM events JOIN rooms ON id = room
             WHERE code = '{}' AND v = 4;",
                ann.room
            ));
            ann
        });
    let sound = server.game(json!({}));
    server.crash_and_restart("");
    for ann in &damaged {
        assert!(server.get(&ann.path("")).is_refused(404, "no_room").contains("damaged"));
        Socket::knock(&server, ann).is_dismissed("no_room", false);
    }
    assert!(server.step(&sound));
}

fn a_move_is_not_shown_until_it_is_stored_and_other_rooms_answer_meanwhile(engine: Engine) {
    let server = Server::start(engine, "");
    let (players, elsewhere) = (server.game(json!({})), server.open(json!({})));
    let mut waiting = Socket::enter(&server, &players[server.turn(&players[0])]);
    server.database.while_locked(|| {
        waiting.say(&next_move(&waiting.state));
        assert_eq!(server.get("/healthz").status, 200);
        assert_eq!(Socket::enter(&server, &elsewhere).ping(), 1);
        assert!(waiting.is_silent());
    });
    assert_eq!(waiting.until("ok|no")["v"], 5);
    assert_eq!(waiting.steps.len(), 1);
}

fn a_room_with_a_full_log_can_only_be_closed(engine: Engine) {
    let server = Server::start(engine, "");
    let host = server.open(json!({}));
    server.database.sql(
        r#"WITH RECURSIVE later (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM later WHERE n < 49999)
           INSERT INTO events (room, v, body, expires)
           SELECT room, n, '{"change":"cleared"}', expires FROM events, later;"#,
    );
    server.join(&host, "Ann");
    server.send(&host, json!({"t": "join", "name": "Ben"})).is_refused(409, "full");
    server.send(&host, json!({"t": "close"})).ok();
}

#[test]
fn while_postgresql_is_away_nothing_is_acknowledged_and_afterwards_the_game_goes_on() {
    let server = Server::start(Engine::Postgres, FAST);
    let players = server.game(json!({}));
    let first = &players[server.turn(&players[0])];
    let (mut socket, mut watcher) =
        (Socket::enter(&server, first), Socket::watch(&server, &first.room));
    let roll = next_move(&socket.state);
    server.database.while_unreachable(|| {
        server.get("/healthz").is_refused(503, "unavailable");
        server.send(first, roll.clone()).is_refused(503, "unavailable");
        assert_eq!(socket.command(roll.clone())["why"], "unavailable");
        socket.is_dismissed("unavailable", true);
    });
    wait_until("storage answers", || server.get("/healthz").status == 200);
    assert_eq!(Socket::enter(&server, first).must(roll), 5);
    assert_eq!(watcher.until("step")["v"], 5);
}
