//! Rounds that are played at once, and what a phone shows while it waits.

use super::*;
use crate::{rules::Seat, window::playback::Sideshows};

fn is_at_once(player: &Player) -> bool {
    player.visit().state().unwrap().settings.at_once
}

fn is_awaited(player: &Player, seat: usize) -> bool {
    player.visit().state().unwrap().progress.awaited.iter().any(|it| it.seat.index() == seat)
}

/// Mia hosts, and Gran is on a phone.
fn two_at_once(server: &TestServer, [hers, grans]: &[TempDir; 2], twists: &[&str]) -> [Player; 2] {
    let mut mia = Player::hosting(server, hers);
    let mut gran = Player::joining(mia.link(), grans);
    gran.sits_down("Gran");
    gran.resize(390.0, 844.0);
    mia.presses_when_offered(twists);
    mia.presses_when_offered(&["at-once", "start"]);
    let mut both = [mia, gran];
    for player in &mut both {
        player.until(|player| player.sees()["awaiting"] == "roll");
    }
    both
}

#[test]
fn a_third_device_turns_it_on_and_everyone_finishes_through_a_reload_and_a_restart() {
    let (mut server, [hers, grans, toms, tvs]) = (TestServer::at_pace(1), folders());
    let mut mia = Player::hosting(&server, &hers);
    mia.sits_down("Leo");
    let [mut gran, mut tom, mut tv] =
        [&grans, &toms, &tvs].map(|it| Player::joining(mia.link(), it));
    gran.sits_down("Gran");
    mia.until(|mia| mia.visit().seats().len() == 3);
    mia.wait(0.5);
    assert!(!is_at_once(&mia) && !mia.visit().is_waiting());
    tom.until(|tom| tom.reads("Gran"));
    tom.sits_down("Tom");
    mia.until(|mia| is_at_once(mia));
    mia.presses_when_offered(&["add-seat", "start"]);
    for player in [&mut mia, &mut gran, &mut tom] {
        player.until(|player| player.sees()["awaiting"] == "roll");
    }
    tv.until(|tv| tv.reads("Round 1") && tv.reads("All at once"));
    assert!(!tv.shows(|art| art == Art::EdgingRail));

    play_until(&mut [&mut mia, &mut gran, &mut tom], |it| it.record().turn_count() > 5);
    drop(tom);
    server.restart_hurried();
    let mut tom = Player::joining(mia.link(), &toms);
    for game in 1..=2 {
        let everyone = &mut [&mut mia, &mut gran, &mut tom, &mut tv];
        play_until(everyone, |it| {
            let wins = it.visit().seats().iter().map(|seat| seat.wins).sum::<u32>();
            it.is_at("Results")
                && wins == game
                && it.visit().state().unwrap().record == Some(it.record())
        });
        assert!(mia.record().judge().unwrap().ending.is_some());
        assert_eq!([&mia, &tom, &tv].map(|it| it.album().games().count() as u32), [game, game, 0]);
        if game == 1 {
            mia.until(|mia| mia.offers("start") || mia.offers("change"));
            if mia.offers("change") {
                mia.press("change");
            }
            mia.presses_when_offered(&["start"]);
        }
    }
}

#[test]
fn the_host_who_chose_turns_keeps_them() {
    let (server, [hers, grans, toms]) = (TestServer::at_pace(1), folders());
    let mut mia = Player::hosting(&server, &hers);
    mia.presses(&["at-once", "at-once"]);
    let mut guests = [&grans, &toms].map(|it| Player::joining(mia.link(), it));
    guests[0].sits_down("Gran");
    guests[1].until(|tom| tom.reads("Gran"));
    guests[1].sits_down("Tom");
    mia.until(|mia| mia.visit().seats().len() == 3 && !mia.visit().is_waiting());
    mia.wait(0.5);
    assert!(!is_at_once(&mia) && !mia.visit().is_waiting());
}

#[test]
fn whoever_is_done_sees_for_whom_they_wait_and_can_react_or_undo() {
    let (server, folders) = (TestServer::at_pace(1), folders());
    let [mut mia, mut gran] = two_at_once(&server, &folders, &["more", "real-dice", "close"]);
    gran.presses(&["roll", "die-1-3", "die-2-4", "enter-dice"]);
    gran.until(|gran| gran.sees()["awaiting"] == "place");
    gran.takes_part();
    gran.until(|gran| gran.reads("Done!") && gran.reads("Waiting for Mia") && gran.reads("You"));
    assert!(gran.hears().contains("Your turn is done. Waiting for Mia."));
    assert!(gran.picture(Art::Pointer).is_none() && !gran.offers("roll"));

    gran.press("react-wave");
    mia.until(|mia| mia.picture(Art::Reaction(0)).is_some() && !is_awaited(mia, 1));
    assert_eq!(mia.sees()["awaiting"], "roll");
    let grans: Seat = mia.stage().seats().last().unwrap();
    mia.until(|mia| mia.stage().squares_left(grans) == 8);

    gran.press("undo");
    gran.until(|gran| gran.sees()["awaiting"] == "place");
    mia.until(|mia| mia.stage().squares_left(grans) == 9 && is_awaited(mia, 1));
    assert_eq!(mia.sees()["awaiting"], "roll");
}

#[test]
fn one_seat_is_stood_in_for_while_another_plays_on() {
    let (server, folders) = (TestServer::start(), folders());
    let [mut mia, gran] = two_at_once(&server, &folders, &[]);
    drop(gran);
    play_until(&mut [&mut mia], |mia| mia.reads("Gran is away"));
    mia.types("n");
    assert!(mia.hears().contains("We’re waiting for Gran."));
    mia.presses_when_offered(&["absence-1", "stand-in"]);
    play_until(&mut [&mut mia], |mia| mia.is_at("Results"));
    assert!(!mia.app.world().contains_resource::<Sideshows>());
}

#[test]
fn a_phone_that_waits_its_turn_keeps_its_own_garden_and_has_no_pointing_hand() {
    let (server, folders) = (TestServer::at_pace(1), folders());
    let mut both = begun(&server, &folders);
    let waiter = 1 - both[0].visit().state().unwrap().progress.next.unwrap().seat.index();
    let phone = &mut both[waiter];
    phone.resize(390.0, 844.0);
    phone.until(|phone| phone.reads("Waiting for") && phone.offers("react-heart"));
    assert!(phone.board().seat.index() == waiter && phone.board().is_resting);
    assert!(phone.reads("You") && phone.picture(Art::Pointer).is_none());
}
