//! Each screen and dialog is a system that gives a sheet of pieces. It runs on every frame that is
//! drawn, and nodes change only where the sheet has.

mod chart;
mod dialogs;
mod garden_card;
mod play;
mod results;
mod review;
mod roll_off;
mod roll_table;
mod scenery;
mod title;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    art::Art,
    state::{Page, Screen, Settings, WindowSystems, intent::Nav},
    ui::{Area, ScreenLayer, Sheet, Size, Style, Viewport},
};
use crate::words::{Words, say};

pub(super) fn plugin(app: &mut App) {
    let screens = (
        title::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Title)),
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
}

fn show<Layer: Component>(In(sheet): In<Sheet>, mut shown: Single<&mut Sheet, With<Layer>>) {
    shown.set_if_neq(sheet);
}

impl Sheet {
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
