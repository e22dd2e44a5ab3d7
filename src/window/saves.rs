//! Saving the game in play after every step, and counting its win.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Step, settings::Settings, storage::Storing};
use crate::{
    game::Game,
    record::{Autosave, Record, RecordError},
};

pub(super) const FILE: &str = "save.json";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, read_save)
        .add_systems(
            Update,
            note_progress.in_set(Step::Play).run_if(resource_exists_and_changed::<Record>),
        )
        .add_systems(Update, write_when_due.in_set(Step::Draw))
        .add_systems(Last, flush.run_if(on_message::<AppExit>));
}

#[derive(Resource)]
pub(super) struct Saves {
    pub(super) automatic: Autosave,
    /// Where the match on the table is kept. `None` while a finished one is only being looked at.
    pub(super) destination: Option<Destination>,
    /// What the title screen offers to continue.
    pub(super) latest: Option<SavedGame>,
    automatic_is_unfinished: bool,
}

pub(super) enum Destination {
    Automatic,
    /// The file of `--record`.
    File(Autosave),
}

#[derive(Clone)]
pub(super) struct SavedGame {
    pub(super) record: Record,
    pub(super) finished: bool,
}

impl SavedGame {
    pub(super) fn judged(record: Record) -> Result<Self, RecordError> {
        Ok(Self { finished: record.judge()?.winner.is_some(), record })
    }
}

impl Saves {
    /// Whether another game would take the place of one that has not been won.
    pub(super) fn would_lose_a_game(&self) -> bool {
        self.automatic_is_unfinished || self.latest.as_ref().is_some_and(|game| !game.finished)
    }

    fn autosave(&self) -> &Autosave {
        match &self.destination {
            Some(Destination::File(file)) => file,
            _ => &self.automatic,
        }
    }

    /// Writes what is still owed to the old destination first.
    pub(super) fn redirect(&mut self, destination: Option<Destination>) {
        self.autosave().flush();
        self.destination = destination;
    }
}

fn read_save(mut commands: Commands, mut storing: Storing) {
    let open = |text: &str| SavedGame::judged(Record::parse(text)?);
    let latest = storing.read_or_set_aside(FILE, "Your saved game", open);
    commands.insert_resource(Saves {
        automatic: Autosave::new(storing.writer(FILE)),
        destination: Some(Destination::Automatic),
        automatic_is_unfinished: latest.as_ref().is_some_and(|game| !game.finished),
        latest,
    });
}

fn note_progress(
    game: Game,
    record: Res<Record>,
    mut saves: ResMut<Saves>,
    mut settings: ResMut<Settings>,
) {
    let finished = game.winner().is_some();
    let is_news = saves.latest.as_ref().is_none_or(|latest| latest.record != *record);
    match saves.destination {
        None => return,
        Some(Destination::Automatic) => saves.automatic_is_unfinished = !finished,
        Some(Destination::File(_)) => {}
    }
    saves.autosave().note(&record);
    if let Some(winner) = game.winner().filter(|_| is_news) {
        saves.autosave().flush();
        settings.score.add_win(&record.setup().roster, winner);
    }
    saves.latest = Some(SavedGame { record: record.clone(), finished });
}

fn write_when_due(
    saves: Res<Saves>,
    mut storing: Storing,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if saves.autosave().tick() {
        redraws.write(RequestRedraw);
    }
    storing.report(saves.autosave().take_failure());
}

fn flush(saves: Res<Saves>) {
    saves.autosave().flush();
}
