//! Turns as they are shown: their pace, undo, bots, hints, rematches and replays.

use bevy::{prelude::*, window::RequestRedraw};

use super::player::{FRAME, Player, TWO_PEOPLE, against, options};
use crate::{
    game::Action,
    rules::{Dice, Level, Setup},
    window::{
        art::Art,
        state::Speed,
        ui::{Prop, Sheet},
    },
};

const THREE_PEOPLE: &str = r#"{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}"#;
const A_FLOWER_IN_THE_MIDDLE: &str = r#"{"dice": [3, 4], "planted": [[1, 1]]}"#;
const THE_RABBIT_FINDS_NOTHING: &str = r#"{"dice": [1, 4]}"#;

fn roll(player: &mut Player, total: u8) {
    player
        .app
        .world_mut()
        .write_message(Action::RollAs { dice: Dice::totalling(total), bite: None });
    player.wait(FRAME);
}

fn seconds_of_animation(player: &mut Player) -> f32 {
    let mut seconds = 0.0;
    while player.stage().beat.is_some() {
        player.wait(FRAME);
        seconds += FRAME;
    }
    seconds
}

fn with_a_flower_in_the_way() -> Player {
    let turns = [A_FLOWER_IN_THE_MIDDLE, THE_RABBIT_FINDS_NOTHING, THE_RABBIT_FINDS_NOTHING];
    Player::resuming(3, THREE_PEOPLE, &turns.join(","))
}

#[test]
fn a_lost_turn_says_why_and_passes_by_itself_to_the_next_seat() {
    for total in [8, 12] {
        let mut player = with_a_flower_in_the_way();
        roll(&mut player, total);
        player
            .wait_until(|seen| seen["texts"].to_string().contains(&format!("Ann rolled {total}")));
        let told = player.wait_until(|seen| seen["texts"].to_string().contains("turn lost"));
        assert!(told + seconds_of_animation(&mut player) <= 1.5);
        assert!(player.board().seat.index() == 1 && player.reads("No room for a tree"));
        assert!(player.picture(Art::IconNoRoom).is_some());
        assert_eq!(
            player
                .stage()
                .seats()
                .map(|seat| player.stage().squares_left(seat))
                .collect::<Vec<_>>(),
            [8, 9, 9]
        );
        assert!(!player.shows(|art| matches!(art, Art::Flower(_))));
    }
}

#[test]
fn a_turn_takes_two_seconds_at_most_and_the_rabbits_three() {
    for total in 2..=12 {
        let mut player = with_a_flower_in_the_way();
        roll(&mut player, total);
        let mut seconds = seconds_of_animation(&mut player);
        while player.stage().seat.index() == 0 {
            player.make_a_move();
            seconds += seconds_of_animation(&mut player);
        }
        let limit = if matches!(total, 5 | 10) { 3.0 } else { 2.0 };
        assert!(seconds <= limit + 0.001, "{seconds} s for a {total}");
    }
}

#[test]
fn an_eaten_plant_stays_until_the_rabbit_gets_there() {
    let mut player = with_a_flower_in_the_way();
    roll(&mut player, 5);
    assert!(!player.reads("Ann rolled 5"), "the dice are still in the air");
    while !player.shows(|art| art == Art::RabbitMunch) {
        assert!(player.shows(|art| matches!(art, Art::Flower(_))));
        player.wait(FRAME);
    }
    assert!(!player.shows(|art| matches!(art, Art::Flower(_))));
}

#[test]
fn a_roll_off_of_ten_is_over_in_seconds() {
    let mut player = Player::new(options(Setup::of_people(3, 10, 1)));
    assert!(player.stage().roll_off.as_ref().unwrap().restarts > 100);
    assert!(player.wait_until(|seen| seen["awaiting"] == "roll") < 9.0);
}

#[test]
fn undo_crosses_a_bots_turn_and_the_same_rolls_come_again() {
    let mut player = Player::new(options(against(Level::Easy, 4)));
    while player.wait_for_a_turn()["awaiting"] == "roll" {
        player.make_a_move();
    }
    let before = player.record();
    let play_on = |player: &mut Player| {
        while player.wait_for_a_turn()["awaiting"] == "place" {
            player.make_a_move();
        }
        player.record()
    };
    let first_time = play_on(&mut player);
    assert!(first_time.turn_count() > before.turn_count());
    while player.record() != before {
        player.press("undo");
    }
    assert!(player.shows(|art| art == Art::SoilA) && player.shows(|art| art == Art::EdgingPost));
    assert_eq!(play_on(&mut player), first_time);
}

#[test]
fn following_every_hint_leaves_no_move_to_regret() {
    let mut player = Player::new(options(against(Level::Hard, 4)));
    player.prefers().speed = Speed::Instant;
    player.prefers().auto_roll = true;
    while player.wait_for_a_turn()["screen"] != "Results" {
        if player.sees()["awaiting"] == "place" {
            player.press("hint");
            player.wait_until(|seen| !seen["cursor"].is_null());
            player.key(bevy::input::keyboard::Key::Enter);
        }
    }
    player.presses(&["more", "review"]);
    player.wait_until(|seen| seen["texts"].to_string().contains("Good places"));
    player.press("figures");
    assert!(player.reads("perfect play"));
    player.press("close");
    for _ in 0..2 {
        assert!(player.reads("No move to regret"));
        player.press("page-forward");
    }
}

#[test]
fn rematches_keep_score_and_leave_nothing_over() {
    let mut player = Player::new(options(Setup::of_people(3, 2, 7)));
    player.prefers().speed = Speed::Instant;
    let mut counts: Vec<u32> = Vec::new();
    let mut wins: Vec<u32> = Vec::new();
    for _ in 0..3 {
        player.play_to_the_end();
        wins = player.album().score_after(&player.record()).unwrap().wins;
        player.press("rematch");
        player.wait_for_a_turn();
        player.wait(5.0);
        counts.push(player.app.world().entities().count_spawned());

        let setup = player.record().setup();
        assert_ne!(setup.seed.0, 7);
        assert_eq!(Player::new(options(setup)).record(), player.record());
    }
    assert_eq!(counts, [counts[0]; 3]);
    assert_eq!(wins.iter().sum::<u32>(), 3);
}

#[test]
fn a_finished_game_is_stepped_through_both_ways() {
    let mut player = Player::new(options(Setup::of_people(3, 2, 7)));
    player.prefers().speed = Speed::Instant;
    player.play_to_the_end();
    let (whole, album) = (player.record(), player.album().clone());
    let end = whole.step_count();
    let steps = [
        ("seek-first", 0),
        ("seek-forward", 1),
        ("seek-forward", 2),
        ("seek-back", 1),
        ("seek-last", end),
        ("seek-back", end - 1),
        ("seek-forward", end),
        ("seek-first", 0),
        ("seek-leave", end),
    ];
    player.presses(&["more", "replay", "seek-last"]);
    for (id, step) in steps {
        player.press(id);
        player.wait(1.0);
        assert_eq!(player.record(), whole.cut(step), "{id}");
        assert_eq!(player.shows(|art| art == Art::SoilA), id != "seek-leave");
    }
    assert_eq!(player.sees()["screen"], "Results");
    assert_eq!(player.album(), &album);
}

#[test]
fn left_waiting_it_stops_asking_for_frames_and_changes_nothing() {
    let mut player = Player::resuming(8, TWO_PEOPLE, r#"{"dice": [3, 4]}"#);
    player.wait(1.0);
    assert!(!player.app.world().resource::<Messages<RequestRedraw>>().is_empty());
    player.wait(7.0);
    type Touched = Or<(Changed<Sheet>, Changed<Prop>, Changed<Node>, Changed<UiTransform>)>;
    let touched = |player: &mut Player| {
        player
            .app
            .world_mut()
            .run_system_cached(|all: Query<(), Touched>| all.iter().count())
            .unwrap()
    };
    assert_ne!(touched(&mut player), 0, "to a new system, everything is new");
    player.wait(1.0);
    assert_eq!(touched(&mut player), 0);
    assert!(player.app.world().resource::<Messages<RequestRedraw>>().is_empty());
}

#[test]
fn no_old_dice_stand_above_the_roll_that_would_win() {
    let mut player = Player::new(options(Setup::of_people(3, 2, 7)));
    while !player.wait_for_a_turn()["texts"].to_string().contains("would win") {
        assert!(!player.sees()["texts"].as_array().unwrap().contains(&"?".into()));
        assert!(player.make_a_move());
    }
    assert_eq!(
        player.sees()["texts"].as_array().unwrap().iter().filter(|it| *it == "?").count(),
        2
    );
}
