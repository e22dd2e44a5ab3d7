//! One album on several devices, through a real server.

use std::sync::{Arc, atomic::Ordering};

use super::{hosting::busy_port, *};
use crate::{
    album::{
        Album,
        tests::{game_of, today},
    },
    net::FamilyLink,
    server::qr_rows,
    storage::Folder,
    window::{
        session::{Arrived, BrowserStorage, CopyStatus, FamilyCopy, Servers, SyncAlbum},
        state::Family,
        tests::poor_stores::{Condition, Disk},
    },
};

impl Player {
    fn earns(&mut self, names: &[&str], seeds: std::ops::Range<u32>) {
        let mut album = Album::default();
        for (game, told) in seeds.map(|seed| game_of(names, seed)) {
            album.add(&game, &told, today());
        }
        self.opens(&album.to_json());
        self.presses_when_offered(&["close"]);
    }

    fn family_link(&mut self) -> FamilyLink {
        let link = |player: &mut Self| match &player.app.world().resource::<FamilyCopy>().status {
            CopyStatus::InStep { link, .. } => link.parse().ok(),
            _ => None,
        };
        self.until(|player| link(player).is_some());
        link(self).unwrap()
    }

    fn keeps_a_copy_on(&mut self, server: &TestServer) -> FamilyLink {
        self.app.world_mut().resource_mut::<Servers>().default = Some(server.address.clone());
        self.presses(&["album", "more", "family", "family-keep"]);
        self.family_link()
    }

    /// As a browser on that server's page does.
    fn scans(&mut self, link: &FamilyLink) {
        self.app.world_mut().resource_mut::<Servers>().page = Some(link.server.clone());
        self.app.world_mut().write_message(Arrived(link.fragment()));
        self.wait(0.2);
    }

    fn catches_up(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        self.until(|player| {
            player.app.world_mut().write_message(SyncAlbum);
            player.wait(0.5);
            sleep(Duration::from_millis(300));
            done(player)
        });
    }

    fn names_in_album(&self) -> Vec<String> {
        self.album().members().iter().map(|it| it.name().to_string()).collect()
    }
}

#[test]
fn the_hosting_computer_shares_its_album_with_the_family_and_not_with_a_guest() {
    let (busy, [hers, site, dads, guests, wiped]) = (busy_port(), folders());
    let mut computer = Player::able_to_host(&hers, &site, busy.local_addr().unwrap());
    computer.earns(&["Mia", "Leo"], 0..2);
    let room = computer.hosts();
    let link = computer.family_link();
    computer.wait(0.2);
    assert_eq!(computer.visit().family_qr, Some(qr_rows(&format!("{room}#{}", link.fragment()))));

    let [mut dad, mut guest] = [&dads, &guests].map(|it| Player::joining(room.clone(), it));
    dad.earns(&["Dad", "Mia"], 2..3);
    guest.earns(&["Zoe", "Mia"], 3..4);
    guest.scans(&link);
    assert!(guest.reads("One of the family?") && guest.visit().family_qr.is_none());
    guest.press("family-decline");
    guest.scans(&link);
    assert!(!guest.reads("One of the family?"));
    dad.scans(&link);
    dad.press("family-accept");
    dad.until(|dad| dad.album().games().count() == 3);
    dad.wait(0.2);
    computer.catches_up(|computer| computer.album().games().count() == 3);
    assert_eq!(computer.names_in_album(), ["Dad", "Leo", "Mia"]);
    assert_eq!(guest.names_in_album(), ["Mia", "Zoe"]);

    let mut phone = Player::at(&wiped, default());
    phone.scans(&link);
    phone.press("family-accept");
    phone.until(|phone| phone.album() == computer.album());
}

#[test]
fn what_is_earned_offline_is_merged_and_a_new_key_or_a_deletion_shuts_others_out() {
    let (mut server, [hers, his]) = (TestServer::start(), folders());
    let mut mum = Player::at(&hers, default());
    mum.earns(&["Mia", "Leo"], 0..1);
    let first = mum.keeps_a_copy_on(&server);

    let mut dad = Player::at(&his, default());
    dad.presses(&["album", "more", "family", "family-link"]);
    dad.answers(server.address.as_str());
    assert!(dad.reads("#album="));
    dad.presses(&["close", "family-link"]);
    dad.answers(&format!("Ours: {first}."));
    dad.presses_when_offered(&["family-accept"]);
    dad.catches_up(|dad| dad.album().games().count() == 1);
    server.crash();
    dad.earns(&["Dad", "Mia"], 1..2);
    dad.presses(&["more", "family"]);
    dad.until(|dad| dad.reads("will catch up later"));
    drop(dad);
    server.come_back();
    let mut dad = Player::at(&his, default());
    mum.catches_up(|mum| {
        dad.wait(0.2);
        mum.album().games().count() == 2
    });

    mum.presses_when_offered(&["change-key", "family-change-key"]);
    let second = mum.family_link();
    assert_ne!(second.key, first.key);
    dad.catches_up(|dad| dad.reads("has a new key"));
    dad.press("close");
    dad.scans(&second);
    dad.press("family-accept");
    assert_eq!(dad.family_link(), second);

    mum.presses_when_offered(&["delete-copy", "family-delete"]);
    mum.until(|mum| mum.offers("family-keep"));
    dad.catches_up(|dad| dad.reads("no longer on its server"));
    assert!(mum.album() == dad.album() && dad.album().games().count() == 2);
}

#[test]
fn a_browser_offers_to_save_an_album_that_is_nowhere_else() {
    let mut player = Player::new(options(Setup::of_people(3, 2, 7)));
    player.app.insert_resource(BrowserStorage { is_an_icons: false });
    player.play_to_the_end();
    player.presses_when_offered(&["home"]);
    assert!(!player.offers("save-album"));

    player.earns(&["Mia", "Leo"], 0..10);
    for is_offered in [true, false] {
        player.presses(&["set-up", "size-3", "play"]);
        player.play_to_the_end();
        player.presses_when_offered(&["home"]);
        assert_eq!(player.offers("save-album"), is_offered);
        if is_offered {
            player.press("save-album");
        }
    }
}

#[test]
fn a_stored_family_of_format_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    let text = include_str!("../family-format-1.json");
    std::fs::write(folder.path().join("family.json"), text).unwrap();
    let player = Player::at(&folder, default());
    let family = player.app.world().resource::<Family>();
    assert!(family.link().unwrap().server.is_this_computer());
    let written = crate::storage::Stored::written(family);
    assert_eq!(written.parse::<Value>().unwrap(), text.parse::<Value>().unwrap());
}

#[test]
fn a_new_key_that_cannot_be_stored_says_so_and_is_made_once_there_is_room() {
    let (server, [hers]) = (TestServer::start(), folders());
    let condition = Arc::<Condition>::default();
    let mut mum =
        Player::keeping(Disk(Folder::at(hers.path().into()), condition.clone()), default());
    mum.earns(&["Mia", "Leo"], 0..1);
    let first = mum.keeps_a_copy_on(&server);

    condition.is_full.store(true, Ordering::Relaxed);
    mum.presses_when_offered(&["change-key", "family-change-key", "close"]);
    mum.until(|mum| mum.reads("The new key cannot be stored"));
    condition.is_full.store(false, Ordering::Relaxed);
    mum.comes_back();
    assert_ne!(mum.family_link().key, first.key);
}

#[test]
fn a_name_mended_on_one_device_is_followed_on_another_and_another_familys_link_says_so() {
    let (server, [hers, his]) = (TestServer::start(), folders());
    let mut mum = Player::at(&hers, default());
    mum.earns(&["Mai", "Leo"], 0..1);
    let link = mum.keeps_a_copy_on(&server);

    let mut tablet = Player::at(&his, default());
    tablet.presses(&["set-up", "rename"]);
    tablet.answers("Mai");
    tablet.scans(&link);
    tablet.press("family-accept");
    tablet.catches_up(|tablet| tablet.album().games().count() == 1);
    let mut mended = mum.album().clone();
    let card = mended.member(&"Mai".parse().unwrap()).unwrap().id;
    mended.rename(card, &"Mia".parse().unwrap());
    mum.opens(&mended.to_json());
    tablet.catches_up(|tablet| {
        mum.wait(0.2);
        tablet.names_in_album() == ["Leo", "Mia"]
    });
    assert_eq!(tablet.plan().names()[0].as_str(), "Mia");

    tablet.scans(&FamilyLink { key: crate::net::Token::fresh(), ..link });
    assert!(tablet.reads("already follows a family’s album"));
}
