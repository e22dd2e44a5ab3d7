//! Where the hand points, in the lesson and for a little gardener who hesitates: at a best place,
//! worked out a slice each frame. It is no hint, so it costs no star.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    bots::Thinking,
    rules::{Level, Square},
    window::session::{Awaited, Lesson, Little, solving::for_a_while},
};

/// Long enough for her to choose by herself.
const PAUSE_BEFORE_POINTING: f32 = 4.0;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hand(pub(crate) Option<Square>);

pub(super) fn find_place(
    time: Res<Time<Real>>,
    clock: Res<Time>,
    lesson: Res<Lesson>,
    little: Little,
    awaited: Res<Awaited>,
    mut hand: ResMut<Hand>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut thinking: Local<Option<Thinking>>,
    mut waited: Local<f32>,
) {
    if awaited.is_changed() {
        *waited = 0.0;
    }
    if *waited < PAUSE_BEFORE_POINTING && awaited.persons_offer().is_some() && little.has_the_turn()
    {
        *waited += clock.delta_secs();
        redraws.write(RequestRedraw);
    }
    let is_wanted: bool = *lesson == Lesson::Plant || *waited >= PAUSE_BEFORE_POINTING;
    if awaited.is_changed() || !is_wanted {
        (hand.0, *thinking) = (None, None);
    }
    if let Some(offer) = awaited.persons_offer()
        && is_wanted
        && hand.0.is_none()
    {
        let thinking: &mut Thinking =
            thinking.get_or_insert_with(|| Thinking::new(Level::Hard, offer));
        hand.0 = for_a_while(&time, || thinking.step());
        redraws.write(RequestRedraw);
    }
}
