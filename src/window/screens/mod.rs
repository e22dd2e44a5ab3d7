//! Each screen and dialog, as a function from a [`View`] to a sheet of pieces.

mod chart;
mod dialogs;
mod garden_card;
mod play;
mod results;
mod review;
mod roll_off;
mod roll_table;
mod title;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) use dialogs::{Dialog, Dialogs};
pub(super) use play::PlayLayout;
pub(super) use review::Reviewing;
pub(super) use title::horizon;

use super::{
    Intent, Screen, Step,
    art::Art,
    board::Board,
    input::Aim,
    playback::Stage,
    replay::Replaying,
    saves::Saves,
    settings::Settings,
    ui::{Area, DialogLayer, ScreenLayer, Sheet, Style, Viewport},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_plugins((dialogs::plugin, review::plugin))
        .add_systems(Update, navigate.in_set(Step::Act))
        .add_systems(Update, draw.after(Step::Draw).before(Step::Spawn));
}

/// Which page a screen or dialog is on, when not all of it fits. It wraps round.
#[derive(Resource, Default)]
struct Page(isize);

/// All that any screen shows.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) viewport: &'a Viewport,
    pub(super) settings: &'a Settings,
    pub(super) stage: Option<&'a Stage>,
    pub(super) board: &'a Board,
    pub(super) aim: &'a Aim,
    pub(super) replaying: Option<&'a Replaying>,
    pub(super) reviewing: Option<&'a Reviewing>,
    /// Whether the saved game is finished, if there is one.
    pub(super) save_is_finished: Option<bool>,
    pub(super) page: isize,
}

impl View<'_> {
    pub(super) fn screen(&self, screen: Screen) -> Sheet {
        let mut sheet = Sheet::default();
        match (screen, self.stage, self.reviewing) {
            (Screen::Title, ..) => title::draw(&mut sheet, self),
            (Screen::RollOff, Some(stage), _) => roll_off::draw(&mut sheet, self, stage),
            (Screen::Play, Some(stage), _) => play::draw(&mut sheet, self, stage),
            (Screen::Results, Some(stage), _) => results::draw(&mut sheet, self, stage),
            (Screen::Review, Some(stage), Some(review)) => {
                review::draw(&mut sheet, self, stage, review)
            }
            _ => {}
        }
        sheet
    }

    fn page_of(&self, pages: usize) -> usize {
        self.page.rem_euclid(pages.max(1) as isize) as usize
    }
}

impl Sheet {
    /// Gives back the room between its two buttons.
    fn pager(&mut self, area: Area, [back, forward]: [&str; 2]) -> Area {
        let back = (Art::IconBack, back, Intent::TurnPage(-1), true);
        self.stepper(area, [back, (Art::IconForward, forward, Intent::TurnPage(1), true)])
    }

    fn page_numbers(&mut self, area: Area, page: usize, pages: usize) {
        let between = self.pager(area, ["Previous page", "Next page"]);
        self.text(between, format!("{}/{pages}", page + 1), Style::bold(15.0).centred());
    }
}

#[derive(SystemParam)]
struct Shown<'w> {
    screen: Res<'w, State<Screen>>,
    viewport: Res<'w, Viewport>,
    settings: Res<'w, Settings>,
    stage: Option<Res<'w, Stage>>,
    board: Res<'w, Board>,
    aim: Res<'w, Aim>,
    replaying: Option<Res<'w, Replaying>>,
    reviewing: Option<Res<'w, Reviewing>>,
    saves: Res<'w, Saves>,
    dialogs: Res<'w, Dialogs>,
    page: Res<'w, Page>,
}

impl Shown<'_> {
    fn is_changed(&self) -> bool {
        let always = [
            self.screen.is_changed(),
            self.viewport.is_changed(),
            self.settings.is_changed(),
            self.board.is_changed(),
            self.aim.is_changed(),
            self.dialogs.is_changed(),
            self.page.is_changed(),
        ];
        always.contains(&true)
            || self.stage.as_ref().is_some_and(Res::is_changed)
            || self.replaying.as_ref().is_some_and(Res::is_changed)
            || self.reviewing.as_ref().is_some_and(Res::is_changed)
    }
}

fn draw(
    shown: Shown,
    mut screen: Single<&mut Sheet, (With<ScreenLayer>, Without<DialogLayer>)>,
    mut dialog: Single<&mut Sheet, With<DialogLayer>>,
) {
    if !shown.is_changed() {
        return;
    }
    let view = View {
        viewport: &shown.viewport,
        settings: &shown.settings,
        stage: shown.stage.as_deref(),
        board: &shown.board,
        aim: &shown.aim,
        replaying: shown.replaying.as_deref(),
        reviewing: shown.reviewing.as_deref(),
        save_is_finished: shown.saves.latest.as_ref().map(|game| game.finished),
        page: shown.page.0,
    };
    screen.set_if_neq(view.screen(**shown.screen));
    dialog.set_if_neq(shown.dialogs.sheet(&view));
}

fn navigate(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    (screen, settings, viewport): (Res<State<Screen>>, Res<Settings>, Res<Viewport>),
    (mut page, mut dialogs): (ResMut<Page>, ResMut<Dialogs>),
) {
    if screen.is_changed() {
        page.0 = 0;
    }
    for intent in intents.read() {
        match *intent {
            Intent::GoTo(screen) => {
                dialogs.close_all();
                commands.set_state_if_neq(screen);
            }
            Intent::TurnPage(by) if !dialogs.any_open() => page.0 += isize::from(by),
            Intent::AddSeat => {
                page.0 = title::page_of_seat(&viewport, settings.gardeners.len() - 1)
            }
            _ => {}
        }
    }
}
