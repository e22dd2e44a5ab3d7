//! Changing the language, and names in other scripts. scripts/test installs the fonts.

use bevy::{prelude::*, text::ComputedTextBlock};
use tempfile::TempDir;

use super::player::{Player, options};
use crate::{
    rules::{Entrant, Setup},
    window::ui::Languages,
    words::{Language, Words, say},
};

impl Player {
    fn speaks(&mut self, tag: &str) -> bool {
        self.wait(0.3);
        let words = Words::of(Language::among([tag]));
        self.reads(&say!(words, "home-together"))
    }

    fn called(names: &[&str]) -> Self {
        let people = names.iter().map(|name| Entrant::person(name.parse().unwrap()));
        let roster = Vec::from_iter(people).try_into().unwrap();
        let mut player = Self::new(options(Setup { roster, ..Setup::of_people(3, 2, 7) }));
        player.wait(1.0);
        player
    }
}

#[test]
fn the_globe_changes_the_language_at_once_and_it_is_remembered() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, default());
    for language in Language::all().skip(1) {
        player.presses(&["language", &format!("language-{}", language.tag())]);
        assert!(player.speaks(language.tag()) && player.sees()["dialog"] == false, "{language:?}");
    }
    assert!(Player::at(&folder, default()).speaks("zh"));
}

#[test]
fn an_option_beats_the_setting_which_beats_the_device_and_only_the_globe_is_stored() {
    let [de, fr] = ["de", "fr"].map(|tag| Language::among([tag]));
    let mut player = Player::new(default());
    player.app.insert_resource(Languages::new(None, de));
    assert!(player.speaks("de") && player.settings().language.is_none());
    player.presses(&["language", "language-ru"]);
    assert!(player.speaks("ru"));
    player.app.insert_resource(Languages::new(Some(fr), de));
    assert!(player.speaks("fr"));
    assert_eq!(player.settings().language.as_deref(), Some("ru"));
    player.presses(&["language", "language-en"]);
    assert!(player.speaks("en"));
}

#[test]
fn a_language_that_no_font_can_draw_says_so_and_shows_no_boxes() {
    let mut player = Player::new(default());
    player.app.insert_resource(Words::read(Language::among(["zh"]), "home-together = \u{10FFFC}"));
    player.app.insert_resource(Languages::new(None, Language::among(["zh"])));
    player.wait(0.3);
    assert!(player.reads("no font for that language"));
    player.press("close");
    assert!(player.speaks("en") && player.sees()["dialog"] == false);
}

#[test]
fn a_name_in_any_script_is_drawn_with_real_glyphs() {
    let names = ["小明", "さくら", "민수", "مريم", "שרה", "अनुष्का", "น้ำฝน", "Mia 👩\u{200D}🌾"];
    let mut player = Player::called(&names);
    assert_eq!(player.sees()["dialog"], false);
    let world = player.app.world_mut();
    let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
    for name in names {
        let (_, block) = texts.iter(world).find(|(text, _)| text.contains(name)).expect(name);
        let runs = block.buffer().lines().flat_map(|line| Vec::from_iter(line.runs()));
        let glyphs = runs.flat_map(|run| Vec::from_iter(run.clusters().flat_map(|it| it.glyphs())));
        let glyphs: Vec<u32> = glyphs.map(|glyph| glyph.id).collect();
        assert!(!glyphs.is_empty() && !glyphs.contains(&0), "{name}: {glyphs:?}");
    }
}

#[test]
fn a_letter_that_no_font_has_is_explained_once() {
    let mut player = Player::called(&["Ann\u{10FFFD}", "Bo\u{10FFFB}"]);
    assert!(player.reads("cannot draw some letters"));
    player.press("close");
    player.make_a_move();
    assert_eq!(player.sees()["dialog"], false);
}
