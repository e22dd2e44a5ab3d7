//! Where the next item would go. None of this reaches the game until it is planted.

use bevy::prelude::*;

use crate::{
    bots::Hint,
    game::{Offer, Refusal},
    rules::{Misfit, Square},
    window::{
        Step,
        playback::{Announcement, Stage},
        ui::Focused,
        words::capitalised,
    },
};

pub(super) fn plugin(app: &mut App) {
    let restart = aim_afresh.run_if(resource_exists_and_changed::<Stage>);
    app.init_resource::<Aim>().add_systems(Update, restart.in_set(Step::Arrange));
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
}

impl Aim {
    pub(crate) fn point_at(&mut self, square: Square) {
        (self.cursor, self.tapped, self.follow) = (Some(square), false, true);
    }

    pub(crate) fn misfit(&self, offer: &Offer) -> Option<Misfit> {
        offer.position.check(offer.item, self.cursor?).err()
    }

    /// Moves a square at a time, keeping the whole item on the grid. It starts on a legal place.
    pub(super) fn nudge(&mut self, offer: &Offer, by: IVec2) -> Option<Announcement> {
        let square = match self.cursor {
            Some(from) => on_grid(offer, ivec2(from.column.into(), from.row.into()) + by),
            None => offer.position.places(offer.item).next()?,
        };
        self.point_at(square);
        let verdict = self.misfit(offer).map_or_else(|| "It fits".to_owned(), capitalised);
        Some(Announcement(format!("Row {}, column {}. {verdict}.", square.row, square.column)))
    }
}

fn on_grid(offer: &Offer, corner: IVec2) -> Square {
    let last = i32::from(offer.position.size().side() - offer.item.side());
    let corner = corner.clamp(IVec2::ZERO, IVec2::splat(last)).as_u8vec2();
    Square::new(corner.y, corner.x)
}

/// The place that is meant by pointing at `point`, in squares from the garden's top left: the
/// nearest legal one that covers the point, or failing that the nearest.
pub(super) fn place_under(offer: &Offer, point: Vec2) -> Square {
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

fn aim_afresh(
    stage: Res<Stage>,
    focused: Focused,
    mut aim: ResMut<Aim>,
    mut refusals: MessageReader<Refusal>,
    mut announcements: MessageWriter<Announcement>,
) {
    if let Some(refusal) = refusals.read().last() {
        // The ghost stays where it was refused, with the reason.
        announcements.write(Announcement(capitalised(refusal)));
        return;
    }
    let mut fresh = Aim::default();
    if let Some(offer) = stage.persons_offer().filter(|_| focused.is_visible()) {
        announcements.write_batch(fresh.nudge(offer, IVec2::ZERO));
    }
    aim.set_if_neq(fresh);
}
