//! An attempt at a garden of the tour or of a day: whether it was helped, and what it has earned.

use bevy::prelude::*;

use super::{GameInPlay, Solving, solving};
use crate::{
    album::{Album, GameKey, Stars},
    record::Record,
    rules::Challenge,
    window::{
        art::{Varieties, Variety},
        playback::Stage,
        state::{Mode, Remembered, Screen, Today, WindowSystems},
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    let judge = judge.after(solving::solve).run_if(in_state(Screen::Results));
    app.init_resource::<LastAsked>().add_systems(Update, judge.in_set(WindowSystems::Arrange));
}

#[derive(Resource, Default)]
pub(super) struct LastAsked(pub(super) Option<Challenge>);

/// On the results of a challenge.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) challenge: Challenge,
    pub(crate) stars: Stars,
    /// Of a day's garden.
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

/// A hint or an undo is remembered, so that a reload does not wipe the slate.
pub(super) fn set_helped(
    In(was_helped): In<bool>,
    record: Res<Record>,
    mut in_play: ResMut<GameInPlay>,
    mut remembered: Remembered<Album>,
) {
    in_play.was_helped = was_helped;
    if record.setup().same_dice && in_play.scores {
        remembered.change(|album| album.set_helped(&record, was_helped));
    }
}

fn judge(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mode: Res<State<Mode>>,
    stage: Res<Stage>,
    record: Res<Record>,
    album: Res<Album>,
    today: Res<Today>,
    asked: Res<LastAsked>,
    in_play: Option<Res<GameInPlay>>,
    varieties: Res<Varieties>,
    solving: Res<Solving>,
) {
    if !(screen.is_changed() || record.is_changed() || album.is_changed() || solving.is_changed()) {
        return;
    }
    let Some(challenge) = Challenge::asked_or_of(asked.0, &stage.setup, today.0) else {
        return commands.remove_resource::<Attempt>();
    };
    // Nothing says whether somebody else's record was helped.
    let was_helped = match in_play.filter(|_| *mode == Mode::Playing && !solving.is_busy) {
        Some(game) if game.scores => album.was_helped(&record),
        Some(game) => game.was_helped,
        None => true,
    };
    let recorded = album.game(GameKey::of(&record)).and_then(|game| game.stars);
    let member = album.member(stage.name(Challenge::seat()));
    commands.insert_resource(Attempt {
        challenge,
        stars: recorded.unwrap_or_else(|| Stars::earned(&stage, was_helped)),
        streak: member.map_or(0, |member| member.streak(today.0)),
        opened: varieties.next_to_open().filter(|next| next.stars <= album.most_stars()),
    });
}
