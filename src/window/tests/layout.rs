//! Every screen and dialog, at every size of window and number of seats: nothing is clipped, cut
//! short, overlapping or too small.

use std::{borrow::Cow, collections::BTreeMap};

use bevy::prelude::*;

use super::scenes::{LONG_NAME, Scenes};
use crate::{
    rules::Setup,
    window::{
        art::Art,
        board::PlayLayout,
        platform::desktop::device_fonts,
        state::Screen,
        ui::{Area, Kind, Letters, Sheet, Size, Style, Viewport, lettering, theme::FINGER},
    },
    words::{Language, Words},
};

const SMALLEST_TEXT: f32 = 13.0;
const SCREENS: [(f32, f32); 12] = [
    (640.0, 360.0),
    (740.0, 360.0),
    (844.0, 390.0),
    (915.0, 412.0),
    (700.0, 700.0),
    (800.0, 600.0),
    (1000.0, 660.0),
    (1024.0, 768.0),
    (1280.0, 800.0),
    (1366.0, 768.0),
    (1920.0, 1080.0),
    (3840.0, 2160.0),
];

fn windows() -> impl Iterator<Item = Vec2> {
    SCREENS.into_iter().flat_map(|(long, short)| [vec2(long, short), vec2(short, long)])
}

fn scenes(size: i64, seats: usize) -> Scenes {
    Scenes::new(size, seats, false, Words::english())
}

/// About a third longer than English, as German and Russian are.
fn drawl(text: &str) -> Cow<'_, str> {
    let times = |letter: char| 1 + usize::from("aeiou".contains(letter));
    text.chars().flat_map(|letter| std::iter::repeat_n(letter, times(letter))).collect()
}

fn clash(a: Area, b: Area) -> bool {
    a.overlap(b).is_some_and(|shared| shared.size().min_element() > 1.0)
}

fn faults(sheet: &Sheet, viewport: &Viewport) -> Vec<String> {
    let mut faults: Vec<String> = Vec::new();
    let [mut texts, mut buttons]: [Vec<(Area, &str)>; 2] = default();
    for piece in sheet.pieces() {
        let mut area = piece.area;
        let what = match &piece.kind {
            Kind::Text(text, style) => {
                let fitted = lettering::fit(text, *style, area.size());
                let is_whole = fitted.lines.concat().replace(char::is_whitespace, "")
                    == text.replace(char::is_whitespace, "");
                if !is_whole && !text.contains(&LONG_NAME[..10]) {
                    faults.push(format!("{text:?} is cut short"));
                }
                if fitted.size.cmpgt(area.size() + 1.0).any() {
                    faults.push(format!("{text:?} spills"));
                }
                if fitted.style.size.pixels() * viewport.scale < SMALLEST_TEXT {
                    faults.push(format!("{text:?} is too small to read"));
                }
                area = fitted.area_within(area);
                texts.push((area, text));
                text
            }
            Kind::Button(control, _) => {
                if area.size().min_element() * viewport.scale < FINGER - 0.01 {
                    faults.push(format!("{:?} is too small to press", control.label));
                }
                buttons.push((area, &control.label));
                &control.label
            }
            // Lines and ornaments are tilted, so their areas are not their bounds.
            Kind::Plate(_) | Kind::Picture(..) if piece.tilt != 0.0 => continue,
            _ => "a picture",
        };
        if area
            .overlap(viewport.area.inset(-0.5, -0.5))
            .is_none_or(|shown| !shown.size().abs_diff_eq(area.size(), 0.01))
        {
            faults.push(format!("{what:?} is off the screen or has no room, at {area:.0?}"));
        }
    }
    for things in [texts, buttons] {
        for (index, (area, what)) in things.iter().enumerate() {
            let over = things[..index].iter().filter(|(other, _)| clash(*area, *other));
            faults.extend(over.map(|(_, other)| format!("{what:?} overlaps {other:?}")));
        }
    }
    faults
}

/// Each fault once, with the first place where it shows.
fn misfits(
    words: &Words,
    seat_counts: impl IntoIterator<Item = usize>,
    windows: &[Vec2],
) -> Vec<String> {
    let mut found: BTreeMap<String, String> = BTreeMap::new();
    for seats in seat_counts {
        let size = [3, 4, 5, 64, 12][seats % 5];
        let size = if seats > 3 { size.min(16) } else { size };
        let mut scenes = Scenes::new(size, seats, seats % 2 == 1, words.clone());
        for &window in windows {
            let viewport = Viewport::new(window);
            for (name, sheet) in scenes.sheets(viewport) {
                for fault in faults(&sheet, &viewport) {
                    found
                        .entry(fault)
                        .or_insert_with(|| format!("{name} at {window}, {seats} seats"));
                }
            }
        }
    }
    let tag = words.language().tag();
    found.into_iter().map(|(fault, place)| format!("{tag}: {place}: {fault}")).collect()
}

fn assert_everything_fits(words: &Words, seat_counts: impl IntoIterator<Item = usize>) {
    let found = misfits(words, seat_counts, &Vec::from_iter(windows()));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn find_letters(words: &Words) {
    let mut letters = Letters::default();
    letters.want(words.letters());
    for it in letters.take_wanted().iter() {
        letters.answer(it, device_fonts::find(it));
    }
    assert!(lettering::is_drawable(words.letters()), "scripts/test installs the fonts");
}

#[test]
fn on_a_phone_each_button_has_as_many_texts_as_in_english() {
    let buttons = |words: Words| {
        find_letters(&words);
        let sheets = [2, 4].into_iter().flat_map(|seats| {
            Scenes::new(4, seats, false, words.clone()).sheets(Viewport::new(vec2(360.0, 640.0)))
        });
        let mut buttons = BTreeMap::new();
        for (name, sheet) in sheets {
            for piece in sheet.0 {
                if let Kind::Button(control, face) = piece.kind {
                    let texts =
                        face.0.iter().filter(|it| matches!(it.kind, Kind::Text(..))).count();
                    let place = format!("{name} {:?} {:.0} wide", control.intent, piece.area.width);
                    buttons.insert(place, (texts, control.label));
                }
            }
        }
        buttons
    };
    let (english, mut bare) = (buttons(Words::english()), BTreeMap::new());
    for language in Language::all().skip(1) {
        for (place, (texts, label)) in buttons(Words::of(language)) {
            if english.get(&place).is_some_and(|(wanted, _)| texts < *wanted) {
                bare.insert((language.tag(), label), place);
            }
        }
    }
    assert!(bare.is_empty(), "{bare:#?}");
}

#[test]
fn chinese_wraps_at_its_punctuation_where_it_can() {
    find_letters(&Words::of(Language::among(["zh"])));
    let style = Style::bold(Size::Small);
    let room = vec2(style.width_of("再来一局，看回") + 1.0, 100.0);
    assert_eq!(lettering::fit("再来一局，看回放", style, room).lines, ["再来一局，", "看回放"]);
}

#[test]
fn every_screen_is_among_the_scenes() {
    let sheets = scenes(3, 2).sheets(Viewport::new(vec2(360.0, 640.0)));
    // serde's refusal lists them all.
    let refusal = serde_json::from_str::<Screen>("\"\"").unwrap_err().to_string();
    let screens = Vec::from_iter(refusal.split('`').skip(3).step_by(2));
    assert!(screens.contains(&"Home"), "{refusal}");
    for screen in screens {
        assert!(sheets.iter().any(|(name, _)| name == screen), "{screen}");
    }
}

#[test]
fn everything_fits_in_every_language() {
    let windows = [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(1280.0, 800.0)];
    let mut found: Vec<String> = Vec::new();
    for words in Language::all().skip(1).map(Words::of) {
        find_letters(&words);
        found.extend(misfits(&words, [2, 5, 10], &windows));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn everything_fits_on_every_screen() {
    assert_everything_fits(&Words::english(), 2..=10);
}

#[test]
fn a_team_game_fits_on_every_screen_and_in_every_language() {
    let few = vec![vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(1280.0, 800.0)];
    let mut found: BTreeMap<String, String> = BTreeMap::new();
    for (index, words) in Language::all().map(Words::of).enumerate() {
        find_letters(&words);
        let games = [
            (3, 3, "7"),
            (3, 1, "2"),
            (4, 2, "1"),
            (9, 6, "9999"),
            (3, 10, "40"),
            (3, 10, "3"),
            (4, 5, "4"),
        ];
        let (games, windows) =
            if index == 0 { (&games[..], windows().collect()) } else { (&games[..1], few.clone()) };
        let mut scenes = Scenes::new(3, 2, false, words.clone());
        for &(size, seats, bites) in games {
            scenes = scenes.for_a_team(size, seats, bites);
            for &window in &windows {
                let viewport = Viewport::new(window);
                for (name, sheet) in scenes.team_sheets(viewport) {
                    let place =
                        format!("{}: {name} at {window}, {seats} seats", words.language().tag());
                    for fault in faults(&sheet, &viewport) {
                        found.entry(fault).or_insert_with(|| place.clone());
                    }
                }
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_face_on_the_track_hides_another() {
    for seats in [2, 5, 10] {
        let mut scenes = scenes(3, seats);
        for window in [vec2(360.0, 640.0), vec2(1280.0, 800.0)] {
            let viewport = Viewport::new(window);
            let track = PlayLayout::new(&viewport, &Setup::of_people(3, seats, 7), None).track;
            let (_, sheet) =
                scenes.sheets(viewport).into_iter().rfind(|(name, _)| name == "Play").unwrap();
            let is_head = |kind: &Kind| {
                matches!(
                    kind,
                    Kind::Picture(
                        Art::HeadCalm(_) | Art::HeadDelighted(_) | Art::HeadDismayed(_),
                        _
                    )
                )
            };
            let heads =
                sheet.0.iter().filter(|it| is_head(&it.kind) && track.contains(it.area.centre()));
            // Without the sprite's clear margin.
            let faces = Vec::from_iter(
                heads.map(|it| it.area.inset(it.area.width * 0.15, it.area.width * 0.15)),
            );
            assert_eq!(faces.len(), seats);
            for (index, &face) in faces.iter().enumerate() {
                assert!(
                    faces[..index].iter().all(|&other| !clash(face, other)),
                    "{window}, {seats} seats"
                );
            }
        }
    }
}

#[test]
fn everything_fits_in_a_longer_language() {
    assert_everything_fits(&Words::pseudo(drawl), [2, 5, 10]);
}

#[test]
fn a_wide_name_gives_way_to_the_news_that_it_has_won() {
    let sheets =
        Scenes::new(3, 2, true, Words::english()).sheets(Viewport::new(vec2(360.0, 640.0)));
    let (_, results) = sheets.into_iter().find(|(name, _)| name == "Results").unwrap();
    let shown = results.pieces().into_iter().filter_map(|piece| match &piece.kind {
        Kind::Text(text, style) => {
            Some(lettering::fit(text, *style, piece.area.size()).lines.concat())
        }
        _ => None,
    });
    assert_eq!(shown.filter(|text| text.ends_with("wins!")).count(), 1);
}

#[test]
fn a_minimised_window_is_laid_out_as_a_small_one() {
    let mut scenes = scenes(3, 10);
    let viewport = Viewport::new(Vec2::ZERO);
    for (name, sheet) in scenes.sheets(viewport) {
        assert!(
            faults(&sheet, &viewport).iter().all(|fault| fault.contains("too small")),
            "{name}"
        );
    }
}

#[test]
fn the_big_garden_is_clear_of_every_card() {
    for seats in [2, 4, 10] {
        let mut scenes = scenes(4, seats);
        for window in windows() {
            let viewport = Viewport::new(window);
            let frame = PlayLayout::new(&viewport, &Setup::of_people(4, seats, 7), None).board;
            assert!(frame.width * viewport.scale >= 3.0 * FINGER + 60.0, "{window}, {seats} seats");
            for (_, sheet) in scenes.sheets(viewport).into_iter().filter(|(name, _)| name == "Play")
            {
                let is_card = |kind: &Kind| {
                    matches!(kind, Kind::Button(..))
                        || matches!(kind, Kind::Plate(plate) if plate.radius < f32::MAX && plate.fill.alpha() > 0.5)
                };
                let mut cards = sheet.pieces().into_iter().filter(|piece| is_card(&piece.kind));
                assert!(cards.all(|card| !clash(card.area, frame)), "{window}, {seats} seats");
            }
        }
    }
}

#[test]
fn the_chart_shows_the_emblems_of_gardeners_who_finish_level() {
    let (mut scenes, viewport) = (scenes(3, 10), Viewport::new(vec2(1280.0, 800.0)));
    let (_, review) =
        scenes.sheets(viewport).into_iter().find(|(name, _)| name == "Figures").unwrap();
    let emblems =
        review.0.iter().filter(|piece| matches!(piece.kind, Kind::Picture(Art::Emblem(_), _)));
    let emblems: Vec<Area> = emblems.map(|piece| piece.area).collect();
    assert_eq!(emblems.len(), 20, "each in the table and on the chart");
    for (index, &emblem) in emblems.iter().enumerate() {
        assert!(emblems[..index].iter().all(|&other| !clash(emblem, other)), "{emblem:?}");
    }
}
