//! Play with phones: a real server inside the window.

use std::net::{SocketAddr, TcpListener};

use super::*;
use crate::{
    storage::{Folder, Writing},
    window::{
        platform::desktop::hosting::Host,
        session::{HostingNews, Servers},
    },
};

/// Another program's, on an address that no other kind of test uses.
pub(super) fn busy_port() -> TcpListener {
    TcpListener::bind("127.0.0.3:0").unwrap()
}

impl Player {
    /// `site` is any folder.
    pub(super) fn able_to_host(folder: &TempDir, site: &TempDir, first: SocketAddr) -> Self {
        let data = Folder::at(folder.path().into());
        let host = Host::new(data.clone(), Some(site.path().into()), first.into());
        let mut player = Self::with(host, data, Writing::Here, default());
        player.prefers().speed = Speed::Instant;
        player
    }

    pub(super) fn hosts(&mut self) -> RoomLink {
        self.presses(&["online", "host"]);
        self.until(|player| player.visit().presence().is_some());
        self.visit().invitation().unwrap()
    }
}

#[test]
fn two_presses_host_a_game_beside_a_busy_port_and_it_is_there_next_time() {
    let (busy, [hers, grans, site]) = (busy_port(), folders());
    let taken = busy.local_addr().unwrap();
    let mut mia = Player::able_to_host(&hers, &site, taken);
    let link = mia.hosts();
    assert!(link.server.name() == "127.0.0.3" && link.server.host() != taken.to_string());
    assert!(mia.reads("This Wi-Fi only") && !mia.reads("No phone yet"));
    mia.app.world_mut().write_message(HostingNews::PhonesAreDue);
    mia.until(|mia| mia.reads("No phone yet") && mia.hears().contains("firewall"));

    let mut gran = Player::joining(link.clone(), &grans);
    mia.until(|mia| !mia.reads("No phone yet"));
    gran.sits_down("Gran");
    mia.until(|mia| mia.reads("Gran"));
    mia.sits_down("Mia");
    mia.presses_when_offered(&["garden", "size-3", "close", "start"]);
    play_until(&mut [&mut mia, &mut gran], |it| it.is_at("Play") && it.record().turn_count() >= 2);

    drop(mia);
    gran.until(|gran| gran.reads("Reconnecting"));
    let mut mia = Player::able_to_host(&hers, &site, taken);
    mia.presses(&["online", "return-0"]);
    play_until(&mut [&mut mia, &mut gran], |it| it.is_at("Results"));
    assert_eq!((mia.visit().invitation(), mia.record()), (Some(link), gran.record()));
}

#[test]
fn a_tunnels_address_goes_into_the_link_and_can_be_taken_out() {
    let (busy, [hers, site]) = (busy_port(), folders());
    let mut mia = Player::able_to_host(&hers, &site, busy.local_addr().unwrap());
    let local = mia.hosts();
    mia.presses(&["far-away", "tunnel"]);
    mia.answers("192.168.1.5:8080");
    assert!(mia.reads("works only on this Wi-Fi"));
    mia.presses(&["close", "tunnel"]);
    mia.answers(" Four-Words.example.org/ ");
    let public = format!("https://four-words.example.org/?room={}", local.room);
    mia.until(|mia| mia.visit().invitation() == public.parse().ok());
    assert!(mia.reads("Join in!") && !mia.reads("This Wi-Fi only"));

    mia.presses_when_offered(&["far-away", "tunnel"]);
    mia.answers(" ");
    mia.until(|mia| mia.visit().invitation().as_ref() == Some(&local));
}

#[test]
fn a_second_window_says_why_it_cannot_host() {
    let (busy, [hers, site]) = (busy_port(), folders());
    let [mut first, mut second] =
        [(); 2].map(|()| Player::able_to_host(&hers, &site, busy.local_addr().unwrap()));
    first.hosts();
    second.presses(&["online", "host"]);
    second.until(|second| second.reads("another copy of the game is hosting"));
    second.press("close");
    assert!(second.is_at("Online"));

    drop(first);
    second.press("host");
    second.until(|second| second.reads("This Wi-Fi only"));
}

#[test]
fn a_builds_default_server_opens_a_room_with_no_question() {
    let (server, mut player) = (TestServer::start(), Player::new(default()));
    player.app.world_mut().resource_mut::<Servers>().default = Some(server.address.clone());
    player.presses(&["online", "open-room"]);
    player.until(|player| player.offers("join"));
    assert_eq!(player.link().server, server.address);
}
