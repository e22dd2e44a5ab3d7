//! Working out a hint, a slice each frame.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    bots::{Hint, Thinking},
    record::Record,
    rules::Level,
    window::{
        session::{Aim, Awaited, solving::for_a_while},
        state::{Announcer, AnyMode, Mode, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WantsHint>().add_systems(Update, find_hint.in_set(WindowSystems::Act));
}

#[derive(Message)]
pub(crate) struct WantsHint;

fn find_hint(
    time: Res<Time<Real>>,
    mode: AnyMode,
    record: Option<ResMut<Record>>,
    mut wishes: MessageReader<WantsHint>,
    awaited: Res<Awaited>,
    mut aim: ResMut<Aim>,
    mut announcer: Announcer,
    mut redraws: MessageWriter<RequestRedraw>,
    mut thinking: Local<Option<Thinking>>,
) {
    if awaited.is_changed() {
        *thinking = None;
    }
    let is_wanted = wishes.read().count() > 0;
    let Some(offer) = awaited.persons_offer() else { return };
    if is_wanted {
        if let Some(mut record) = record.filter(|_| mode.is(Mode::Playing)) {
            record.set_helped(true);
        }
        thinking.get_or_insert_with(|| Thinking::new(Level::Hard, offer));
    }
    match thinking.as_mut().map(|thinking: &mut Thinking| for_a_while(&time, || thinking.step())) {
        Some(Some(at)) => {
            let hint = Hint::at(offer, at);
            announcer.say(|words| words.spoken_hint(&hint));
            aim.point_at(at);
            aim.hint = Some(hint);
            *thinking = None;
        }
        Some(None) => {
            redraws.write(RequestRedraw);
        }
        None => {}
    }
}
