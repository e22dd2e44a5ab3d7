//! Where the next item would go. None of this reaches the game until it is planted.

use bevy::prelude::*;

use super::turns::Prompted;
use crate::{
    bots::{Hint, blocks_every_tree},
    game::{Offer, Refusal},
    rules::{Misfit, Square},
    window::{
        playback::Stage,
        session::{Awaited, Little},
        state::{Announcer, WindowSystems},
        ui::Focused,
    },
    words::{Cause, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .add_message::<Warned>()
        .add_systems(Update, aim_afresh.in_set(WindowSystems::Arrange));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Aim {
    /// The ghost's top-left square.
    pub(crate) cursor: Option<Square>,
    /// A finger put the ghost there, and a second tap will plant it.
    pub(crate) tapped: bool,
    /// The board should scroll to it, as it need not when a pointer put it there.
    pub(crate) follow: bool,
    pub(crate) hint: Option<Hint>,
    /// No place is warned against: a tree with no room is not lost, or the gardener is little.
    pub(crate) is_carefree: bool,
    /// Nancy has warned against this place, and will not again.
    pub(crate) warned_of: Option<Square>,
    /// The latest press came from somebody else's gamepad.
    pub(crate) has_refused_a_pad: bool,
}

/// Nancy has just warned against the place under the ghost.
#[derive(Message)]
pub(crate) struct Warned;

impl Aim {
    pub(crate) fn is_unwise(&self, offer: &Offer) -> bool {
        !self.is_carefree && self.cursor.is_some_and(|at| blocks_every_tree(offer, at))
    }

    /// True once for each unwise place that is chosen.
    pub(crate) fn take_warning(&mut self, offer: &Offer) -> bool {
        self.is_unwise(offer) && std::mem::replace(&mut self.warned_of, self.cursor) != self.cursor
    }

    pub(crate) fn point_at(&mut self, square: Square) {
        self.cursor = Some(square);
        self.tapped = false;
        self.follow = true;
    }

    pub(crate) fn misfit(&self, offer: &Offer) -> Option<Misfit> {
        offer.position.check(offer.item, self.cursor?).err()
    }

    /// Moves a square at a time, keeping the whole item on the grid. It starts on a legal place.
    pub(crate) fn nudge(&mut self, offer: &Offer, by: IVec2, announcer: &mut Announcer) {
        let square = match self.cursor {
            Some(from) => on_grid(offer, ivec2(from.column.into(), from.row.into()) + by),
            None => offer.position.places(offer.item).next().expect("what is offered has room"),
        };
        self.point_at(square);
        let Square { row, column } = square;
        announcer.say(|words| match self.misfit(offer).map(|misfit| words.misfit(misfit)) {
            Some(why) => {
                say!(words, "ui-said-cursor-misfit", row = row, column = column, reason = why)
            }
            None => say!(words, "ui-said-cursor-fits", row = row, column = column),
        });
    }

    /// The place that is meant by pointing at `point`, in squares from the garden's top left: the
    /// nearest legal one that covers the point, or failing that the nearest.
    pub(crate) fn place_under(offer: &Offer, point: Vec2) -> Square {
        let ideal = point - f32::from(offer.item.side()) / 2.0;
        let distance = |at: &Square| vec2(at.column.into(), at.row.into()).distance_squared(ideal);
        let covering = offer.item.covers(Square::new(0, 0)).map(|part| {
            on_grid(offer, point.floor().as_ivec2() - ivec2(part.column.into(), part.row.into()))
        });
        covering
            .filter(|&at| offer.position.check(offer.item, at).is_ok())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or_else(|| on_grid(offer, ideal.round().as_ivec2()))
    }
}

fn on_grid(offer: &Offer, corner: IVec2) -> Square {
    let last = i32::from(offer.position.size().side() - offer.item.side());
    let corner = corner.clamp(IVec2::ZERO, IVec2::splat(last)).as_u8vec2();
    Square::new(corner.y, corner.x)
}

/// After a refusal the ghost stays where it is, with the reason.
fn aim_afresh(
    mut asked: MessageReader<Prompted>,
    mut refusals: MessageReader<Refusal>,
    mut warnings: MessageReader<Warned>,
    awaited: Res<Awaited>,
    stage: Option<Res<Stage>>,
    little: Little,
    focused: Focused,
    mut aim: ResMut<Aim>,
    mut announcer: Announcer,
) {
    for refusal in refusals.read() {
        announcer.say(|words| say!(words, "ui-said-refused", cause = refusal.clause(words)));
    }
    for _ in warnings.read() {
        announcer.say(|words| say!(words, "ui-said-warning"));
    }
    if asked.read().count() > 0 || awaited.0.is_none() {
        let loses_no_tree =
            |stage: &Stage| stage.setup.is_team() || stage.setup.advantages[stage.seat].seedlings;
        let is_carefree: bool = awaited.offer().is_some()
            && (stage.as_deref().is_some_and(loses_no_tree) || little.has_the_turn());
        let mut fresh = Aim { is_carefree, ..default() };
        if let Some(offer) = awaited.persons_offer().filter(|_| focused.is_visible()) {
            fresh.nudge(offer, IVec2::ZERO, &mut announcer);
        }
        aim.set_if_neq(fresh);
    }
}
