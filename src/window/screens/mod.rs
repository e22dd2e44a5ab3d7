//! Each screen and dialog is a system that gives a sheet of pieces. It runs on every frame that is
//! drawn, and nodes change only where the sheet has.

mod album;
mod dialogs;
mod home;
mod online;
mod overlays;
mod play;
mod results;
mod review;
mod roll_off;
mod roll_table;
mod scenery;
mod set_up;
mod signs;
mod tip;
mod tour;

use bevy::{
    ecs::{
        schedule::ScheduleConfigs,
        system::{ScheduleSystem, SystemParam},
    },
    prelude::*,
};

use super::{
    art::{Art, Varieties},
    session::Draft,
    state::{Hands, Intent, Page, Screen, Settings, Today, Voices, WindowSystems, intent::Nav},
    ui::{
        Area, Control, Kind, Motion, NoFullscreen, Plate, Poked, ScreenLayer, Shape, Sheet, Size,
        Style, Toy, Viewport,
        theme::{FINGER, Livery},
    },
};
use crate::{
    window::state::Announcer,
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    let screens = (
        on(Screen::Home, home::draw),
        on(Screen::SetUp, set_up::draw),
        on(Screen::Tour, tour::draw),
        on(Screen::Album, album::draw),
        on(Screen::Online, online::entrance::draw),
        on(Screen::Lobby, online::lobby::draw.pipe(online::overlay)),
        on(Screen::RollOff, roll_off::draw.pipe(online::overlay)),
        on(Screen::Play, play::draw.pipe(online::overlay)),
        on(Screen::Results, results::draw.pipe(online::overlay)),
        on(Screen::Review, review::draw),
        results::picture::draw.pipe(show::<ScreenLayer>).run_if(in_state(Screen::Picture)),
    );
    app.add_plugins((dialogs::plugin, results::plugin, review::plugin, scenery::plugin))
        .add_systems(
            Update,
            (screens, read_out.run_if(state_changed::<Screen>)).in_set(WindowSystems::Draw),
        );
}

fn on<Marker>(
    screen: Screen,
    draw: impl IntoSystem<(), Sheet, Marker>,
) -> ScheduleConfigs<ScheduleSystem> {
    let finished = draw.pipe(overlays::nancy).pipe(overlays::pad_prompts);
    finished.pipe(show::<ScreenLayer>).run_if(in_state(screen))
}

/// The screens of a match tell of themselves as it goes.
fn read_out(screen: Res<State<Screen>>, mut announcer: Announcer) {
    announcer.say(|words| match **screen {
        Screen::Home => Some(say!(words, "ui-game-title")),
        Screen::SetUp => Some(say!(words, "home-together")),
        Screen::Tour => Some(say!(words, "tour-title")),
        Screen::Album => Some(say!(words, "album-title")),
        Screen::Online => Some(say!(words, "online-title")),
        Screen::Lobby => Some(say!(words, "online-room")),
        Screen::RollOff | Screen::Play | Screen::Results | Screen::Review | Screen::Picture => None,
    });
}

/// What a button shows and does.
type Entry = (Art, String, Intent);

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
    hands: Res<'w, Hands>,
    voices: Res<'w, Voices>,
    no_fullscreen: Option<Res<'w, NoFullscreen>>,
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
        let back = (Art::IconBack, &*say!(words, "back"), Nav::GoTo(Screen::Home));
        self.round_button(band.cut_left(band.height, 0.0), back);
    }

    /// A card of at most `size` under a heading. Gives back the room on it.
    fn headed_card(&mut self, view: &View, size: Vec2, title: String) -> Area {
        let is_wide = view.viewport.shape == Shape::Wide;
        let (margin, band) = if is_wide { (20.0, 72.0) } else { (6.0, FINGER + 4.0) };
        let mut card = view.viewport.area.at_most(size.x, size.y).inset(margin, margin);
        let top = card.cut_top(band, -band * 0.55);
        let mut room =
            self.plate(card, Plate::CARD.rounded(26.0)).inset(margin + 6.0, margin / 2.0 + 3.0);
        room.cut_top(band * 0.45, 0.0);
        self.heading(top, Livery::RED, title, &view.words);
        room
    }

    /// Fades the set-up's controls that would be refused.
    fn allow_only(&mut self, draft: &Draft) {
        for piece in &mut self.0 {
            if let Kind::Button(Control { intent: Intent::SetUp(intent), .. }, _) = piece.kind {
                piece.faded_if(!draft.allows(intent));
            }
        }
    }

    /// Out of three, side by side.
    fn stars(&mut self, area: Area, won: u8) {
        self.icons(
            area,
            &[1, 2, 3].map(|star| if star <= won { Art::StarWon } else { Art::StarEmpty }),
        );
    }

    /// A picture and a number, together in the middle of `area`. A long number stands alone.
    fn tally(&mut self, area: Area, art: Art, count: impl ToString) {
        let (count, style) =
            (count.to_string(), Style::bold(Size::nearest(area.height * 0.6).max(Size::Body)));
        let mut row = area.at_most(area.height + 4.0 + style.width_of(&count), area.height);
        let side: f32 = area.height.min(area.width * 0.45);
        if Style::bold(Size::Small).width_of(&count) + side + 4.0 <= row.width {
            self.icon(row.cut_left(side, 3.0), art);
        }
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
