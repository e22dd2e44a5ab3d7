//! Where the teaching hand points: at a best place, worked out a slice each frame. It is no hint, so
//! it costs no star.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    bots::Thinking,
    rules::{Level, Square},
    window::session::{Awaited, Lesson, solving::for_a_while},
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hand(pub(crate) Option<Square>);

pub(super) fn find_place(
    time: Res<Time<Real>>,
    lesson: Res<Lesson>,
    awaited: Res<Awaited>,
    mut hand: ResMut<Hand>,
    mut redraws: MessageWriter<RequestRedraw>,
    mut thinking: Local<Option<Thinking>>,
) {
    let is_wanted: bool = *lesson == Lesson::Plant;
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
