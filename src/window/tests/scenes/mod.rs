//! Every screen and dialog of one game, drawn by the screens' own systems in a bare world.

mod challenges;
mod dialogs;
mod online;
mod team;

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;
use serde_json::json;
use tempfile::TempDir;

use super::album_book::crowded_album;
use crate::{
    album::{Album, FinishedGame, Stars, TeamScore},
    bots::{self, Hint, RabbitOdds},
    game::{Action, Fact, Table, Told},
    net::{AlbumDeed, Code, FamilyLink, RoomLink, SeatState, ServerUrl, Token},
    plan::{Edit, GameSettings, PlannedSeat},
    record::{self, Prompt, Record, TakeBack},
    rules::{
        Challenge, Dice, Entrant, Face, GameKind, Item, Level, Outcome, Seat, Setup, TourGarden,
    },
    storage::{Folder, GameId, Games, Saving, Writing},
    window::{
        art::Varieties,
        board::{Board, Layouts},
        playback::{Beat, Sideshows, Stage},
        screens,
        session::{
            Aim, Attempt, Awaited, Challenger, Chart, ChosenSeat, Controller, Controllers,
            CopyStatus, EvenUpOffers, FamilyCopy, Hand, HeadStartOffer, Hosted, Hosting,
            Invitation, LaunchOptions, Lesson, Library, Listed, LittleOffer, LookingAt, OpenTab,
            Outage, Pace, Plates, Replaying, Reviewing, RoomWait, Servers, Solving, Standings,
            TakeBacks, TextRefused, Visit,
        },
        state::{
            Announcement, Confirm, Dialog, Dialogs, Family, FamilyQuestion, Hands, Mode, Notice,
            Page, Rescue, Rooms, Screen, Settings, Today, Voices,
        },
        ui::{DialogLayer, Poked, ScreenLayer, Shape, Sheet, Viewport},
    },
    words::{Words, say},
};

/// Names are the one text that may end in an ellipsis.
pub(super) const LONG_NAME: &str = "Wilhelmina Wumpsworthy ";

pub(super) struct Scenes {
    app: App,
    moments: Vec<Moment>,
    record: Record,
    saved: Vec<Listed>,
}

#[derive(Clone)]
struct Moment {
    screen: Screen,
    stage: Stage,
    awaited: Awaited,
    aim: Aim,
}

fn setup(size: i64, seats: usize, long_names: bool) -> Setup {
    let setup = Setup::of_people(size, seats, 4_294_967_295);
    let entrant = |(index, ready_made): (usize, &Entrant)| {
        let mut entrant = ready_made.clone();
        entrant.bot = (index % 3 == 2).then_some(Level::Medium);
        if long_names {
            entrant.name = format!("{LONG_NAME}{index}").parse().unwrap();
        }
        entrant
    };
    let roster = Vec::from_iter(setup.roster.iter().enumerate().map(entrant)).try_into().unwrap();
    Setup { roster, ..setup }
}

/// One of each kind of moment in a whole game.
fn play(setup: &Setup) -> (Vec<Moment>, Record) {
    let mut table = Table::with(record::plugin);
    let mut stage = Stage::new(Told::new(setup.clone()));
    let (mut moments, mut kinds, words) = (Vec::new(), BTreeSet::new(), Words::english());
    let mut action = Action::start(setup.clone());
    while stage.ending.is_none() {
        let facts = table.act(action).unwrap();
        let offer = table.game().offer();
        for beat in facts.into_iter().flat_map(Beat::telling) {
            stage.begin(&beat);
            let (mut aim, mut reason) = (Aim::default(), None);
            let prompt = match (&beat, &offer) {
                (Beat::Fact(Fact::Offered { .. }), Some(offer)) => {
                    let hint = Hint::at(offer, bots::decide(Level::Medium, offer));
                    aim.hint = stage.round.is_multiple_of(2).then_some(hint);
                    aim.cursor = aim.hint.map(|hint| hint.at).or(offer.position.planted().next());
                    reason =
                        Some(aim.hint.and_then(|it| it.reason).map(|it| words.hint_reason(it)));
                    Some(Prompt::Place(Box::new(offer.clone())))
                }
                (Beat::Fact(Fact::TurnBegan { .. }), _) if setup.roster.len() > 5 => {
                    Some(Prompt::RealDice)
                }
                (Beat::Fact(Fact::TurnBegan { .. }), _) => Some(Prompt::Roll(Action::Roll)),
                _ => None,
            };
            let screen = match beat {
                Beat::Attempt { .. } | Beat::MoreAttempts => Screen::RollOff,
                Beat::Curtain => Screen::Results,
                _ => Screen::Play,
            };
            let kind: String = format!("{beat:?}").chars().take(11).collect();
            let turn = stage.this_turn().map(|turn| (turn.outcome as u8, words.summary(turn)));
            let reason = reason.map(|it| it.map(|it| it.replace(char::is_numeric, "")));
            let is_visiting = stage.host != stage.seat;
            if kinds.insert((kind, turn, reason, is_visiting)) || screen == Screen::RollOff {
                let awaited = Awaited(prompt.map(|prompt| (Controller::Here, prompt)));
                moments.push(Moment { screen, stage: stage.clone(), awaited, aim });
            }
        }
        let last_place = offer.and_then(|offer| offer.position.places(offer.item).last());
        action = last_place.map_or(Action::Roll, Action::Plant);
    }
    (moments, table.world().resource::<Record>().clone())
}

fn saved_games(record: &Record) -> Vec<Listed> {
    let folder = TempDir::new().unwrap();
    let games = Games::new(Arc::new(Folder::at(folder.path().into())));
    Saving::new_game(&games, Writing::Here, true).note(&record.cut(record.step_count() - 1), false);
    let kept = games.list().games.remove(0);
    vec![
        Listed { record: kept.record.clone(), finished: false, kept: Some(kept), is_ahead: false };
        9
    ]
}

fn chart(told: &Told) -> Chart {
    match Chart::of(told) {
        Chart::Working(mut it) => {
            Chart::Chances(std::iter::repeat_with(|| it.step()).flatten().next().unwrap())
        }
        chart => chart,
    }
}

impl Scenes {
    pub(super) fn new(size: i64, seats: usize, long_names: bool, words: Words) -> Self {
        let setup = setup(size, seats, long_names);
        let (moments, record) = play(&setup);
        let end = &moments.last().unwrap().stage;
        let (mut settings, today) = (Settings::default(), "2026-09-28".parse().unwrap());
        settings.usual.edit(&Edit::Settings(GameSettings::default().with_plot(&setup.plot)));
        settings.usual.gardeners = setup.roster.clone();
        settings.usual.change_advantage(&setup.roster[0].name, |it| {
            it.fence = true;
            it.head_start = (seats % 3) as u8;
        });
        let mut solving = Solving::default();
        let step = solving
            .steps_now(&settings.usual.plan().bare_garden(Seat::default()))
            .at_most(1)
            .clone();
        let offers = end.seats().skip(1).map(|seat| HeadStartOffer {
            seat,
            step: step.clone(),
            is_taken: true,
        });
        let little =
            end.seats().skip(1).map(|seat| LittleOffer { seat, is_taken: false }).collect();
        let even_up = EvenUpOffers {
            offers: offers.collect(),
            little,
            steps_down: end.winner(),
            ..default()
        };
        let mut album =
            Album::parse(include_str!("../../../../tests/fixtures/album-1.json")).unwrap();
        album.add(&FinishedGame::at_home(record.clone()), end, today);
        let card = album.members()[0].id;
        album.rename(card, &format!("{LONG_NAME}A").parse().unwrap());
        let standings = Standings { score: album.score_after(&record), ..default() };
        let mut reviewing = Reviewing::new(end);
        while reviewing.is_working() {
            reviewing.work();
        }
        let mut app = App::new();
        app.add_plugins(screens::plugin)
            .add_message::<Announcement>()
            .insert_resource(words)
            .insert_resource(Challenger::of(&settings, &album))
            .insert_resource(album)
            .insert_resource(standings)
            .insert_resource(solving)
            .insert_resource(even_up)
            .insert_resource(chart(end))
            .insert_resource(Today(today))
            .init_resource::<Varieties>()
            .insert_resource(settings)
            .insert_resource(reviewing)
            .insert_resource(record.clone())
            .insert_resource(Controllers::at_this_screen(&setup.roster))
            .insert_resource(TakeBacks {
                possible: vec![TakeBack::Undo, TakeBack::Redo, TakeBack::CorrectRoll],
                latest: Some(TakeBack::Undo),
            })
            .init_resource::<LaunchOptions>()
            .init_resource::<ChosenSeat>()
            .init_resource::<Plates>()
            .init_resource::<Lesson>()
            .init_resource::<Hand>()
            .init_resource::<bevy::input_focus::InputFocusVisible>()
            .init_resource::<bevy::input_focus::InputFocus>()
            .init_resource::<Awaited>()
            .init_resource::<Hands>()
            .init_resource::<Voices>()
            .init_resource::<Poked>()
            .init_resource::<TextRefused>()
            .init_resource::<Dialogs>()
            .init_resource::<Library>()
            .init_resource::<LookingAt>()
            .init_resource::<OpenTab>()
            .init_resource::<Rooms>()
            .init_resource::<Servers>()
            .init_resource::<Hosting>()
            .init_resource::<Family>()
            .init_resource::<FamilyCopy>()
            .init_resource::<Invitation>()
            .init_resource::<Page>();
        app.world_mut().spawn((ScreenLayer, Sheet::default()));
        app.world_mut().spawn((DialogLayer, Sheet::default()));
        Self { app, moments, saved: saved_games(&record), record }
    }

    fn moments_of_play(&mut self, viewport: Viewport) -> Vec<(String, Sheet)> {
        self.app.insert_resource(viewport);
        let mut sheets: Vec<(String, Sheet)> = Vec::new();
        for wide_view in
            [false, true].into_iter().take(1 + usize::from(viewport.shape == Shape::Wide)).rev()
        {
            self.app.world_mut().resource_mut::<Settings>().preferences.wide_view = wide_view;
            sheets.extend(self.moments.clone().into_iter().map(|it| self.screen(it)));
        }
        sheets
    }

    /// Each with the name of its screen or dialog.
    pub(super) fn sheets(&mut self, viewport: Viewport) -> Vec<(String, Sheet)> {
        let mut sheets = self.moments_of_play(viewport);
        let first_turn = self.moments.iter().find(|it| it.awaited.0.is_some()).unwrap().clone();
        for lesson in [Lesson::Goal(1.0), Lesson::Roll, Lesson::None] {
            self.app.insert_resource(lesson);
            sheets.push(self.screen(first_turn.clone()));
        }
        let setup = self.record.setup();
        let end = self.moments.last().unwrap().clone();
        let finished = Listed { finished: true, ..self.saved[0].clone() };
        let libraries = [vec![], vec![finished], self.saved[..1].to_vec(), self.saved.clone()];
        for (page, games) in (0..).zip(libraries) {
            let latest = (page > 0).then(|| {
                if page == 1 { (*end.stage).clone() } else { (*first_turn.stage).clone() }
            });
            self.app.insert_resource(Page(page)).insert_resource(Library {
                games,
                latest,
                ..default()
            });
            for screen in [Screen::Home, Screen::Review, Screen::Tour, Screen::Album] {
                sheets.push(self.screen(Moment { screen, ..end.clone() }));
            }
        }
        sheets.extend(
            [Screen::SetUp, Screen::Picture]
                .map(|screen| self.screen(Moment { screen, ..end.clone() })),
        );
        sheets.extend(self.team_set_ups(&end));
        if setup.roster.len() == 2 {
            sheets.extend(self.albums(&end));
            sheets.extend(self.challenge_results(&end));
            sheets.extend(self.rivals_turns());
        }
        let at_the_board = Moment { screen: Screen::Play, ..end };
        let reviewing: &Reviewing = self.app.world().resource();
        let tries =
            at_the_board.stage.seats().filter_map(|seat| reviewing.costliest(seat).cloned());
        for pace in Vec::from_iter(
            tries.map(|costly| Pace::Trying(Box::new(costly))).chain([Pace::Playing]),
        ) {
            let mut replaying = Replaying::new(self.record.clone(), Mode::Playing);
            replaying.pace = pace;
            self.app.insert_resource(replaying);
            let mut at_rest = at_the_board.clone();
            at_rest.stage.beat = None;
            sheets.push(self.screen(at_rest));
        }
        self.app.world_mut().remove_resource::<Replaying>();
        self.app
            .insert_resource(LookingAt(Some(at_the_board.stage.seat.after(1, setup.roster.len()))));
        sheets.push(self.screen(at_the_board));
        self.app.insert_resource(LookingAt(None));
        sheets.extend(self.dialogs(self.saved[0].id().unwrap()));
        sheets.extend(self.online());
        sheets.extend(self.sharing());
        sheets
    }

    fn screen(&mut self, Moment { screen, stage, awaited, aim }: Moment) -> (String, Sheet) {
        self.app.insert_resource(State::new(screen)).insert_resource(stage);
        self.app.insert_resource(awaited).insert_resource(aim);
        let fit = |layouts: Layouts, wait: RoomWait, stage: Res<Stage>| {
            let layout = layouts.of(&stage.setup, stage.featured());
            let mut board = Board::new(&layout, stage.setup.size());
            (board.seat, board.is_resting) = (stage.featured(), wait.is_resting());
            (board, layout.side_by_side || layout.is_a_gallery)
        };
        let (board, is_side_by_side) = self.app.world_mut().run_system_cached(fit).unwrap();
        self.app.insert_resource(board);
        let name = format!("{screen:?}{}", if is_side_by_side { ", side by side" } else { "" });
        (name, self.draw::<ScreenLayer>())
    }

    fn draw<Layer: Component>(&mut self) -> Sheet {
        let world = self.app.world_mut();
        world.run_schedule(Update);
        let sheet = world.query_filtered::<&Sheet, With<Layer>>().single(world).unwrap().clone();
        assert!(!sheet.0.is_empty());
        sheet
    }
}
