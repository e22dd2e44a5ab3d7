//! Where the big garden is on screen, and which part of it shows.

use bevy::prelude::*;

use crate::{
    game::Fact,
    rules::{GardenSize, Item, Roster, Seat, Square},
    window::{
        Intent,
        input::Aim,
        playback::{Beat, Cue, Prompt, Stage},
        screens::PlayLayout,
        theme::FINGER,
        ui::{Area, Viewport},
    },
};

/// The side of a square when zoomed right in.
const CLOSEST: f32 = 2.0 * FINGER;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Board {
    pub(crate) frame: Area,
    /// The window in the frame.
    pub(crate) soil: Area,
    /// The grass that the burrow stands on.
    pub(super) meadow: Area,
    size: GardenSize,
    seat: Seat,
    /// Each gardener keeps their own.
    views: [View; Roster::MOST],
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct View {
    zoom: f32,
    /// The point of the garden at the window's top left, in squares.
    corner: Vec2,
}

impl Default for View {
    fn default() -> Self {
        Self { zoom: 1.0, corner: Vec2::ZERO }
    }
}

impl Board {
    pub(crate) fn new(layout: &PlayLayout, size: GardenSize) -> Self {
        let rail = (layout.board.width * 0.068).clamp(22.0, 40.0).round();
        let soil = layout.board.inset(rail, rail);
        Self { frame: layout.board, soil, meadow: layout.meadow, size, ..default() }
    }

    pub(crate) fn rail(&self) -> f32 {
        self.soil.x - self.frame.x
    }

    pub(crate) fn square_side(&self) -> f32 {
        self.whole_square_side() * self.view().zoom
    }

    /// Whether squares are smaller than a finger when the whole garden shows.
    pub(crate) fn can_zoom(&self) -> bool {
        self.whole_square_side() < FINGER
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.view().zoom > 1.0
    }

    pub(crate) fn area_of(&self, item: Item, at: Square) -> Area {
        self.area_in(self.seat, item.side(), at)
    }

    pub(super) fn area_in(&self, seat: Seat, squares: u8, at: Square) -> Area {
        let view = self.views[seat.index()];
        let square = self.whole_square_side() * view.zoom;
        let corner =
            self.soil.corner() + (vec2(at.column.into(), at.row.into()) - view.corner) * square;
        let side = f32::from(squares) * square;
        Area::new(corner.x, corner.y, side, side)
    }

    /// A point on screen, in squares from the garden's top left.
    pub(crate) fn squares_at(&self, point: Vec2) -> Vec2 {
        self.view().corner + (point - self.soil.corner()) / self.square_side()
    }

    /// Whatever is at `pivot` stays there.
    pub(crate) fn zoom_by(&mut self, factor: f32, pivot: Vec2) {
        let closest = if self.can_zoom() { CLOSEST / self.whole_square_side() } else { 1.0 };
        let held = self.squares_at(pivot);
        self.views[self.seat.index()].zoom = (self.view().zoom * factor).clamp(1.0, closest);
        self.pan_by((self.squares_at(pivot) - held) * self.square_side());
    }

    pub(crate) fn zoom_to_finger(&mut self, pivot: Vec2) {
        self.zoom_by(FINGER / self.square_side(), pivot);
    }

    pub(crate) fn pan_by(&mut self, distance: Vec2) {
        let hidden = f32::from(self.size.side()) * (1.0 - 1.0 / self.view().zoom);
        let corner = self.view().corner - distance / self.square_side();
        self.views[self.seat.index()].corner = corner.clamp(Vec2::ZERO, Vec2::splat(hidden));
    }

    fn reveal(&mut self, item: Item, at: Square) {
        let wanted =
            self.area_of(item, at).inset(-self.square_side() / 2.0, -self.square_side() / 2.0);
        let too_early = (self.soil.corner() - wanted.corner()).max(Vec2::ZERO);
        let too_late = (self.soil.at(1.0, 1.0) - wanted.at(1.0, 1.0)).min(Vec2::ZERO);
        self.pan_by(too_early + too_late);
    }

    fn view(&self) -> View {
        self.views[self.seat.index()]
    }

    fn whole_square_side(&self) -> f32 {
        self.soil.width / f32::from(self.size.side())
    }
}

pub(super) fn fit_board(stage: Res<Stage>, viewport: Res<Viewport>, mut board: ResMut<Board>) {
    if !stage.is_changed() && !viewport.is_changed() && board.frame != Area::default() {
        return;
    }
    let layout = PlayLayout::new(&viewport, stage.setup.roster.len());
    let mut fitted = Board { seat: stage.on_board(), ..Board::new(&layout, stage.setup.size) };
    if fitted.size == board.size && fitted.can_zoom() {
        fitted.views = board.views;
    }
    board.set_if_neq(fitted);
}

/// Zooms when asked, and scrolls a zoomed garden to wherever something is about to happen.
pub(super) fn follow_the_action(
    (mut intents, mut cues): (MessageReader<Intent>, MessageReader<Cue>),
    (stage, aim): (Res<Stage>, Res<Aim>),
    mut board: ResMut<Board>,
) {
    let mut moved = board.clone();
    let aimed = match &stage.prompt {
        Prompt::Place(offer) => aim.cursor.map(|at| (offer.item, at)),
        _ => None,
    };
    for _ in intents.read().filter(|&&intent| intent == Intent::Zoom) {
        let pivot = aimed.map_or(moved.soil, |(item, at)| moved.area_of(item, at)).centre();
        if moved.is_zoomed() {
            moved.zoom_by(0.0, pivot)
        } else {
            moved.zoom_by(1.2 * FINGER / moved.square_side(), pivot)
        }
    }
    let cued = cues.read().filter_map(|cue| match cue.beat {
        Beat::HopOut(Some(at)) => Some((Item::Flower, at)),
        Beat::Fact(Fact::Planted { seat, item, at }) if seat == stage.on_board() => {
            Some((item, at))
        }
        _ => None,
    });
    if let Some((item, at)) = cued.last().or(aimed.filter(|_| aim.is_changed() && aim.follow)) {
        moved.reveal(item, at);
    }
    board.set_if_neq(moved);
}
