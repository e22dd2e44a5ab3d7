//! Saving the game in play after every step, and catching up when another window has moved it on.

use bevy::{prelude::*, window::RequestRedraw};

use super::{score, table};
use crate::{
    game::Game,
    record::{Record, SavedGame},
    storage::Saving,
    window::state::{
        Announcer, CaughtUp, CheckStore, Dialog, Dialogs, Mode, Storage, WindowSystems,
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Mode::Playing);
    let catch_up = catch_up.run_if(on_message::<CheckStore>.and_then(playing()));
    let note_progress =
        note_progress.run_if(playing().and_then(resource_exists_and_changed::<Record>));
    app.add_systems(Update, catch_up.in_set(WindowSystems::CatchUp)).add_systems(
        Update,
        (note_progress, write_when_due).chain().after(score::add_win).in_set(WindowSystems::Follow),
    );
}

/// The game that this window last played. It outlasts a visit to the title or to another record.
#[derive(Resource)]
pub(crate) struct GameInPlay {
    pub(crate) saving: Saving,
    /// As it was last given to `saving`, or taken from it.
    pub(super) game: SavedGame,
    /// Whether it is the family's own, and not a link's or someone's record.
    pub(super) scores: bool,
    /// By a hint or an undo, since it came to this table.
    pub(super) was_helped: bool,
}

/// However the window is left, since not every way out runs another frame.
impl Drop for GameInPlay {
    fn drop(&mut self) {
        self.saving.flush();
    }
}

fn note_progress(game: Game, record: Res<Record>, mut in_play: ResMut<GameInPlay>) {
    if in_play.game.record != *record {
        let finished = game.is_over();
        in_play.saving.note(&record, finished);
        in_play.game = SavedGame { record: record.clone(), finished };
        if finished {
            in_play.saving.flush();
        }
    }
}

fn write_when_due(
    in_play: If<Res<GameInPlay>>,
    mut storage: Storage,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if in_play.saving.tick() {
        redraws.write(RequestRedraw);
    }
    storage.tell_unsaved(in_play.saving.take_failure());
}

fn catch_up(
    mut commands: Commands,
    mut in_play: ResMut<GameInPlay>,
    mut dialogs: ResMut<Dialogs>,
    mut announcer: Announcer,
) {
    let moved_on = in_play.saving.moved_on().and_then(|kept| SavedGame::judged(kept.record).ok());
    let Some(game) = moved_on.filter(|game| *game != in_play.game) else { return };
    announcer.say(|words| say!(words, "ui-said-caught-up"));
    dialogs.close_where(|open| matches!(open, Dialog::RealDice(_)));
    in_play.game = game.clone();
    commands.write_message(CaughtUp);
    commands.queue(move |world: &mut World| table::show(world, &game.record, Mode::Playing));
}
