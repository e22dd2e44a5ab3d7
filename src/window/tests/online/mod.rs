//! Several windows in one room, through a real server and real sockets.

mod at_once;
mod family;
mod hosting;
mod little;
mod people;
mod waiting;

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    net::RoomLink,
    options::WantedGame,
    record::Record,
    rules::{Creature, Level, Setup},
    server::tests::TestServer,
    window::{
        art::Art,
        session::Visit,
        state::{Rooms, Speed},
        tests::player::{FRAME, Player, link, options, point},
    },
    words::{Language, Words, say},
};

/// In real time, for the server and the sockets.
const PATIENCE: Duration = Duration::from_secs(120);

impl Player {
    fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(began.elapsed() < PATIENCE, "still waiting at {}", self.sees());
            self.wait(FRAME);
            sleep(Duration::from_millis(1));
        }
    }

    fn presses_when_offered(&mut self, ids: &[&str]) {
        for id in ids {
            self.until(|player| player.offers(id) && player.sees()["ready"] == true);
            self.press(id);
            // A later command would wait behind this one while another window has the frames.
            self.until(|player| {
                let visit = player.app.world().get_resource::<Visit>();
                !visit.is_some_and(|it| it.is_connected() && it.is_waiting())
            });
        }
    }

    fn visit(&self) -> &Visit {
        self.app.world().resource()
    }

    fn link(&self) -> RoomLink {
        self.visit().link().unwrap()
    }

    fn is_at(&mut self, screen: &str) -> bool {
        self.sees()["screen"] == screen
    }

    fn hosting(server: &TestServer, folder: &TempDir) -> Self {
        let mut host = Self::at(folder, default());
        host.prefers().speed = Speed::Instant;
        host.presses(&["online", "open-room"]);
        host.answers(server.address.as_str());
        host.presses_when_offered(&["garden", "size-3", "close"]);
        host.sits_down("Mia");
        host
    }

    fn joining(link: RoomLink, folder: &TempDir) -> Self {
        let mut guest = Self::at(folder, WantedGame::Join(link).into());
        guest.prefers().speed = Speed::Instant;
        guest.until(|guest| guest.visit().presence().is_some());
        guest
    }

    fn sits_down(&mut self, name: &str) {
        self.presses_when_offered(&["join"]);
        self.answers(name);
        self.until(|player| player.offers("rename"));
        self.press("close");
    }

    /// Makes a move if one is awaited.
    fn takes_part(&mut self) {
        self.wait(2.0 * FRAME);
        let seen: Value = self.sees();
        match seen["awaiting"].as_str() {
            Some("roll") => self.press("roll"),
            Some(_) => self.click(point(&seen["places"][0]["at"])),
            None => sleep(Duration::from_millis(1)),
        }
    }
}

fn play_until(players: &mut [&mut Player], mut done: impl FnMut(&mut Player) -> bool) {
    let began = Instant::now();
    while !players.iter_mut().all(|player| done(player)) {
        assert!(began.elapsed() < PATIENCE, "still waiting at {}", players[0].sees());
        for player in players.iter_mut() {
            player.takes_part();
        }
    }
}

fn folders<const N: usize>() -> [TempDir; N] {
    [(); N].map(|()| TempDir::new().unwrap())
}

/// Mia hosts and Gran has joined, in a game that has just begun.
fn begun(server: &TestServer, [hers, grans]: &[TempDir; 2]) -> [Player; 2] {
    let mut mia = Player::hosting(server, hers);
    let mut gran = Player::joining(mia.link(), grans);
    gran.sits_down("Gran");
    mia.presses_when_offered(&["start"]);
    let mut both = [mia, gran];
    for player in both.iter_mut() {
        player.until(|player| player.is_at("Play"));
    }
    both
}

#[test]
fn a_family_plays_a_game_and_a_rematch_and_no_local_game_is_disturbed() {
    let (mut server, [hers, grans, tvs]) = (TestServer::at_pace(1), folders());
    let mut local = Player::at(&hers, options(Setup::of_people(3, 2, 7)));
    local.make_a_move();
    let unfinished = local.record();
    drop(local);

    let mut mia = Player::hosting(&server, &hers);
    mia.sits_down("Leo");
    let mut gran = Player::at(&grans, default());
    gran.prefers().speed = Speed::Instant;
    gran.presses(&["online", "code"]);
    gran.answers(&mia.link().room.to_string());
    assert!(gran.reads("whole link"));
    gran.presses(&["close", "code"]);
    gran.answers(&mia.link().to_string());
    gran.sits_down("<b>Gran");
    gran.presses_when_offered(&["seat-2", "face-owl"]);
    assert!(!gran.offers("face-ladybird"));
    gran.presses(&["close", "more"]);
    assert!(gran.reads("Fence: off") && !gran.offers("fence"));
    gran.press("close");
    mia.presses_when_offered(&["add-seat", "more", "seat-3", "fence", "close", "start"]);
    mia.until(|mia| mia.is_at("Play"));
    server.restart_hurried();
    let mut tv = Player::joining(mia.link(), &tvs);

    for game in 1..=2 {
        let everyone = &mut [&mut mia, &mut gran, &mut tv];
        play_until(everyone, |it| {
            it.is_at("Results")
                && it.visit().seats().iter().map(|seat| seat.wins).sum::<u32>() == game
        });
        assert!(mia.record() == gran.record() && gran.record() == tv.record());
        assert_eq!([&mia, &gran, &tv].map(|it| it.album().games().count() as u32), [game, game, 0]);
        if game == 1 {
            gran.presses_when_offered(&["more", "review"]);
            mia.presses_when_offered(&["start"]);
            gran.until(|gran| gran.visit().state().unwrap().progress.next.is_some());
            let is_grans_turn = |it: &mut Player| {
                it.visit().state().unwrap().progress.next.unwrap().seat.index() == 2
            };
            assert!(gran.is_at("Review") || is_grans_turn(&mut gran));
            play_until(&mut [&mut mia, &mut gran], |it| !it.is_at("Review"));
        }
    }
    assert!(mia.album().score_after(&mia.record()).is_none(), "a room keeps its own score");
    let setup = mia.record().setup();
    assert_eq!(
        (setup.roster[2].name.as_str(), setup.roster[2].face),
        ("<b>Gran", Some(Creature::Owl))
    );
    assert!(setup.has_twists());

    mia.presses_when_offered(&["more", "change"]);
    gran.presses_when_offered(&["leave-room", "leave"]);
    gran.until(|gran| gran.is_at("Home"));
    mia.until(|mia| mia.is_at("Lobby") && mia.visit().seats().len() == 3);
    mia.press("home");
    assert_eq!(mia.saved_games(), [unfinished]);
}

// Faults 1, 2 and 4 of a client: a move made offline, a reply that is lost, and a server that restarts.
#[test]
fn a_move_made_while_the_server_is_down_waits_unseen_and_is_played_once() {
    let (mut server, folders) = (TestServer::start(), folders());
    let mut both = begun(&server, &folders);
    let starter = both[0].stage().seat.index();
    server.crash();
    both[starter].until(|player| player.reads("Reconnecting"));
    both[starter].presses_when_offered(&["roll"]);
    both[starter].wait(2.0);
    assert!(both[starter].record().step_count() == 0 && !both[starter].offers("roll"));

    server.come_back();
    both.swap(0, starter);
    for player in &mut both {
        player.until(|player| player.record().step_count() == 1 && !player.visit().is_waiting());
        assert!(!player.reads("Reconnecting"));
    }
    play_until(&mut both.each_mut(), |player| player.is_at("Results"));
}

#[test]
fn only_your_own_planting_is_undone_and_only_until_the_next_roll() {
    let (server, folders) = (TestServer::start(), folders());
    let mut both = begun(&server, &folders);
    let planter = loop {
        if let Some(planter) = both.iter_mut().position(|player| player.offers("undo")) {
            break planter;
        }
        let steps = both[0].visit().state().unwrap().progress.v;
        let next = both[0].visit().state().unwrap().progress.next.unwrap().seat.index();
        both[next].until(|player| !player.sees()["awaiting"].is_null());
        both[next].takes_part();
        both.iter_mut()
            .for_each(|it| it.until(|it| it.visit().state().unwrap().progress.v > steps));
    };
    let (planted, other): (Record, usize) = (both[planter].record(), 1 - planter);
    assert!(!both[other].offers("undo"));
    both[planter].press("undo");
    for player in &mut both {
        player.until(|player| player.record() == planted.cut(planted.step_count() - 1));
    }
    both[planter].until(|player| player.sees()["awaiting"] == "place");
    assert!(!both[planter].offers("undo") && !both[planter].offers("redo"));
}

#[test]
fn a_seat_outlasts_an_absence_and_can_be_stood_in_for_or_handed_over() {
    let (server, [hers, grans, tablets]) = (TestServer::start(), folders());
    let folders = [hers, grans];
    let [mut mia, gran] = begun(&server, &folders);
    drop(gran);
    play_until(&mut [&mut mia], |mia| mia.reads("Gran is away"));
    let before = mia.record().turn_count();
    mia.presses_when_offered(&["absence-1", "stand-in"]);
    mia.until(|mia| mia.record().turn_count() > before);

    let mut gran = Player::at(&folders[1], default());
    gran.presses(&["online", "return-0"]);
    mia.until(|mia| !mia.visit().seats()[1].stand_in);
    gran.presses_when_offered(&["room", "react-heart"]);
    mia.until(|mia| mia.picture(Art::Reaction(1)).is_some());
    assert!(mia.hears().contains("Gran: Love it!"));

    drop(gran);
    let mut tablet = Player::joining(mia.link(), &tablets);
    assert!(!tablet.offers("claim-1"));
    mia.presses_when_offered(&["room", "absence-1", "hand-over"]);
    tablet.presses_when_offered(&["claim-1"]);
    play_until(&mut [&mut mia, &mut tablet], |player| player.is_at("Results"));
    assert_eq!(tablet.album().games().count(), 1);
}

#[test]
fn a_room_that_is_not_there_says_so_and_leaves_the_list() {
    let server = TestServer::start();
    let link = format!("{}?room=BCDFGH", server.address.as_str()).parse().unwrap();
    let mut player = Player::new(WantedGame::Join(link).into());
    player.until(|player| player.reads("no room with those letters"));
    player.press("close");
    assert!(player.is_at("Online") && !player.offers("return-0"));
}

#[test]
fn the_server_refuses_in_the_players_own_language() {
    let (server, russian) = (TestServer::start(), Words::of(Language::among(["ru"])));
    let mut player = Player::new(default());
    player.presses(&["language", "language-ru", "online", "code"]);
    player.answers(&format!("{}?room=BCDFGH", server.address.as_str()));
    player.until(|player| player.reads(&say!(russian, "no-such-room")));
}

#[test]
fn the_released_list_of_rooms_opens_whole() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("rooms.json"), include_str!("../rooms-format-1.json"))
        .unwrap();
    let player = Player::at(&folder, default());
    let mut rooms = player.app.world().resource::<Rooms>().clone();
    let link: RoomLink = "http://192.168.1.5:8080/?room=KTRWBX".parse().unwrap();
    assert_eq!(Vec::from_iter(rooms.links()), [&link]);
    rooms.note_missing(&link);
    assert_eq!(String::from(rooms.reserve(&link, [0; 16].into())), "9f".repeat(16));
}
