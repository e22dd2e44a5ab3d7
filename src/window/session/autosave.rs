//! Saving the game in play after every step.

use std::io;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Step, settings::Settings, storage::Storing};
use crate::{
    game::Game,
    record::{Autosave, Record, SavedGame, Writing},
};

const FILE: &str = "save.json";

pub(super) fn plugin(app: &mut App) {
    let progressed = resource_exists_and_changed::<Record>;
    app.init_resource::<Writing>()
        .add_systems(PreStartup, open_saves)
        .add_systems(Update, note_progress.in_set(Step::Play).run_if(progressed))
        .add_systems(Update, write_when_due.in_set(Step::Draw));
}

#[derive(Resource)]
pub(super) struct Saves {
    pub(super) automatic: Autosave,
    /// The file of `--record`, which takes the automatic save's place for one game.
    file: Option<Autosave>,
    /// The match on the table is a finished one that is being looked at, so nothing is saved.
    pub(super) only_looking: bool,
    /// What the title screen offers to continue.
    pub(super) latest: Option<SavedGame>,
    /// Of the last write to a file that has been put away.
    parting_failure: Option<io::Error>,
}

impl Saves {
    fn autosave(&self) -> &Autosave {
        self.file.as_ref().unwrap_or(&self.automatic)
    }

    /// From now on saves go to `file`, or else to the automatic save.
    pub(super) fn keep_in(&mut self, file: Option<Autosave>) {
        self.autosave().flush();
        self.parting_failure = self.parting_failure.take().or(self.autosave().take_failure());
        self.file = file;
    }
}

/// However the window is left, since not every way out runs another frame.
impl Drop for Saves {
    fn drop(&mut self) {
        self.autosave().flush();
    }
}

fn read_save(storing: &mut Storing) -> Option<SavedGame> {
    storing
        .read_or_set_aside(FILE, "Your saved game", |text| SavedGame::judged(Record::parse(text)?))
}

fn open_saves(mut commands: Commands, writing: Res<Writing>, mut storing: Storing) {
    let latest = read_save(&mut storing);
    let automatic = Autosave::new(*writing, storing.writer(FILE));
    commands.insert_resource(Saves {
        automatic,
        file: None,
        only_looking: false,
        latest,
        parting_failure: None,
    });
}

/// Whether another game would take the place of one that has not been won. It reads the save again,
/// since another tab or window may have begun one.
pub(super) fn would_lose_a_game(mut saves: ResMut<Saves>, mut storing: Storing) -> bool {
    let is_unfinished = |game: &SavedGame| !game.finished;
    if !saves.latest.as_ref().is_some_and(is_unfinished)
        && let Some(stored) = read_save(&mut storing).filter(is_unfinished)
    {
        saves.keep_in(None);
        saves.latest = Some(stored);
    }
    saves.latest.as_ref().is_some_and(is_unfinished)
}

fn note_progress(
    game: Game,
    record: Res<Record>,
    mut saves: ResMut<Saves>,
    mut settings: ResMut<Settings>,
) {
    if saves.only_looking {
        return;
    }
    saves.autosave().note(&record);

    if let Some(winner) = game.winner() {
        saves.autosave().flush();
        settings.score.add_win(&record.setup().roster, winner);
    }
    saves.latest = Some(SavedGame { record: record.clone(), finished: game.winner().is_some() });
}

fn write_when_due(
    mut saves: ResMut<Saves>,
    mut storing: Storing,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if saves.autosave().tick() {
        redraws.write(RequestRedraw);
    }
    storing.report(saves.parting_failure.take().or(saves.autosave().take_failure()));
}
