//! The built program in a real window, on an X server of its own, with real clicks.

#![cfg(all(target_os = "linux", feature = "window"))]

mod desk;
mod speakers;
mod speech_service;

use std::{fs, io::Write, process::Stdio, thread::sleep, time::Duration};

use desk::Desk;
use serde_json::Value;
use speakers::Speakers;
use speech_service::SpeechService;

/// Seed 7, with each item in its first free place. The browser's test must play the same game.
const SEED_7: &str = include_str!("../fixtures/seed-7.json");
const POPPY_AND_BASIL: &str = "--gardener Poppy --gardener Basil --seed 7";

fn seed_7() -> Value {
    serde_json::from_str(SEED_7).unwrap()
}

#[test]
fn the_binary_alone_plays_from_title_to_winner() {
    let desk = Desk::with_screen();
    let game = desk.open("--seed 7");
    game.wait_until(|seen| seen["screen"] == "Home");
    game.wait_for_colours(&["#D23B32", "#FFF9EA", "#8FD455"]);
    let properties = game.properties();
    for expected in ["Crazy Nancy’s Garden", "minimum size: 360 by 360", "Icon (128 x 128)"] {
        assert!(properties.contains(expected), "{expected}");
    }

    ["set-up", "size-3"].into_iter().for_each(|id| game.press(id));
    game.wait_until(|seen| seen["controls"].to_string().contains("Quick: 3 by 3, chosen"));
    game.press("play");
    let results = game.play_to_the_end();
    assert!(results["texts"].to_string().contains("wins!"));
    assert_eq!(desk.saved_game(), seed_7());
    game.wait_for_colours(&["#FFCB3D"]);

    game.press("more");
    game.press("picture");
    game.wait_until(|seen| seen["texts"].to_string().contains("the picture is saved as"));
    let picture = image::open(desk.path(".local/share/nancys-garden/nancys-garden-7-1.png"))
        .unwrap()
        .into_rgb8();
    assert_eq!(picture.dimensions(), (1280, 800));
    assert!(
        picture.pixels().filter(|pixel| pixel.0 == [0xFF, 0xCB, 0x3D]).count() > 1000,
        "no podium"
    );
}

#[test]
fn a_game_begun_in_the_terminal_is_finished_in_the_window() {
    let desk = Desk::with_screen();
    let mut text = desk.command(&format!("text {POPPY_AND_BASIL} --record begun.json"));
    let mut text = text.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    // The first of two flowers.
    text.stdin.take().unwrap().write_all(b"0 0\nquit\n").unwrap();
    assert!(text.wait().unwrap().success());
    let begun = fs::read(desk.path("begun.json")).unwrap();

    desk.open("--resume begun.json").play_to_the_end();
    assert_eq!(desk.saved_game(), seed_7());
    assert_eq!(fs::read(desk.path("begun.json")).unwrap(), begun);
}

#[test]
fn bots_play_on_in_a_window_that_nobody_touches() {
    let desk = Desk::with_screen();
    desk.open("--bot hard --bot medium --seed 7").wait_until(|seen| seen["screen"] == "Results");
    assert!(desk.saved_game()["turns"].as_array().unwrap().len() > 4);
}

#[test]
fn play_goes_on_through_full_screen_and_minimising_and_closing_keeps_it() {
    let desk = Desk::with_screen();
    let _manager = desk.start_window_manager();
    let game = desk.open(POPPY_AND_BASIL);
    let soil = |seen: &Value| seen["soil"]["width"].as_f64().unwrap();
    game.wait_until(|seen| seen["awaiting"] == "roll");
    game.manage("windowsize", &["700", "400"]);
    let windowed = soil(&game.wait_until(|seen| soil(seen) < 400.0));

    game.key("F11");
    game.wait_for_property("_NET_WM_STATE_FULLSCREEN");
    game.wait_until(|seen| soil(seen) > 400.0);
    game.key("f");
    game.wait_until(|seen| soil(seen) == windowed);

    game.manage("windowminimize", &[]);
    game.wait_for_property("_NET_WM_STATE_HIDDEN");
    game.manage("windowactivate", &[]);
    game.wait_for_colours(&["#D63F36", "#FFFFFF"]);
    game.key("Return");
    game.wait_until(|seen| seen["awaiting"] == "place");
    game.key("alt+F4");
    assert!(game.wait_for_exit().success());
    assert_eq!(desk.saved_game()["turns"][0]["dice"], seed_7()["turns"][0]["dice"]);
}

#[test]
fn a_name_is_copied_and_pasted() {
    let desk = Desk::with_screen();
    let _manager = desk.start_window_manager();
    let game = desk.open("");
    game.press("set-up");
    game.press("rename");
    game.wait_until(|seen| seen["dialog"] == true && seen["ready"] == true);
    game.key_with_control("c");
    game.key("End");
    game.key_with_control("v");
    game.key("Return");
    game.wait_until(|seen| seen["texts"].to_string().contains("PoppyPoppy"));
}

#[test]
fn ctrl_c_closes_a_window_that_is_asleep() {
    let desk = Desk::with_screen();
    let game = desk.open("");
    game.press("menu");
    game.press("reduced-motion");
    // What was moving dies away within six seconds.
    sleep(Duration::from_secs(8));
    game.interrupt();
    assert!(game.wait_for_exit().success());
}

#[test]
fn the_sound_device_is_held_only_while_something_sounds() {
    let desk = Desk::with_screen();
    let (_manager, speakers) = (desk.start_window_manager(), Speakers::plug_into(&desk));
    let game = desk.open("");
    game.wait_until(|seen| seen["ready"] == true);
    speakers.wait_for_streams(1);
    assert!(speakers.make_a_sound());

    game.key("m");
    speakers.wait_for_streams(0);
    game.key("m");
    speakers.wait_for_streams(1);
    assert!(speakers.make_a_sound());
}

#[test]
fn with_no_speech_service_the_setting_says_so() {
    let desk = Desk::with_screen();
    let game = desk.open("");
    ["menu", "speech"].into_iter().for_each(|id| game.press(id));
    game.wait_until(|seen| seen["texts"].to_string().contains("no voices of its own"));
}

#[test]
fn a_game_is_finished_by_ear_through_speech_dispatcher() {
    let desk = Desk::with_screen();
    let (_manager, speakers) = (desk.start_window_manager(), Speakers::plug_into(&desk));
    let mut service = SpeechService::start(&desk, &speakers);
    let game = desk.open_with_settings(
        "--gardener Poppy --bot easy --size 3 --seed 7",
        r#"{"format": 1, "music": 0, "effects": 0, "speed": "instant", "reduced_motion": true}"#,
    );
    game.wait_until(|seen| seen["awaiting"] == "roll");
    game.key("v");
    assert!(speakers.make_a_sound(), "only her voice is on");
    game.key("n");
    let cues = ["Roll the dice", "Roll, button", "It fits", "Careful!", "Again"];
    while service.wait_for_one_of(&cues) != "Again" {
        game.wait_until(|seen| seen["ready"] == true);
        game.key("Return");
    }
    assert!(service.all_said().contains(" wins"));
}

#[test]
fn with_no_file_chooser_save_leaves_a_file_and_says_where() {
    let desk = Desk::with_screen();
    fs::write(desk.path("won.json"), SEED_7).unwrap();
    let game = desk.open("--resume won.json");
    game.press("more");
    game.press("save-record");
    let saved = desk.path(".local/share/nancys-garden/nancys-garden-7-1.json");
    game.wait_until(|seen| seen["texts"].to_string().contains(saved.to_str().unwrap()));
    assert_eq!(fs::read_to_string(saved).unwrap(), SEED_7);

    ["close", "more", "menu", "open-record"].into_iter().for_each(|id| game.press(id));
    game.wait_until(|seen| {
        seen["texts"].to_string().contains("Drop a record or an album on the game")
    });
}

#[test]
fn with_no_display_or_no_adapter_it_explains_and_points_to_the_terminal() {
    for (desk, cause) in
        [(Desk::default(), "no display"), (Desk::with_screen(), "no graphics adapter")]
    {
        let mut command = desk.command("");
        // The Vulkan loader takes its list of drivers from either name.
        command.envs([("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")]);
        let run = command.env("RUST_BACKTRACE", "1").output().unwrap();
        let errors = String::from_utf8(run.stderr).unwrap();
        assert_eq!(run.status.code(), Some(1), "{errors}");
        assert!(errors.contains(cause) && errors.contains("nancys-garden text"), "{errors}");
        assert!(!errors.contains("panic") && !errors.contains("backtrace"), "{errors}");
    }
}
