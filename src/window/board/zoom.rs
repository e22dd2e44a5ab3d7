//! Where the big garden is on screen, and which part of it shows.

use bevy::prelude::*;

use super::{Layouts, PlayLayout};
use crate::{
    game::{Fact, Offer},
    rules::{Creature, GardenSize, Item, Roster, Seat, Square},
    window::{
        playback::{Beat, Cue, Stage},
        session::{Aim, Awaited, Hand, LookingAt, RoomWait},
        state::intent,
        ui::{Area, theme::FINGER},
    },
};

/// The side of a square when zoomed right in.
const CLOSEST: f32 = 2.0 * FINGER;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Board {
    pub(crate) frame: Area,
    /// The window in the frame.
    pub(crate) soil: Area,
    /// Where the rabbit sleeps.
    pub(crate) meadow: Area,
    /// It moves from seat to seat, where otherwise the gardens slide through it.
    pub(super) side_by_side: bool,
    pub(super) face: Creature,
    pub(super) is_fenced: bool,
    pub(super) is_gated: bool,
    /// A screen that watches a round played at once has no big garden.
    pub(crate) is_shown: bool,
    /// Its gardener waits for other devices.
    pub(crate) is_resting: bool,
    size: GardenSize,
    /// Whose garden it shows.
    pub(crate) seat: Seat,
    /// Each gardener keeps their own.
    zooms: [Zoom; Roster::MOST],
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Zoom {
    factor: f32,
    /// The point of the garden at the window's top left, in squares.
    corner: Vec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { factor: 1.0, corner: Vec2::ZERO }
    }
}

impl Board {
    pub(crate) fn new(layout: &PlayLayout, size: GardenSize) -> Self {
        let rail = (layout.board.width * 0.06).clamp(19.0, 36.0).round();
        let soil = layout.board.inset(rail, rail);
        let &PlayLayout { board: frame, meadow, side_by_side, is_a_gallery, .. } = layout;
        Self { frame, soil, meadow, side_by_side, is_shown: !is_a_gallery, size, ..default() }
    }

    pub(crate) fn rail(&self) -> f32 {
        self.soil.x - self.frame.x
    }

    pub(crate) fn square_side(&self) -> f32 {
        self.whole_square_side() * self.zoom().factor
    }

    /// Whether squares are smaller than a finger when the whole garden shows.
    pub(crate) fn can_zoom(&self) -> bool {
        self.is_shown && self.whole_square_side() < FINGER
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.zoom().factor > 1.0
    }

    pub(crate) fn area_of(&self, item: Item, at: Square) -> Area {
        self.area_in(self.seat, item.side(), at)
    }

    pub(super) fn area_in(&self, seat: Seat, squares: u8, at: Square) -> Area {
        let zoom = self.zooms[seat.index()];
        let square = self.whole_square_side() * zoom.factor;
        let corner =
            self.soil.corner() + (vec2(at.column.into(), at.row.into()) - zoom.corner) * square;
        let side = f32::from(squares) * square;
        Area::new(corner.x, corner.y, side, side)
    }

    /// A point on screen, in squares from the garden's top left.
    pub(crate) fn squares_at(&self, point: Vec2) -> Vec2 {
        self.zoom().corner + (point - self.soil.corner()) / self.square_side()
    }

    /// Whatever is at `pivot` stays there.
    pub(crate) fn zoom_by(&mut self, factor: f32, pivot: Vec2) {
        let closest = if self.can_zoom() { CLOSEST / self.whole_square_side() } else { 1.0 };
        let held = self.squares_at(pivot);
        self.zooms[self.seat.index()].factor = (self.zoom().factor * factor).clamp(1.0, closest);
        self.pan_by((self.squares_at(pivot) - held) * self.square_side());
    }

    pub(crate) fn zoom_to_finger(&mut self, pivot: Vec2) {
        self.zoom_by(FINGER / self.square_side(), pivot);
    }

    pub(crate) fn pan_by(&mut self, distance: Vec2) {
        let hidden = f32::from(self.size.side()) * (1.0 - 1.0 / self.zoom().factor);
        let corner = self.zoom().corner - distance / self.square_side();
        self.zooms[self.seat.index()].corner = corner.clamp(Vec2::ZERO, Vec2::splat(hidden));
    }

    fn reveal(&mut self, item: Item, at: Square) {
        let wanted =
            self.area_of(item, at).inset(-self.square_side() / 2.0, -self.square_side() / 2.0);
        let too_early = (self.soil.corner() - wanted.corner()).max(Vec2::ZERO);
        let too_late = (self.soil.at(1.0, 1.0) - wanted.at(1.0, 1.0)).min(Vec2::ZERO);
        self.pan_by(too_early + too_late);
    }

    /// Scrolls to the nearest legal place, unless one shows whole.
    fn reveal_a_place(&mut self, offer: &Offer) {
        // How far its centre is from the window's, along the axis on which it is further.
        let distance = |at: &Square| -> f32 {
            (self.area_of(offer.item, *at).centre() - self.soil.centre()).abs().max_element()
        };
        let reach: f32 =
            (self.soil.width - f32::from(offer.item.side()) * self.square_side()) / 2.0;
        let nearest: Option<Square> = offer
            .position
            .places(offer.item)
            .min_by(|a: &Square, b: &Square| distance(a).total_cmp(&distance(b)));
        if let Some(at) = nearest.filter(|at: &Square| distance(at) > reach) {
            self.reveal(offer.item, at);
        }
    }

    fn zoom(&self) -> Zoom {
        self.zooms[self.seat.index()]
    }

    fn whole_square_side(&self) -> f32 {
        self.soil.width / f32::from(self.size.side())
    }
}

pub(super) fn fit_board(
    stage: Res<Stage>,
    looking_at: Res<LookingAt>,
    layouts: Layouts,
    wait: RoomWait,
    mut board: ResMut<Board>,
) {
    let seat = looking_at.on_board(&stage);
    let layout: PlayLayout = layouts.of(&stage.setup, seat);
    let mut fitted = Board {
        seat,
        face: stage.face(seat),
        is_fenced: stage.setup.advantages[seat].fence,
        is_gated: stage.is_gated(seat),
        is_resting: looking_at.0.is_none() && wait.is_resting(),
        ..Board::new(&layout, stage.setup.size())
    };
    if fitted.size == board.size && fitted.can_zoom() {
        fitted.zooms = board.zooms;
    }
    board.set_if_neq(fitted);
}

fn aimed(awaited: &Awaited, aim: &Aim) -> Option<(Item, Square)> {
    Some((awaited.offer()?.item, aim.cursor?))
}

/// A person's offer, unless the view should stay with their ghost: it is on a legal place, or the keys are moving it.
fn offer_to_show<'a>(awaited: &'a Awaited, aim: &Aim) -> Option<&'a Offer> {
    let offer: &Offer = awaited.persons_offer()?;
    let stays: bool = aim.cursor.is_some() && (aim.follow || aim.misfit(offer).is_none());
    (!stays).then_some(offer)
}

pub(super) fn answer(
    mut intents: MessageReader<intent::Zoom>,
    awaited: Res<Awaited>,
    aim: Res<Aim>,
    mut board: ResMut<Board>,
) {
    for intent in intents.read() {
        let pivot = aimed(&awaited, &aim).map_or(board.soil, |(item, at)| board.area_of(item, at));
        let factor = match intent {
            intent::Zoom::Toggle if board.is_zoomed() => 0.0,
            intent::Zoom::Toggle => 1.2 * FINGER / board.square_side(),
            intent::Zoom::In => 1.5,
            intent::Zoom::Out => 1.0 / 1.5,
        };
        board.zoom_by(factor, pivot.centre());
        if let Some(offer) = offer_to_show(&awaited, &aim) {
            board.reveal_a_place(offer);
        }
    }
}

/// Scrolls a zoomed garden to wherever something is about to happen.
pub(super) fn follow_the_action(
    mut cues: MessageReader<Cue>,
    awaited: Res<Awaited>,
    aim: Res<Aim>,
    hand: Res<Hand>,
    mut board: ResMut<Board>,
    mut pointed: Local<Option<Square>>,
) {
    let cued = cues.read().filter_map(|cue| match cue.beat {
        Beat::HopOut(Some(at)) => Some((Item::Flower, at)),
        Beat::Fact(Fact::Planted { seat, item, at, .. }) if seat == board.seat => Some((item, at)),
        _ => None,
    });
    let aimed = aimed(&awaited, &aim).filter(|_| aim.is_changed() && aim.follow);
    let is_new: bool = std::mem::replace(&mut *pointed, hand.0) != hand.0;
    let item: Option<Item> = awaited.offer().map(|offer: &Offer| offer.item);
    let shown: Option<(Item, Square)> = item.zip(hand.0).filter(|_| is_new && aim.cursor.is_none());
    if let Some((item, at)) = cued.last().or(aimed).or(shown).filter(|_| board.is_zoomed()) {
        board.reveal(item, at);
    }
    // Not at every frame, so that a drag or a pinch may go anywhere.
    let is_due: bool = awaited.is_changed() || (aim.is_changed() && aim.tapped);
    if let Some(offer) = offer_to_show(&awaited, &aim).filter(|_| is_due && board.is_zoomed()) {
        board.reveal_a_place(offer);
    }
}
