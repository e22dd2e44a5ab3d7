//! An attempt at a garden of the tour or of a day, and what it has earned.

use bevy::prelude::*;

use crate::{
    album::{Album, Stars},
    record::Record,
    rules::Challenge,
    window::{
        art::{Varieties, Variety},
        playback::Stage,
        session::{Solving, solving},
        state::{Screen, WindowSystems},
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    let judge = judge.after(solving::solve).run_if(in_state(Screen::Results));
    app.add_systems(Update, judge.in_set(WindowSystems::Arrange));
}

/// On the results of a challenge.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) challenge: Challenge,
    pub(crate) stars: Stars,
    /// Of a day's garden, up to that day.
    pub(crate) streak: usize,
    /// By these stars.
    pub(crate) opened: Option<Variety>,
}

impl Attempt {
    /// The lines to paste into a chat, after the garden of a day.
    pub(crate) fn report(&self, words: &Words, stage: &Stage) -> Option<String> {
        let Challenge::Daily(day) = self.challenge else { return None };
        Some(words.daily_report(day, stage, self.stars, self.streak))
    }
}

fn judge(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    stage: Res<Stage>,
    record: Res<Record>,
    album: Res<Album>,
    varieties: Res<Varieties>,
    solving: Res<Solving>,
) {
    if !(screen.is_changed() || record.is_changed() || album.is_changed() || solving.is_changed()) {
        return;
    }
    let Some(challenge) = stage.setup.kind.challenge() else {
        return commands.remove_resource::<Attempt>();
    };
    let stars: Stars = match (
        record.was_helped(),
        album.game(album.key_of(&record)).and_then(|game| game.stars),
    ) {
        (Some(was_helped), _) if !solving.is_busy => Stars::earned(&stage, was_helped),
        (_, recorded) => recorded.unwrap_or_else(|| Stars::earned(&stage, true)),
    };
    let streak: usize = match (challenge, album.member(stage.name(Challenge::seat()))) {
        (Challenge::Daily(day), Some(member)) => member.streak(day),
        _ => 0,
    };
    let opened: Option<Variety> =
        varieties.next_to_open().filter(|next: &Variety| next.stars <= album.most_stars());
    commands.insert_resource(Attempt { challenge, stars, streak, opened });
}
