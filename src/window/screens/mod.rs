//! Each screen and dialog is a system that gives a sheet of pieces. It runs on every frame that is
//! drawn, and nodes change only where the sheet has.

mod chart;
mod dialogs;
mod home;
mod picture;
mod play;
mod podium;
mod results;
mod review;
mod roll_off;
mod roll_table;
mod scenery;
mod seat_editor;
mod set_up;
mod signs;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    art::Art,
    state::{Page, Screen, Settings, WindowSystems, intent::Nav},
    ui::{Area, Motion, Poked, ScreenLayer, Sheet, Size, Style, Toy, Viewport},
};
use crate::words::{Words, say};

pub(super) fn plugin(app: &mut App) {
    let screens = (
        home::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Title)),
        set_up::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::SetUp)),
        picture::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Picture)),
        roll_off::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::RollOff)),
        play::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Play)),
        results::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Results)),
        review::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Review)),
    );
    app.add_plugins((dialogs::plugin, review::plugin, scenery::plugin))
        .add_systems(Update, screens.in_set(WindowSystems::Draw));
}

/// What every screen and dialog needs.
#[derive(SystemParam)]
struct View<'w> {
    viewport: Res<'w, Viewport>,
    words: Res<'w, Words>,
    settings: Res<'w, Settings>,
    page: Res<'w, Page>,
    poked: Res<'w, Poked>,
}

fn show<Layer: Component>(In(sheet): In<Sheet>, mut shown: Single<&mut Sheet, With<Layer>>) {
    shown.set_if_neq(sheet);
}

impl Sheet {
    /// She laughs when she is poked, whatever her `pose`.
    fn nancy(&mut self, area: Area, pose: Art, view: &View) {
        let pose = if view.poked.is(Toy::Nancy) { Art::NancyCheer } else { pose };
        self.toy(area, pose, Toy::Nancy);
    }

    fn toy(&mut self, area: Area, art: Art, toy: Toy) {
        self.figure(area, art).moving(Motion::Toy(toy));
    }

    /// Gives back the room between its two buttons.
    fn pager(&mut self, area: Area, [back, forward]: [&str; 2]) -> Area {
        let back = (Art::IconBack, back, Nav::TurnPage(-1).into(), true);
        self.stepper(area, [back, (Art::IconForward, forward, Nav::TurnPage(1).into(), true)])
    }

    fn page_numbers(&mut self, area: Area, words: &Words, page: usize, pages: usize) {
        let between = self.pager(area, [&say!(words, "page-back"), &say!(words, "page-forward")]);
        self.text(between, format!("{}/{pages}", page + 1), Style::bold(Size::Body).centred());
    }
}
