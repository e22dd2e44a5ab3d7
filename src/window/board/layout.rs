//! Where each part of the play screen goes, for each shape of window and number of seats.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    rules::{Seat, Setup},
    window::{
        playback::Sideshows,
        session::Visit,
        state::Settings,
        ui::{Area, Shape, Viewport, theme::FINGER},
    },
};

/// What decides which layout a match has.
#[derive(SystemParam)]
pub(crate) struct Layouts<'w> {
    viewport: Res<'w, Viewport>,
    settings: Res<'w, Settings>,
    visit: Option<Res<'w, Visit>>,
    sideshows: Option<Res<'w, Sideshows>>,
}

impl Layouts<'_> {
    pub(crate) fn of(&self, setup: &Setup, on_board: Seat) -> PlayLayout {
        if self.sideshows.as_deref().is_some_and(|it: &Sideshows| it.on_board.is_none()) {
            return PlayLayout::gallery(&self.viewport, setup);
        }
        let is_watching: bool = self.visit.as_deref().is_some_and(Visit::is_watching);
        let is_wide: bool =
            self.settings.preferences.is_wide(self.viewport.is_a_tv()) || is_watching;
        PlayLayout::new(&self.viewport, setup, is_wide.then_some(on_board))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PlayLayout {
    pub(crate) board: Area,
    /// Where the rabbit sleeps.
    pub(crate) meadow: Area,
    /// Of the gardener whose turn it is, or who is looked at. There is none when all stand side by side.
    pub(crate) portrait: Option<Area>,
    pub(crate) name: Area,
    /// For the giver of a gift, in place of the portrait, and on a phone of the name too.
    pub(crate) giving: Area,
    pub(crate) dice: Area,
    pub(crate) nancy: Area,
    pub(crate) bubble: Area,
    /// Someone who plays alone needs none.
    pub(crate) seats: Vec<Area>,
    /// Or a team's picnic. The lesser buttons are cut off its right end.
    pub(crate) track: Area,
    /// The main button, with a round one at each side.
    pub(crate) buttons: Area,
    pub(crate) roll_table: Option<Area>,
    pub(crate) diary: Option<Area>,
    /// Room for things to poke.
    pub(crate) lawn: Option<Area>,
    /// For a room's letters and QR code, in place of the buttons.
    pub(crate) sign: Option<Area>,
    /// The board is one of the seats.
    pub(crate) side_by_side: bool,
    /// There is no board, only seats.
    pub(crate) is_a_gallery: bool,
}

/// A gardener who looks over the top of their garden, with their name below it.
pub(crate) struct Stand {
    pub(crate) head: Area,
    pub(crate) garden: Area,
    pub(crate) name: Area,
}

impl Stand {
    pub(crate) fn within(cell: Area) -> Self {
        let name = (cell.height * 0.12).clamp(20.0, 40.0);
        let side = cell
            .width
            .min((cell.height - name) * if cell.height < 120.0 { 0.58 } else { 0.72 })
            .floor();
        let head = (cell.height - name - side).min(side * 0.45 + 22.0);
        let mut rest = cell.at_most(side, head + side + name);
        let top = rest.cut_top(head, 0.0).at(0.5, 0.0);
        let garden = rest.cut_top(side, -2.0);
        // A head's chin is a sixth of the way up its sprite.
        let head = (head * 1.2).min(cell.width);
        let head = Area::standing_on(top.with_y(garden.y + head / 6.0), head, head);
        Self { head, garden, name: rest.centred(cell.width.min((side * 0.7).max(110.0)), name) }
    }
}

/// One row, or two where each seat would be too narrow.
fn strip_of_seats(area: Area, seats: usize) -> Vec<Area> {
    let is_cramped = area.width < seats as f32 * 68.0 && area.height >= TWO_ROWS_OF_SEATS;
    area.rows_of(seats, if is_cramped { 2 } else { 1 }, 3.0).filter(|_| seats > 1).collect()
}

const TWO_ROWS_OF_SEATS: f32 = 2.0 * FINGER + 4.0;
const LOWEST_PICNIC: f32 = 60.0;

impl PlayLayout {
    /// With `wide_view`, the board stands in that seat's place, if the window is wide enough.
    pub(crate) fn new(viewport: &Viewport, setup: &Setup, wide_view: Option<Seat>) -> Self {
        let (seats, is_team): (usize, bool) = (setup.roster.len(), setup.is_team());
        let window = viewport.area;
        let unit = (window.size() / vec2(1280.0, 800.0)).min_element();
        let stage = window.at_most(1500.0 * unit, 900.0 * unit).inset(12.0, 10.0);
        match (viewport.shape, wide_view.filter(|_| seats > 1)) {
            (Shape::Wide, Some(seat)) => Self::side_by_side(stage, unit, seats, is_team, seat),
            (Shape::Wide, None) => Self::wide(stage, unit, seats, is_team),
            (Shape::Upright, _) => Self::upright(window, seats, is_team),
            (Shape::Sideways, _) => Self::sideways(window, seats, is_team),
        }
    }

    /// For watching a round that is played at once.
    fn gallery(viewport: &Viewport, setup: &Setup) -> Self {
        if viewport.shape == Shape::Wide {
            return Self {
                is_a_gallery: true,
                ..Self::new(viewport, setup, Some(Seat::default()))
            };
        }
        let mut rest: Area = viewport.area.inset(6.0, 6.0);
        let track: Area = rest.cut_top(FINGER, 4.0);
        let buttons: Area = rest.cut_bottom(FINGER + 6.0, 4.0).at_most(480.0, f32::MAX);
        let seats: Vec<Area> = rest.best_grid(setup.roster.len(), 0.56, 4.0).collect();
        Self { seats, track, buttons, is_a_gallery: true, ..Self::default() }
    }

    fn wide(mut rest: Area, unit: f32, seats: usize, is_team: bool) -> Self {
        let mut left = rest.cut_left(330.0 * unit, 14.0);
        let track = rest.cut_top(if is_team { 146.0 } else { 78.0 } * unit, 14.0 * unit);
        let mut right = rest.cut_right((310.0 * unit).max(290.0), 18.0);
        let buttons = rest.cut_bottom(80.0 * unit, 22.0 * unit).at_most(450.0 * unit, f32::MAX);
        let diary: Area = right.cut_bottom(42.0, 8.0);
        let roll_table: Option<Area> = match seats {
            1 => Some(right.at_most(right.width, 340.0)),
            // The picnic has left too little height for both.
            7.. if is_team => None,
            _ => Some(right.cut_bottom(62.0, 8.0)),
        };
        let tallest: f32 = if seats > 2 && !is_team { 124.0 } else { f32::MAX };

        let giving: Area = left.cut_top(if is_team { 232.0 } else { 196.0 } * unit, -10.0 * unit);
        let name = left.cut_top(62.0 * unit, 8.0).inset(22.0 * unit, 0.0);
        let dice = left.cut_top(112.0 * unit, 12.0);
        let bubble = left.cut_top((116.0 * unit).max(96.0), 10.0).inset(6.0, 0.0);
        let nancy = Area { x: left.x - 10.0, width: 232.0 * unit, ..left };
        let mut lawn = left.cut_right(150.0 * unit, 0.0);
        Self {
            board: rest.square(),
            meadow: lawn.cut_bottom(100.0 * unit, 0.0),
            portrait: Some(giving.square()),
            name,
            giving,
            dice,
            nancy,
            bubble,
            seats: right
                .grid(1, seats, 0.0)
                .filter(|_| seats > 1)
                .map(|cell| cell.at_most(cell.width, tallest))
                .collect(),
            track,
            buttons,
            roll_table,
            diary: Some(diary),
            lawn: Some(lawn.cut_right(110.0 * unit, 0.0)),
            sign: None,
            side_by_side: false,
            is_a_gallery: false,
        }
    }

    fn side_by_side(
        mut rest: Area,
        unit: f32,
        seats: usize,
        is_team: bool,
        on_board: Seat,
    ) -> Self {
        let mut top = rest.cut_top(190.0 * unit, 4.0);
        let track = rest.cut_bottom(if is_team { 100.0 } else { 68.0 } * unit, 8.0);
        let flank = (top.width - 340.0 * unit) / 2.0 - 10.0;
        let (mut left, mut right) = (top.cut_left(flank, 10.0), top.cut_right(flank, 10.0));
        let seats: Vec<Area> = rest.rows_of(seats, seats.div_ceil(5), 14.0).collect();
        Self {
            board: Stand::within(seats[on_board.index()]).garden,
            name: top.cut_top(70.0 * unit, 8.0),
            dice: top,
            nancy: left.cut_left(150.0 * unit, 4.0),
            bubble: left.at_most(340.0 * unit, (116.0 * unit).max(96.0)),
            sign: Some(
                Area { width: right.width - 110.0 * unit, ..right }.at_most(f32::MAX, 170.0 * unit),
            ),
            buttons: right.cut_bottom(80.0 * unit, 6.0).at_most(450.0 * unit, f32::MAX),
            meadow: right.cut_right(106.0 * unit, 0.0),
            seats,
            track,
            side_by_side: true,
            ..Self::default()
        }
    }

    fn upright(window: Area, seats: usize, is_team: bool) -> Self {
        let mut rest = window.at_most(window.height * 0.75, window.width * 2.4).inset(6.0, 6.0);
        let roomy = rest.height >= 800.0;
        let foot = rest.cut_bottom(if roomy { 140.0 } else { 126.0 }, 10.0);
        let turn = if roomy { 80.0 } else { 54.0 };
        let fits_one_row = rest.width >= seats as f32 * (FINGER + 3.0);
        let least = if seats == 1 {
            0.0
        } else if roomy {
            if is_team { 108.0 } else { 124.0 }
        } else if fits_one_row {
            56.0
        } else {
            TWO_ROWS_OF_SEATS
        };
        let track: f32 = if is_team { LOWEST_PICNIC } else { FINGER };
        let spare: f32 = rest.height - track - turn - 12.0;
        let side: f32 = (rest.width - 6.0).min(spare - least).floor();
        let (track, strip): (Area, Area) = if is_team {
            // The picnic has the first call on what the garden leaves.
            let more: f32 = (spare - side - least).min(if seats == 1 { 90.0 } else { 40.0 });
            let picnic: Area = rest.cut_top(track + more, 4.0);
            (picnic, rest.cut_top((spare - side - more).min(170.0), 4.0))
        } else {
            let strip: Area = rest.cut_top((spare - side).min(170.0), 4.0);
            (rest.cut_top(track, 4.0), strip)
        };
        let (seats, turn): (Vec<Area>, Area) =
            (strip_of_seats(strip, seats), rest.cut_top(turn, 4.0));
        Self { board: rest.at_most(side, side), seats, track, ..Self::narrow(turn, foot, is_team) }
    }

    fn sideways(window: Area, seats: usize, is_team: bool) -> Self {
        let mut rest = window.at_most(window.height * 2.3, window.width * 0.62).inset(6.0, 6.0);
        let mut side = rest.cut_right((rest.width - rest.height).clamp(348.0, 480.0), 6.0);
        let (foot, turn) = (side.cut_bottom(126.0, 4.0), side.cut_bottom(54.0, 4.0));
        let track: Area = match seats {
            _ if !is_team => side.cut_bottom(FINGER, 4.0),
            1 => side.at_most(side.width, 150.0),
            _ => side
                .cut_top((side.height - TWO_ROWS_OF_SEATS - 4.0).clamp(LOWEST_PICNIC, 110.0), 4.0),
        };
        let board = rest.inset(3.0, 7.0).square();
        Self {
            board,
            seats: strip_of_seats(side, seats),
            track,
            ..Self::narrow(turn, foot, is_team)
        }
    }

    /// A phone's two bands: whose turn it is, and Nancy with the buttons.
    fn narrow(mut turn: Area, foot: Area, is_team: bool) -> Self {
        let mut foot = foot.at_most(480.0, foot.height);
        let nancy = Area { x: foot.x - 6.0, width: foot.height * 0.72, ..foot };
        foot.cut_left(foot.height * 0.58, 0.0);
        let buttons = foot.cut_bottom(foot.height * 0.41, 4.0);
        // A team's rabbit sits at its picnic.
        let meadow: Area =
            if is_team { Area::default() } else { foot.cut_right(FINGER + 2.0, 2.0) };
        foot.cut_left(6.0, 0.0);
        let dice = turn.cut_right(turn.height.min(64.0) * 2.15, 8.0).at_most(f32::MAX, 64.0);
        let giving: Area = turn;
        let portrait = turn.cut_left(turn.height, 0.0);
        let name = turn.at_most(turn.width, 40.0).cut_left(turn.width.min(240.0), 0.0);
        Self {
            meadow,
            portrait: Some(portrait),
            name,
            giving,
            dice,
            nancy,
            bubble: foot,
            buttons,
            ..Self::default()
        }
    }
}
