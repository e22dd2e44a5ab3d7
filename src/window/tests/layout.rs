//! Every screen and dialog, at every size of window and number of seats: nothing is clipped, cut
//! short, overlapping or too small.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    game::{Action, Fact, Table},
    record::{self, Record},
    rules::{Entrant, Face, Level, Seat, Setup},
    window::{
        Screen,
        art::Art,
        board::Board,
        input::Aim,
        playback::{Beat, Prompt, Stage},
        replay::Replaying,
        screens::{Dialog, Dialogs, PlayLayout, Reviewing, View},
        settings::Settings,
        theme::{FINGER, SMALLEST_TEXT},
        ui::{Area, Kind, Sheet, Viewport, lettering},
    },
};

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
/// Names are the one text that may end in an ellipsis.
const LONG_NAME: &str = "Wilhelmina Wumpsworthy ";

/// Moments of one game, and what is known at its end.
struct Scenes {
    settings: Settings,
    stages: Vec<(Screen, Stage, Aim)>,
    record: Record,
    reviewing: Reviewing,
}

fn scenes(size: i64, seats: usize, long_names: bool) -> Scenes {
    let mut setup = Setup::of_people(size, seats, 4_294_967_295);
    let entrant = |(index, ready_made): (usize, &Entrant)| Entrant {
        name: if long_names {
            format!("{LONG_NAME}{index}").parse().unwrap()
        } else {
            ready_made.name.clone()
        },
        bot: (index % 3 == 2).then_some(Level::Medium),
    };
    setup.roster =
        setup.roster.iter().enumerate().map(entrant).collect::<Vec<_>>().try_into().unwrap();
    let mut table = Table::with(record::plugin);
    let mut stage = Stage::new(setup.clone());
    let (mut stages, mut history, mut kinds) = (Vec::new(), Vec::<Fact>::new(), BTreeSet::new());
    let mut action = Action::start(setup.clone());
    while stage.winner.is_none() {
        let facts = table.act(action).unwrap();
        let game = table.game();
        for beat in facts.iter().cloned().flat_map(Beat::telling) {
            stage.begin(&beat, &game);
            let mut aim = Aim::default();
            match (&beat, game.offer()) {
                (Beat::Fact(Fact::Offered { .. }), Some(offer)) => {
                    aim.cursor = offer.position.planted().next();
                    stage.prompt = Prompt::Place(Box::new(offer));
                }
                (Beat::Fact(Fact::TurnBegan { .. }), _) => {
                    stage.prompt =
                        if seats > 5 { Prompt::RealDice } else { Prompt::Roll(Action::Roll) }
                }
                _ => {}
            }
            let screen = match beat {
                Beat::Attempt { .. } | Beat::MoreAttempts => Screen::RollOff,
                Beat::Curtain => Screen::Results,
                _ => Screen::Play,
            };
            let kind: String = format!("{beat:?}").chars().take(11).collect();
            let turn = stage.this_turn().map(|turn| (turn.outcome() as u8, turn.summary()));
            if kinds.insert((kind, turn)) || screen == Screen::RollOff {
                stages.push((screen, stage.clone(), aim));
            }
        }
        action = game
            .offer()
            .and_then(|offer| offer.position.places(offer.item).last())
            .map_or(Action::Roll, Action::Plant);
        history.extend(facts);
    }
    let mut settings = Settings::default();
    (settings.size, settings.gardeners) = (setup.size, setup.roster.clone());
    settings.score.add_win(&setup.roster, Seat::default());
    let mut reviewing = Reviewing::new(&history);
    while reviewing.is_working() {
        reviewing.work();
    }
    Scenes { settings, stages, record: table.world().resource::<Record>().clone(), reviewing }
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
                if fitted.lines.join(" ") != *text && !text.contains(LONG_NAME) {
                    faults.push(format!("{text:?} is cut short"));
                }
                if fitted.size().cmpgt(area.size() + 1.0).any() {
                    faults.push(format!("{text:?} spills"));
                }
                if fitted.style.size * viewport.scale < SMALLEST_TEXT {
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
            faults.push(format!("{what:?} is off the screen or has no room"));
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

fn sheets(scenes: &Scenes, viewport: &Viewport) -> Vec<(String, Sheet)> {
    let setup = scenes.record.setup();
    let board = Board::new(&PlayLayout::new(viewport, setup.roster.len()), setup.size);
    let aim = Aim::default();
    let base = View {
        viewport,
        settings: &scenes.settings,
        stage: scenes.stages.last().map(|(_, stage, _)| stage),
        board: &board,
        aim: &aim,
        replaying: None,
        reviewing: Some(&scenes.reviewing),
        save_is_finished: None,
        page: 0,
    };
    let mut views: Vec<(Screen, View)> = Vec::new();
    for (page, save_is_finished) in [None, Some(false), Some(true)].into_iter().enumerate() {
        let view = View { page: page as isize, save_is_finished, ..base };
        views.extend([(Screen::Title, view), (Screen::Review, view)]);
    }
    let replaying = Replaying::new(scenes.record.clone(), 1);
    views.push((Screen::Play, View { replaying: Some(&replaying), ..base }));
    let mut looking = scenes.stages.last().unwrap().1.clone();
    looking.looking_at = Some(looking.seat.after(1, setup.roster.len()));
    views.push((Screen::Play, View { stage: Some(&looking), ..base }));
    views.extend(
        scenes
            .stages
            .iter()
            .map(|(screen, stage, aim)| (*screen, View { stage: Some(stage), aim, ..base })),
    );
    let mut sheets: Vec<(String, Sheet)> = views
        .into_iter()
        .map(|(screen, view)| (format!("{screen:?}"), view.screen(screen)))
        .collect();

    let mut dialogs = Dialogs::default();
    let dice = Dialog::RealDice([Some(Face::ALL[0]), Some(Face::ALL[1])]);
    for dialog in
        [Dialog::Menu, Dialog::ReplaceSave, Dialog::Rename(Seat::default()), dice, Dialog::Help]
    {
        dialogs.open(dialog);
        for _ in 0..3 {
            sheets.push((format!("{dialog:?}"), dialogs.sheet(&base)));
            dialogs.turn_page(1);
        }
    }
    dialogs.tell("Your saved game could not be opened. ".repeat(8).trim().to_owned());
    sheets.push(("Notice".to_owned(), dialogs.sheet(&base)));
    sheets
}

#[test]
fn everything_fits_on_every_screen() {
    let mut found: BTreeSet<String> = BTreeSet::new();
    for seats in 2..=10 {
        let size = [3, 4, 5, 64, 12][seats % 5];
        let scenes = scenes(if seats > 3 { size.min(16) } else { size }, seats, seats % 2 == 1);
        for window in
            SCREENS.into_iter().flat_map(|(long, short)| [vec2(long, short), vec2(short, long)])
        {
            let viewport = Viewport::new(window);
            for (name, sheet) in sheets(&scenes, &viewport) {
                let place = format!("{name} at {window}, {seats} seats");
                found.extend(
                    faults(&sheet, &viewport).into_iter().map(|fault| format!("{place}: {fault}")),
                );
            }
        }
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn a_minimised_window_is_laid_out_as_a_small_one() {
    let scenes = scenes(3, 10, false);
    let viewport = Viewport::new(Vec2::ZERO);
    for (name, sheet) in sheets(&scenes, &viewport) {
        assert!(
            faults(&sheet, &viewport).iter().all(|fault| fault.contains("too small")),
            "{name}"
        );
    }
}

#[test]
fn the_big_garden_is_clear_of_every_card() {
    for seats in [2, 4, 10] {
        let scenes = scenes(4, seats, false);
        for window in
            SCREENS.into_iter().flat_map(|(long, short)| [vec2(long, short), vec2(short, long)])
        {
            let viewport = Viewport::new(window);
            let frame = PlayLayout::new(&viewport, seats).board;
            assert!(frame.width * viewport.scale >= 3.0 * FINGER + 60.0, "{window}, {seats} seats");
            for (_, sheet) in
                sheets(&scenes, &viewport).into_iter().filter(|(name, _)| name == "Play")
            {
                let is_card =
                    |kind: &Kind| matches!(kind, Kind::Plate(plate) if plate.lip.is_some());
                let mut cards = sheet.pieces().into_iter().filter(|piece| is_card(&piece.kind));
                assert!(cards.all(|card| !clash(card.area, frame)), "{window}, {seats} seats");
            }
        }
    }
}

#[test]
fn the_chart_shows_the_emblems_of_gardeners_who_finish_level() {
    let (scenes, viewport) = (scenes(3, 10, false), Viewport::new(vec2(1280.0, 800.0)));
    let (_, review) =
        sheets(&scenes, &viewport).into_iter().find(|(name, _)| name == "Review").unwrap();
    let emblems =
        review.0.iter().filter(|piece| matches!(piece.kind, Kind::Picture(Art::Emblem(_), _)));
    let emblems: Vec<Area> = emblems.map(|piece| piece.area).collect();
    assert_eq!(emblems.len(), 21, "one in the heading, and each in the table and on the chart");
    for (index, &emblem) in emblems.iter().enumerate() {
        assert!(emblems[..index].iter().all(|&other| !clash(emblem, other)), "{emblem:?}");
    }
}
