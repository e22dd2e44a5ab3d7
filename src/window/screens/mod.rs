//! Each screen and dialog is a system that gives a sheet of pieces. It runs on every frame that is
//! drawn, and nodes change only where the sheet has.

mod album;
mod chart;
mod dialogs;
mod digging;
mod earned;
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
mod tour;
mod ways_on;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    art::{Art, Varieties},
    state::{Page, Screen, Settings, Today, WindowSystems, intent::Nav},
    ui::{Area, Motion, Poked, ScreenLayer, Sheet, Size, Style, Toy, Viewport, theme::Livery},
};
use crate::words::{Words, say};

pub(super) fn plugin(app: &mut App) {
    let screens = (
        home::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Title)),
        set_up::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::SetUp)),
        tour::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Tour)),
        album::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Album)),
        picture::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Picture)),
        roll_off::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::RollOff)),
        play::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Play)),
        results::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Results)),
        review::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Review)),
    );
    app.add_plugins((dialogs::plugin, results::plugin, review::plugin, scenery::plugin))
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
    today: Res<'w, Today>,
    varieties: Res<'w, Varieties>,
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

    /// A screen's ribbon, with the way home in the corner.
    fn heading(&mut self, mut band: Area, livery: Livery, title: String, words: &Words) {
        let ribbon =
            band.at_most((band.height * 6.0).min(band.width - 2.0 * band.height), band.height);
        self.ribbon(ribbon, livery, |_| title);
        let back = (Art::IconBack, &*say!(words, "back"), Nav::GoTo(Screen::Title));
        self.round_button(band.cut_left(band.height, 0.0), back);
    }

    /// Out of three, side by side.
    fn stars(&mut self, area: Area, won: u8) {
        self.icons(
            area,
            &[1, 2, 3].map(|star| if star <= won { Art::StarWon } else { Art::StarEmpty }),
        );
    }

    /// A picture and a number, together in the middle of `area`.
    fn tally(&mut self, area: Area, art: Art, count: impl ToString) {
        let (count, style) =
            (count.to_string(), Style::bold(Size::nearest(area.height * 0.6).max(Size::Body)));
        let mut row = area.at_most(area.height + 4.0 + style.width_of(&count), area.height);
        self.icon(row.cut_left(area.height.min(area.width * 0.45), 3.0), art);
        self.text(row, count, style);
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
