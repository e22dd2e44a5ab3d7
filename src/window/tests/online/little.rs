//! The way to play and little gardeners, in a room's lobby.

use super::*;
use crate::rules::{Appetite, Ending, Name, RabbitChoice};

fn little_ones(player: &Player) -> Vec<bool> {
    player.visit().plan().seats.iter().map(|it| it.advantage.little).collect()
}

fn has_a_little_mia(folder: &TempDir) {
    let mut player = Player::at(folder, default());
    player.presses(&["set-up", "rename"]);
    player.answers("Mia");
    player.press("little");
}

#[test]
fn one_person_may_start_against_the_rabbit_and_only_the_host_picks_it() {
    let (server, [hers, tvs]) = (TestServer::at_pace(1), folders());
    let mut mia = Player::hosting(&server, &hers);
    let mut tv = Player::joining(mia.link(), &tvs);
    tv.press("garden");
    assert!(!mia.offers("start") && !tv.offers("way-team") && !tv.offers("rabbit-greedy"));
    tv.press("close");
    mia.presses(&["garden", "rabbit-greedy", "close"]);
    assert!(!mia.offers("at-once"));
    tv.resize(640.0, 360.0);
    tv.until(|tv| tv.picture(Art::RabbitAppetite(Appetite::Greedy as u8)).is_some());
    assert_eq!(tv.visit().plan().settings.team, Some(RabbitChoice::Appetite(Appetite::Greedy)));
    mia.presses_when_offered(&["start"]);
    mia.until(|mia| mia.is_at("Play"));
    assert!(mia.record().setup().is_team() && mia.record().setup().roster.len() == 1);
}

#[test]
fn a_little_gardener_arrives_as_one_and_her_own_device_remembers_a_change() {
    let (server, [hosts, hers]) = (TestServer::at_pace(1), folders());
    let mia: Name = "Mia".parse().unwrap();
    has_a_little_mia(&hers);
    // The host is another family's Mia.
    let mut host = Player::hosting(&server, &hosts);
    let mut phone = Player::joining(host.link(), &hers);
    phone.sits_down("Gran");
    host.presses_when_offered(&["seat-0", "little", "close"]);
    phone.until(|phone| little_ones(phone) == [true, false]);
    host.until(|host| host.album().is_little(&mia));
    host.presses_when_offered(&["seat-0", "little", "rename"]);
    host.answers("Big Mia");
    phone.until(|phone| phone.visit().plan().names()[0].as_str() == "Big Mia");
    assert!(phone.album().is_little(&mia) && little_ones(&phone) == [false, false]);

    phone.sits_down("Mia");
    phone.until(|phone| little_ones(phone) == [false, false, true]);
    assert!(phone.picture(Art::BadgeLittle).is_some());
    host.until(|host| little_ones(host) == [false, false, true]);
    assert!(!host.album().is_little(&mia));
    phone.press("seat-0");
    assert!(!phone.offers("little"));
    phone.presses_when_offered(&["close", "seat-2", "little"]);
    phone.until(|phone| !phone.album().is_little(&mia));
    assert!(!phone.plan().advantage(default()).little);
}

#[test]
fn a_team_finishes_in_a_room_from_the_pictures_with_every_word_blanked() {
    let (server, [hers, grans]) = (TestServer::start(), folders());
    let mut mia = Player::hosting(&server, &hers);
    let mut gran = Player::joining(mia.link(), &grans);
    gran.sits_down("Gran");
    mia.presses_when_offered(&["garden", "rabbit-greedy", "close", "start"]);
    mia.cannot_read();
    gran.cannot_read();
    let mut shown = [None; 2];
    mia.until(|mia| {
        shown = [mia.follows_the_pictures(), gran.follows_the_pictures()];
        shown.iter().all(Option::is_some)
    });
    let has_won = mia.record().judge().unwrap().ending == Some(Ending::TeamWon);
    assert_eq!(shown, [Some(if has_won { Art::RabbitWithCarrot } else { Art::Moon }); 2]);
}
