//! Saving the game in play after every step, and catching up when another window has moved it on.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    game::Game,
    record::{Record, SavedGame},
    storage::{KeptGame, Saving},
    window::{
        session::{ShowPosition, results::Scoring},
        state::{
            Announcer, CaughtUp, CheckStore, Dialog, Dialogs, Files, Mode, StoreNews, Thing,
            WindowSystems,
        },
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Mode::Playing);
    let catch_up = catch_up.run_if(on_message::<CheckStore>.and_then(playing()));
    let save = (note_progress.run_if(playing()), write_when_due).chain().after(Scoring);
    app.add_systems(
        Update,
        (catch_up.in_set(WindowSystems::CatchUp), save.in_set(WindowSystems::Follow)),
    );
}

/// The game that this window last played. It outlasts a visit to the home screen or to another record.
#[derive(Resource)]
pub(crate) struct GameInPlay {
    pub(crate) saving: Saving,
    /// As it was last given to `saving`, or taken from it. `None` until a new game has begun.
    pub(crate) game: Option<SavedGame>,
    /// Whether it is the family's own, and not a link's or someone's record.
    pub(crate) scores: bool,
}

fn note_progress(
    game: Game,
    record: Res<Record>,
    files: Res<Files>,
    mut in_play: ResMut<GameInPlay>,
) {
    if record.is_changed()
        && in_play.game.as_ref().is_none_or(|it: &SavedGame| it.record != *record)
    {
        let finished: bool = game.is_over();
        in_play.game = Some(SavedGame { record: record.clone(), finished });
        if finished {
            // After the album's write, so that a kill between the two cannot lose the win.
            in_play.saving.note_in_turn(&files.writer, &record, finished);
        } else {
            in_play.saving.note(&record, finished);
        }
    }
}

fn write_when_due(
    in_play: If<Res<GameInPlay>>,
    mut news: MessageWriter<StoreNews>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if in_play.saving.tick() {
        redraws.write(RequestRedraw);
    }
    if let Some(error) = in_play.saving.take_failure() {
        news.write(StoreNews::Unsaved(Thing::Game, error));
    }
}

fn catch_up(
    mut commands: Commands,
    mut in_play: ResMut<GameInPlay>,
    mut dialogs: ResMut<Dialogs>,
    mut announcer: Announcer,
) {
    let moved_on: Option<SavedGame> =
        in_play.saving.moved_on().and_then(|kept: KeptGame| SavedGame::judged(kept.record).ok());
    let Some(game) = moved_on.filter(|game: &SavedGame| Some(game) != in_play.game.as_ref()) else {
        return;
    };
    announcer.say(|words| say!(words, "ui-said-caught-up"));
    dialogs.close_where(|open: Dialog| matches!(open, Dialog::RealDice(_)));
    commands.write_message(CaughtUp);
    commands.write_message(ShowPosition::Of(game.record.clone().into(), Mode::Playing));
    in_play.game = Some(game);
}
