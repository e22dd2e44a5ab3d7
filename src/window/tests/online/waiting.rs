//! No room is stuck, and everyone can tell what is being waited for.

use super::*;

#[test]
fn a_latecomer_watches_asks_for_a_seat_and_has_one_when_the_game_is_given_up() {
    let (server, [hers, grans, toms]) = (TestServer::at_pace(1), folders());
    let [mut mia, _gran] = begun(&server, &[hers, grans]);
    let mut tom = Player::joining(mia.link(), &toms);
    tom.until(|tom| tom.reads("Watching"));
    tom.presses_when_offered(&["join"]);
    tom.answers("Tom");
    tom.until(|tom| tom.reads("You play in the next game"));

    mia.presses_when_offered(&["room", "give-up"]);
    assert!(mia.reads("Give this game up?"));
    mia.press("give-up");
    mia.until(|mia| mia.is_at("Lobby"));
    tom.until(|tom| tom.is_at("Lobby") && !tom.visit().is_watching());
    assert_eq!(mia.album().games().count(), 0);
}

#[test]
fn a_new_phone_carries_a_deserted_game_on_from_the_same_position() {
    let (server, [hers, phones]) = (TestServer::start(), folders());
    let mut mia = Player::hosting(&server, &hers);
    mia.presses_when_offered(&["add-seat", "start"]);
    mia.until(|mia| mia.sees()["awaiting"] == "roll");
    let (room, position) = (mia.link(), mia.record());
    drop(mia);

    let mut phone = Player::joining(room, &phones);
    phone.presses_when_offered(&["carry-on"]);
    assert!(phone.visit().is_watching() && phone.reads("Carry on here?"));
    phone.press("carry-on");
    assert_eq!(phone.wait_for_a_turn()["awaiting"], "roll");
    assert_eq!(phone.record(), position);
    phone.play_as(Level::Hard);
    assert_eq!(phone.album().games().count(), 1);
}

#[test]
fn the_first_seated_phone_starts_a_televisions_room_from_a_link_in_a_sentence() {
    let (server, [tvs, phones]) = (TestServer::start(), folders());
    let mut tv = Player::at(&tvs, default());
    tv.presses(&["online", "open-room"]);
    tv.answers(server.address.as_str());
    tv.until(|tv| tv.offers("join"));

    let mut phone = Player::at(&phones, default());
    phone.presses(&["online", "code"]);
    phone.answers(&format!("Join us! {}", tv.link()));
    phone.sits_down("Mia");
    phone.presses_when_offered(&["add-seat", "start"]);
    tv.until(|tv| tv.is_at("Play"));
}

#[test]
fn someone_who_left_halfway_may_ask_for_the_next_game_under_their_own_name() {
    let (server, folders) = (TestServer::start(), folders());
    let [mut mia, mut gran] = begun(&server, &folders);
    gran.presses_when_offered(&["room", "leave-room", "leave"]);
    gran.until(|gran| gran.is_at("Home"));
    let mut gran = Player::joining(mia.link(), &folders[1]);
    gran.until(|gran| gran.is_at("Play"));
    gran.presses_when_offered(&["room", "join"]);
    gran.answers("Gran");
    gran.until(|gran| gran.visit().state().unwrap().you_wait);
    play_until(&mut [&mut mia], |mia| mia.reads("Waiting to play: Gran"));
}

#[test]
fn an_idle_player_is_covered_for_and_told_when_another_phone_has_their_seat() {
    let (server, [hers, grans, tablets]) = (TestServer::start(), folders());
    let folders = [hers, grans];
    let [mut mia, mut gran] = begun(&server, &folders);
    play_until(&mut [&mut mia], |mia| mia.offers("absence-1"));
    mia.press("absence-1");
    assert!(mia.reads("Gran has not answered for a while") && mia.offers("stand-in"));
    mia.press("hand-over");
    let mut tablet = Player::joining(mia.link(), &tablets);
    tablet.presses_when_offered(&["claim-1"]);
    gran.until(|gran| gran.reads("Gran is now played from another device"));
}
