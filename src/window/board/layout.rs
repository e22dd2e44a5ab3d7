//! Where each card of the play screen goes, for each shape of window and number of seats.

use crate::window::ui::{Area, Shape, Viewport, theme::FINGER};

/// From this many seats, everyone has a card that stays put. Fewer queue up in the order of play.
pub(crate) const CROWD: usize = 6;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlayLayout {
    pub(crate) board: Area,
    pub(crate) meadow: Area,
    pub(crate) logo: Option<Area>,
    pub(crate) banner: Area,
    /// Holds the roll table too, unless that has a card of its own.
    pub(crate) dice: Area,
    pub(crate) roll_table: Option<Area>,
    pub(crate) rivals: Area,
    pub(crate) diary: Option<Area>,
    pub(crate) buttons: Area,
}

/// Room for so many rivals as small chips.
fn chips_height(rivals: usize, width: f32) -> f32 {
    let a_row = (width / 54.0) as usize;
    rivals.div_ceil(a_row) as f32 * (FINGER + 6.0) - 4.0
}

impl PlayLayout {
    pub(crate) fn new(viewport: &Viewport, seats: usize) -> Self {
        let rivals = if seats >= CROWD { seats } else { seats - 1 };
        match viewport.shape {
            Shape::Wide => Self::wide(viewport.area, rivals),
            Shape::Upright => Self::upright(viewport.area, rivals),
            Shape::Sideways => Self::sideways(viewport.area),
        }
    }

    fn wide(window: Area, rivals: usize) -> Self {
        let side = (window.width * 0.228).clamp(262.0, 300.0).round();
        let mut middle = window.at_most(1440.0, 1000.0).inset(18.0, 16.0);
        let (mut left, mut right) = (middle.cut_left(side, 20.0), middle.cut_right(side, 20.0));
        let logo = (left.height >= 750.0)
            .then(|| left.cut_top(104.0, 2.0).inset(0.0, -4.0).shifted(0.0, -6.0));
        let diary_height = match rivals {
            1 => right.height - 350.0,
            2 => right.height - 2.0 * 186.0,
            3 | 4 => 208.0_f32.min(right.height - rivals as f32 * 122.0),
            _ => (right.height - 5.0 * 118.0).clamp(104.0, 172.0),
        };
        let banner = middle.cut_top(72.0, 16.0).at_most(500.0, 72.0);
        let (board, meadow) = board_over_meadow(middle, 118.0);
        Self {
            board,
            meadow: meadow.inset(-(middle.width - board.width).min(76.0) / 2.0, 0.0),
            logo,
            banner,
            buttons: left.cut_bottom(62.0, 12.0),
            dice: left.cut_top(244.0, 12.0),
            roll_table: Some(left),
            diary: Some(right.cut_bottom(diary_height, 12.0)),
            rivals: right,
        }
    }

    fn upright(window: Area, rivals: usize) -> Self {
        let mut rest = window.at_most(window.height * 0.8, window.height).inset(7.0, 7.0);
        let roomy = rest.height >= 800.0;
        let buttons = rest.cut_bottom(if roomy { 54.0 } else { 50.0 }, 6.0);
        let dice = rest.cut_bottom(if roomy { 152.0 } else { 134.0 }, 4.0);
        let rivals_height = match rivals {
            1..=3 if roomy => 116.0,
            1..=2 => 56.0,
            _ => chips_height(rivals, rest.width),
        };
        let rivals = rest.cut_top(rivals_height, 6.0);
        let banner = rest.cut_top(52.0, 6.0).at_most(440.0, 52.0);
        let (board, meadow) = board_over_meadow(rest, if roomy { 60.0 } else { 36.0 });
        let mut strip = Area { x: rest.x, width: rest.width, ..meadow };
        let diary = (strip.height >= 58.0 && rest.width >= 370.0)
            .then(|| strip.cut_left(rest.width - 150.0, 0.0).cut_bottom(54.0, 0.0));
        let meadow = strip.cut_bottom(strip.height.min(64.0), 0.0);
        Self { board, meadow, banner, dice, rivals, diary, buttons, ..Self::default() }
    }

    fn sideways(window: Area) -> Self {
        let mut rest = window.at_most(window.height * 2.3, window.height).inset(6.0, 6.0);
        let mut side = rest.cut_right((rest.width - rest.height + 10.0).clamp(316.0, 420.0), 8.0);
        let (board, meadow) = board_over_meadow(rest, 38.0);
        let banner = side.cut_top(52.0, 5.0);
        let buttons = side.cut_bottom(50.0, 5.0);
        let dice = side.cut_bottom(134.0, 5.0);
        let diary = (side.height >= 170.0).then(|| side.cut_bottom(54.0, 5.0));
        Self { board, meadow, banner, dice, rivals: side, diary, buttons, ..Self::default() }
    }
}

fn board_over_meadow(area: Area, meadow: f32) -> (Area, Area) {
    let side = (area.width - 8.0).min(area.height - meadow).floor();
    let mut both = area.at_most(side, side + meadow.max(80.0));
    (both.cut_top(side, 0.0), both)
}
