//! Working out a hint, a slice each frame.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Aim, Awaited, attempt};
use crate::{
    bots::{Hint, Thinking},
    rules::Level,
    window::state::{Announcer, Mode, WindowSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WantsHint>().add_systems(Update, find_hint.in_set(WindowSystems::Act));
}

#[derive(Message)]
pub(crate) struct WantsHint;

fn find_hint(
    mut commands: Commands,
    mode: Res<State<Mode>>,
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
        if *mode == Mode::Playing {
            commands.run_system_cached_with(attempt::set_helped, true);
        }
        thinking.get_or_insert_with(|| Thinking::new(Level::Hard, offer));
    }
    match thinking.as_mut().map(Thinking::step) {
        Some(Some(at)) => {
            let hint = Hint::at(offer, at);
            announcer.say(|words| words.spoken_hint(&hint));
            aim.point_at(at);
            (aim.hint, *thinking) = (Some(hint), None);
        }
        Some(None) => _ = redraws.write(RequestRedraw),
        None => {}
    }
}
