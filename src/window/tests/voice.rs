//! What Nancy says aloud, through a speech service that only takes notes.

use bevy::{audio::Volume, input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::{
    player::{FRAME, Player, link},
    scenes::Scenes,
};
use crate::{
    storage::{Folder, Writing},
    window::{
        audio::{VoiceNews, VoiceOrder},
        state::{Speed, Talk, Voice},
        ui::{TopLayer, Toy, Viewport},
    },
    words::Words,
};

const LITTLE_MIA: &str = "size=3&seed=7&gardener=Mia&little&gardener=Dad";
const GROWN_UPS: &str = "size=3&seed=7&gardener=Ann&gardener=Bo";

#[derive(Resource, Default)]
struct Service {
    tags: Vec<&'static str>,
    said: Vec<String>,
    /// It finishes no line by itself.
    is_slow: bool,
    is_speaking: bool,
    times_listed: usize,
}

fn serve(
    mut orders: MessageReader<VoiceOrder>,
    mut service: ResMut<Service>,
    mut news: MessageWriter<VoiceNews>,
) {
    for order in orders.read() {
        match order {
            VoiceOrder::List => {
                service.times_listed += 1;
                let voice = |tag: &&str| Voice { id: tag.to_string(), tag: tag.to_string() };
                news.write(VoiceNews::Listed(service.tags.iter().map(voice).collect()));
            }
            VoiceOrder::Say { line, text, .. } => {
                service.said.push(text.clone());
                service.is_speaking = service.is_slow;
                news.write_batch((!service.is_slow).then_some(VoiceNews::Said(*line)));
            }
            VoiceOrder::Hush => service.is_speaking = false,
        }
    }
}

impl Player {
    fn with_voices(tags: &[&'static str], folder: &TempDir, query: &str) -> Self {
        let tags = tags.to_vec();
        let service = move |app: &mut App| {
            app.insert_resource(Service { tags: tags.clone(), ..default() })
                .add_systems(PostUpdate, serve);
        };
        Self::with(service, Folder::at(folder.path().into()), Writing::Here, link(query))
    }

    fn service(&mut self) -> &mut Service {
        self.app.world_mut().resource_mut::<Service>().into_inner()
    }

    fn hears_nancy(&mut self) -> String {
        self.wait(10.0 * FRAME);
        std::mem::take(&mut self.service().said).join("\n")
    }

    fn pokes_nancy(&mut self) {
        let find = |top: TopLayer, viewport: Res<Viewport>| {
            top.sheet().area_of_toy(Toy::Nancy).unwrap().centre() * viewport.scale
        };
        let at = self.app.world_mut().run_system_cached(find).unwrap();
        self.click(at);
    }
}

#[test]
fn unasked_she_speaks_only_to_a_little_gardener_and_names_no_square() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::with_voices(&["de", "en-US"], &folder, LITTLE_MIA);
    player.play_to_the_end();
    let said = player.hears_nancy();
    for words in ["Mia, it’s your turn!", "Wakey wakey, Mia!", "flower", "has filled the garden!"]
    {
        assert!(said.contains(words), "no {words:?} in {said}");
    }
    assert_eq!(said.contains("A rosette for Mia"), said.contains("Dad has filled"), "{said}");
    assert!(
        !said.contains("Dad,") && !said.contains("Dad!") && !said.contains(char::is_numeric),
        "{said}"
    );

    let mut player = Player::with_voices(&["en-US"], &folder, GROWN_UPS);
    player.prefers().speed = Speed::Instant;
    player.play_to_the_end();
    assert_eq!((player.hears_nancy(), player.service().times_listed), (String::new(), 0));
}

#[test]
fn a_little_gardener_who_loses_hears_her_award_and_on_the_tour_its_tip() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::with_voices(&["en"], &folder, "");
    player.presses(&["set-up", "rename"]);
    player.answers("Mia");
    player.presses(&["little", "home", "tour", "garden-1"]);
    let tip = player.hears_nancy();
    assert!(tip.len() > 20 && player.reads(&tip), "{tip}");

    let query = "size=3&seed=7&gardener=Mia&little&gardener=Leo&little";
    let mut player = Player::with_voices(&["en"], &folder, query);
    player.prefers().speed = Speed::Instant;
    player.play_to_the_end();
    assert_eq!(player.hears_nancy().matches("A rosette for").count(), 1);
}

#[test]
fn a_little_gardener_who_continues_a_game_hears_what_to_do() {
    let folder = TempDir::new().unwrap();
    let mut player =
        Player::with_voices(&["en"], &folder, "size=3&seed=7&team=9&gardener=Mia&little");
    player.wait_for_a_turn();
    assert_eq!(player.hears_nancy().matches("Mia").count(), 1);
    for (words, advice) in [("Mia, it’s your turn!", "Roll"), ("There you are, Mia!", "plant your")]
    {
        player.presses(&["menu", "home", "continue"]);
        player.wait_for_a_turn();
        let said = player.hears_nancy();
        assert!(said.starts_with(words) && said.contains(advice), "{said}");
        player.make_a_move();
        player.wait_for_a_turn();
        player.hears_nancy();
    }
}

#[test]
fn a_name_typed_at_a_seat_changes_no_setting() {
    let mut player = Player::setting_up();
    let before = player.settings().preferences.clone();
    player.types("Mavis");
    player.resize(412.0, 800.0);
    player.press("seat-0");
    player.types("Vi");
    assert_eq!(player.settings().preferences, before);
}

#[test]
fn a_press_on_her_says_what_to_do_now() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::with_voices(&["en"], &folder, "");
    player.resize(360.0, 640.0);
    for (advice, onwards) in [("Pick a garden gate", "set-up"), ("Who is playing?", "play")] {
        player.pokes_nancy();
        assert!(player.hears_nancy().contains(advice), "{advice}");
        player.press(onwards);
    }
    player.types("n");
    assert!(player.hears_nancy().contains("Who goes first?"));
    player.wait_for_a_turn();
    player.pokes_nancy();
    assert!(player.hears_nancy().contains("your turn! Roll the dice!"));
    assert!(player.hears().contains("your turn! Roll the dice!"), "a screen reader is told too");
}

#[test]
fn she_is_on_every_screen_at_every_shape() {
    let mut missing = Vec::new();
    for seats in [2, 10] {
        let mut scenes = Scenes::new(4, seats, false, Words::english());
        for window in [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(1280.0, 800.0)] {
            for (name, sheet) in scenes.sheets(Viewport::new(window)) {
                let is_a_dialog = sheet.is_backdrop_at(Vec2::ONE);
                if !is_a_dialog
                    && !name.contains("Picture")
                    && sheet.area_of_toy(Toy::Nancy).is_none()
                {
                    missing.push(format!("{name} at {window}, {seats} seats"));
                }
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn play_never_waits_a_new_line_replaces_a_stale_one_and_mute_silences_her() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::with_voices(&["en"], &folder, GROWN_UPS);
    let music = |player: &mut Player| {
        let world = player.app.world_mut();
        let all =
            Vec::from_iter(world.query::<&PlaybackSettings>().iter(world).map(|it| it.volume));
        all.contains(&Volume::Linear(player.settings().preferences.music_volume()))
    };
    player.wait_for_a_turn();
    assert!(music(&mut player));
    (player.service().is_slow, player.prefers().speech) = (true, Talk::Everything);
    player.types("n");
    assert!(player.hears_nancy().contains("Roll the dice"));
    assert!(!music(&mut player), "it dips");

    player.make_a_move();
    assert_eq!(player.wait_for_a_turn()["awaiting"], "place");
    let said = player.hears_nancy();
    assert!(said.contains("rolled") && !said.contains("fits"), "{said}");
    player.types("m");
    assert_eq!((player.hears_nancy(), player.service().is_speaking), (String::new(), false));
}

#[test]
fn a_game_is_finished_by_ear_alone() {
    let folder = TempDir::new().unwrap();
    let mut player =
        Player::with_voices(&["en"], &folder, "size=3&seed=7&gardener=<b>[[Ann&bot=easy");
    player.wait_for_a_turn();
    player.types("vn");
    let mut all = String::new();
    for _ in 0..1000 {
        let said = player.hears_nancy();
        if ["Roll the dice", "Roll, button", "It fits.", "Careful!"]
            .iter()
            .any(|cue| said.contains(cue))
        {
            player.pause();
            player.key(Key::Enter);
        }
        all += &said;
        if said.contains("Again") {
            break;
        }
    }
    assert!(all.contains(" wins"), "{all}");
    assert!(all.contains("Ann’s turn") && !all.contains(['<', '[']), "{all}");
    assert_eq!(player.sees()["screen"], "Results");
}

#[test]
fn with_no_voice_for_the_language_she_is_silent_and_the_setting_says_why() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::with_voices(&["de-DE"], &folder, "");
    player.types("n");
    player.presses(&["menu", "speech"]);
    assert!(player.reads("no voice of its own for English"));
    player.service().tags.clear();
    player.presses(&["close", "speech", "speech-everything"]);
    assert!(player.reads("speech-dispatcher") && player.hears_nancy().is_empty());

    player.service().tags.push("en-GB");
    player.presses(&["close", "speech"]);
    assert!(player.hears_nancy().contains("Press Nancy"));
    let restarted = Player::at(&folder, default());
    assert_eq!(restarted.settings().preferences.speech, Talk::Everything);
}
