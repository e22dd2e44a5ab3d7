//! In a room, every change and every win goes to the person who was meant.

use super::*;

/// Mia hosts, and these have joined her in the lobby.
fn gathered<const N: usize>(
    server: &TestServer,
    folders: &[TempDir],
    names: [&str; N],
) -> (Player, [Player; N]) {
    let mut mia = Player::hosting(server, &folders[0]);
    let mut folders = folders[1..].iter();
    let guests = names.map(|name| {
        let mut guest = Player::joining(mia.link(), folders.next().unwrap());
        guest.sits_down(name);
        guest
    });
    mia.until(|mia| mia.visit().seats().len() == 1 + N);
    (mia, guests)
}

fn names(player: &Player) -> Vec<String> {
    player.visit().plan().names().iter().map(ToString::to_string).collect()
}

#[test]
fn a_card_follows_its_person_as_seats_move_up_and_closes_when_they_go() {
    let (server, folders) = (TestServer::at_pace(1), folders::<4>());
    let (mut mia, [mut ann, mut ben, mut cat]) = gathered(&server, &folders, ["Ann", "Ben", "Cat"]);
    mia.presses_when_offered(&["seat-2", "rename"]);
    ann.presses_when_offered(&["leave-room", "leave"]);
    ann.until(|ann| ann.is_at("Home"));
    mia.until(|mia| names(mia).len() == 3);
    mia.answers("Benny");
    mia.until(|mia| names(mia) == ["Mia", "Benny", "Cat"]);

    mia.presses_when_offered(&["rename"]);
    ben.presses_when_offered(&["leave-room", "leave"]);
    ben.until(|ben| ben.is_at("Home"));
    mia.until(|mia| names(mia) == ["Mia", "Cat"] && mia.offers("start"));

    mia.presses_when_offered(&["seat-1", "remove-seat"]);
    mia.until(|mia| names(mia) == ["Mia"]);
    cat.until(|cat| cat.reads("Cat no longer has a seat"));
}

#[test]
fn a_name_being_typed_is_put_away_when_the_game_starts() {
    let (server, folders) = (TestServer::at_pace(1), folders::<2>());
    let (mut mia, [mut gran]) = gathered(&server, &folders, ["Gran"]);
    let at_home = gran.plan();
    gran.presses_when_offered(&["seat-1", "rename"]);
    mia.presses_when_offered(&["start"]);
    gran.until(|gran| gran.is_at("Play"));
    assert!(!gran.offers("accept-name"));
    gran.answers("Nobody");
    assert_eq!(gran.plan(), at_home);
}

#[test]
fn another_familys_namesake_gains_nothing_here_and_a_sleeping_phone_gets_its_game() {
    let (server, folders) = (TestServer::start(), folders::<2>());
    let mut theirs = Player::at(&folders[1], link("size=3&seed=7"));
    theirs.presses(&["set-up", "seat-0", "rename"]);
    theirs.answers("Mia");
    theirs.press("play");
    theirs.play_as(Level::Medium);
    let (before, face) = (theirs.cards(), theirs.album().members()[0].face());
    drop(theirs);

    let (mut mia, [mut leo]) = gathered(&server, &folders, ["Leo"]);
    let room = mia.link();
    mia.presses_when_offered(&["start"]);
    leo.until(|leo| leo.is_at("Play"));
    drop(leo);
    play_until(&mut [&mut mia], |mia| mia.reads("Leo is away"));
    mia.presses_when_offered(&["absence-1", "stand-in"]);
    play_until(&mut [&mut mia], |mia| mia.is_at("Results"));
    let has_mia_won = mia.stage().winner() == Some(default());
    mia.until(|mia| mia.reads("Away: Leo"));
    assert_eq!(mia.cards(), [format!("Mia:{}", u8::from(has_mia_won))]);
    mia.presses_when_offered(&["more", "change"]);
    mia.until(|mia| mia.is_at("Lobby"));

    let mut leo = Player::joining(room, &folders[1]);
    leo.wait(0.2);
    // A stand-in's win is nobody's.
    let guest = Vec::from_iter(has_mia_won.then(|| "Leo:0".to_owned()));
    let (leos, family): (Vec<_>, Vec<_>) =
        leo.cards().into_iter().partition(|it| it.starts_with("Leo"));
    assert_eq!((leos, family), (guest, before));
    assert_eq!(leo.album().members()[0].face(), face);
    assert_eq!(leo.album().games().count(), 1 + usize::from(has_mia_won));
}

#[test]
fn each_seat_that_is_handed_over_is_offered_by_name() {
    let (server, folders) = (TestServer::start(), folders::<4>());
    let (mut mia, guests) = gathered(&server, &folders, ["Ann", "Ben"]);
    mia.presses_when_offered(&["start"]);
    mia.until(|mia| mia.is_at("Play"));
    drop(guests);
    for (seat, id) in [(1, "absence-1"), (2, "absence-2")] {
        mia.presses_when_offered(&["room", id, "hand-over"]);
        mia.until(|mia| mia.visit().seats()[seat].open);
        while mia.offers("close") {
            mia.press("close");
        }
    }
    let mut phone = Player::joining(mia.link(), &folders[3]);
    phone.presses_when_offered(&["open-seats"]);
    assert!(phone.reads("I’m Ann") && phone.reads("I’m Ben"));
    phone.press("claim-2");
    phone.until(|phone| phone.visit().own_seats().iter().map(|seat| seat.index()).eq([2]));
}
