//! Ponds, fences and head starts, from the set-up screen to the rematch.

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::{Player, against, options, resuming};
use crate::{
    bots::Steps,
    game::{Action, Table},
    record,
    record::Record,
    rules::{Challenge, Level, Position, Seat, Setup, Square},
    window::{art::Art, session::EvenUpOffers, state::Speed},
};

fn steps_of(player: &Player, seat: Seat) -> Option<u8> {
    let setup = player.record().setup();
    Steps::of(&setup.bare_garden(seat)).number_of(&setup.advantages[seat].head_start)
}

#[test]
fn ponds_are_dug_and_filled_in_and_are_there_in_the_game_and_the_next() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, default());
    player
        .presses(&["set-up", "more", "dig-0-3", "dig-1-1", "dig-3-0", "dig-1-1", "close", "play"]);
    player.wait_for_a_turn();
    assert_eq!(player.garden(), "---o/----/----/o---");
    assert!(player.shows(|art| matches!(art, Art::Pond(_))));
    player.play_as(Level::Hard);
    assert!(player.stage().ending.is_some());

    let mut player = Player::at(&folder, default());
    player.presses(&["set-up", "play"]);
    assert_eq!(player.garden(), "---o/----/----/o---");
    player.wait_for_a_turn();
    player.presses(&["menu", "home", "set-up", "size-4", "play"]);
    assert!(!player.record().setup().has_twists());
}

#[test]
fn the_last_four_squares_cannot_be_dug() {
    let mut player = Player::setting_up();
    player.presses(&["size-3", "more"]);
    player.presses(&["dig-0-0", "dig-0-1", "dig-0-2", "dig-1-0", "dig-2-0", "dig-2-2"]);
    assert!(player.reads("at least 4 squares must stay soil"));
    assert_eq!(player.plan().plot().to_string(), "ooo/o--/o--");
}

#[test]
fn a_phone_reaches_every_square_of_a_large_garden() {
    let mut player = Player::setting_up();
    player.resize(360.0, 640.0);
    player.presses(&[
        "size-6",
        "more",
        "larger",
        "larger",
        "larger",
        "ponds",
        "dig-0-0",
        "page-back",
        "dig-8-8",
    ]);
    assert_eq!(Vec::from_iter(player.plan().plot().ponds().map(<[u8; 2]>::from)), [[0, 0], [8, 8]]);
}

#[test]
fn the_set_up_says_what_a_head_start_saves_and_it_stays_with_its_gardener() {
    let mut player = Player::setting_up();
    player.presses(&["add-seat", "more", "seat-1", "head-start-up", "head-start-up"]);
    let plain = Steps::of(&Position::empty(player.plan().settings.size));
    assert!(player.reads(&format!("saves about {:.1} turns", plain.at_most(2).saves)));
    // Play is pressed while the fenced garden is still being solved.
    player.presses(&["close", "seat-0", "remove-seat", "more", "fence", "close", "play"]);
    player.wait_for_a_turn();
    assert_eq!(player.stage().name(default()).as_str(), "Basil");
    assert_eq!(steps_of(&player, default()), Some(2));
    assert!(player.record().setup().advantages[default()].fence);
}

#[test]
fn a_fence_is_seen_and_the_rabbit_goes_hungry() {
    let mut setup = Setup { real_dice: true, ..against(Level::Easy, 3) };
    setup.advantages[Challenge::seat()].fence = true;
    setup.advantages[Challenge::seat()].head_start.flowers.push(Square::new(0, 0));
    let mut table = Table::with(record::plugin);
    table.act(Action::start(setup)).unwrap();
    let mut player = Player::new(resuming(table.world().resource::<Record>().clone()));
    player.wait_for_a_turn();
    assert!(player.shows(|art| art == Art::GardenFence));
    player.presses(&["roll", "die-1-1", "die-2-4", "enter-dice"]);
    player.wait_until(|seen| seen["texts"].to_string().contains("The fence held!"));
    assert!(player.hears().contains("The fence keeps the rabbit out"));
    assert_eq!(player.garden(), "f--/---/---");
}

#[test]
fn two_losses_running_earn_a_step_and_a_win_takes_one_off() {
    let mut player = Player::setting_up();
    player.presses(&["size-3", "seat-1", "computer", "player-hard", "play"]);
    let (mut losses, mut steps, mut has_stepped_down) = (0, 0, false);
    while !has_stepped_down {
        assert_eq!(steps_of(&player, default()), Some(steps));
        player.play_as(Level::Easy);
        let has_won = player.stage().winner() == Some(default());
        losses = if has_won { 0 } else { losses + 1 };
        assert_eq!(
            player
                .app
                .world()
                .resource::<EvenUpOffers>()
                .offers
                .iter()
                .any(|it| it.seat == default()),
            losses >= 2,
            "after {losses} losses"
        );
        if losses >= 2 {
            player.presses(&["even-up", "even-up-0"]);
            assert_eq!(player.plan().advantage(default()).head_start, steps);
            player.press("even-up-0");
            steps += 1;
        }
        has_stepped_down = has_won && steps > 0;
        steps -= u8::from(has_stepped_down);
        assert_eq!(player.reads("Poppy starts with a step less"), has_stepped_down);
        assert_eq!(player.plan().advantage(default()).head_start, steps);
        player.press("rematch");
    }
    assert_eq!(steps_of(&player, default()), Some(steps));
}

#[test]
fn the_chart_is_of_chances_where_the_garden_is_solved_and_otherwise_of_the_race() {
    for (rows, title) in [
        ("o---/----/----/---o", "Turning point"),
        ("o----/-----/-----/-----/-----", "Squares planted"),
    ] {
        let mut player =
            Player::new(options(Setup { plot: rows.parse().unwrap(), ..against(Level::Easy, 3) }));
        player.prefers().speed = Speed::Instant;
        player.play_to_the_end();
        player.presses(&["more", "review"]);
        player.wait_until(|seen| seen["texts"].to_string().contains("Good places"));
        player.press("figures");
        player.wait_until(|seen| seen["texts"].to_string().contains(title));
        let was_bitten = player.stage().seats().any(|seat| player.stage().garden(seat).meals > 0);
        assert!(was_bitten, "the test needs a bite to mark");
        assert_eq!(player.picture(Art::IconRabbit).is_some(), title == "Turning point");
        assert_eq!(player.reads("Estimates"), title != "Turning point");
    }
}
