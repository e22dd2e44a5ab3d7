//! The ways in which a game comes to the table: new, continued, opened or asked for at launch.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Controllers, GameInPlay, Invitation, Library, Listed, Solving,
    attempt::set_helped,
    fresh_game::{attempt, play, rematch},
    library::read_library,
    table,
};
use crate::{
    album::{Album, PastGame},
    game,
    game::Action,
    record::{Record, RecordError, SavedGame},
    rules::{Challenge, Setup},
    storage::{GameId, KeptGame, Saving, Unreadable, Writing},
    window::state::{Dialog, Dialogs, Files, Mode, Screen, Storage, WindowSystems, intent::Start},
    words::{Cause, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Writing>()
        .add_systems(Startup, launch)
        .add_systems(Update, answer.in_set(WindowSystems::Decide))
        .add_systems(Update, forget_declined.in_set(WindowSystems::Follow));
}

pub(super) enum Source {
    New(Setup),
    Opened(SavedGame),
    Kept(SavedGame, Box<KeptGame>),
}

pub(super) struct NextGame {
    pub(super) source: Source,
    pub(super) scores: bool,
    /// The file of `--record`, which takes the automatic save's place for one game.
    pub(super) file: Option<PathBuf>,
}

/// A game that waits for the player to agree that the oldest one goes.
#[derive(Resource)]
pub(crate) struct Waiting(NextGame);

fn launch(world: &mut World) {
    let options = &mut world.resource_mut::<Invitation>().0;
    if let Some(game) = options.resume.take() {
        let file = options.record_to.take();
        open(world, game, file);
    } else if let Some((day, player)) = options.daily.take() {
        // The gardener that a link names is whoever sent it.
        let scores = !std::mem::take(&mut options.from_link) || player.is_none();
        attempt(world, Challenge::Daily(day), player, scores);
    } else if options.roster.is_some() {
        play(world);
    }
}

/// A new game is `held` until its head starts have been worked out.
fn answer(
    mut commands: Commands,
    mut intents: MessageReader<Start>,
    solving: Res<Solving>,
    screen: Res<State<Screen>>,
    mut held: Local<Option<Start>>,
) {
    let earlier = held.take().filter(|_| !screen.is_changed());
    let asked: Vec<Start> = intents.read().copied().collect();
    for &intent in if asked.is_empty() { earlier.as_slice() } else { &asked } {
        if solving.is_busy && matches!(intent, Start::Play | Start::Rematch) {
            *held = Some(intent);
            continue;
        }
        commands.queue(move |world: &mut World| match intent {
            Start::Play => play(world),
            Start::Rematch => rematch(world),
            Start::Challenge(challenge) => attempt(world, challenge, None, true),
            Start::LookBack(key, _) => {
                let record = world.resource::<Album>().game(key).map(PastGame::record);
                record.into_iter().for_each(|record| open_record(world, record));
            }
            Start::Continue => resume(world, None),
            Start::Resume(id, _) => resume(world, Some(id)),
            Start::AskToDelete(id, _) => world.resource_mut::<Dialogs>().open(Dialog::Delete(id)),
            Start::Delete(id) => delete(world, id),
            Start::MakeRoom(id) => {
                delete(world, id);
                if let Some(Waiting(next)) = world.remove_resource() {
                    begin(world, next);
                }
            }
        });
    }
}

pub(super) fn take_file(world: &mut World) -> Option<PathBuf> {
    world.resource_mut::<Invitation>().0.record_to.take()
}

pub(super) fn library(world: &mut World) -> &Library {
    world.run_system_cached(read_library).expect("it needs only the store");
    world.resource()
}

/// The latest game, unless `id` names one. It is read again, since another window may have played on.
pub(super) fn resume(world: &mut World, id: Option<GameId>) {
    let library = library(world);
    let listed = id.map_or(library.games.first(), |id| library.find(id));
    let Some(Listed { record, kept, .. }) = listed.cloned() else { return };
    let Some(kept) = kept else {
        return lay_table(world, Some(&record), Mode::Playing);
    };
    match SavedGame::judged(record) {
        Ok(game) => {
            let file = if game.finished { None } else { take_file(world) };
            begin(
                world,
                NextGame { scores: kept.scores, source: Source::Kept(game, kept.into()), file },
            );
        }
        Err(problem) => {
            let set_aside = |In((id, problem)): In<(GameId, RecordError)>, mut storage: Storage| {
                let fate = storage.files.games.set_aside_game(id);
                storage.tell_unreadable("game", Unreadable { problem, fate });
            };
            world
                .run_system_cached_with(set_aside, (kept.id, problem))
                .expect("it needs the store");
            self::library(world);
        }
    }
}

fn delete(world: &mut World, id: GameId) {
    let outcome = world.resource::<Files>().games.delete(id);
    let words = world.resource::<Words>().clone();
    let mut dialogs = world.resource_mut::<Dialogs>();
    dialogs.close_where(|open| matches!(open, Dialog::Delete(_) | Dialog::MakeRoom(_)));
    if let Err(error) = outcome {
        dialogs.tell(say!(words, "ui-not-deleted", cause = error.clause(&words)));
    }
    library(world);
}

/// Takes a record from outside, or says why it is refused.
pub(crate) fn open_record(world: &mut World, record: Result<Record, RecordError>) {
    match record.and_then(SavedGame::judged) {
        Ok(game) => {
            let file = if game.finished { None } else { take_file(world) };
            open(world, game, file);
        }
        Err(problem) => {
            let words = world.resource::<Words>();
            let notice = say!(words, "ui-record-refused", cause = problem.clause(words));
            world.resource_mut::<Dialogs>().tell(notice);
        }
    }
}

fn open(world: &mut World, game: SavedGame, file: Option<PathBuf>) {
    let is_twin = |kept: &&KeptGame| kept.record == game.record && !kept.finished;
    let twin = library(world).games.iter().flat_map(|game| &game.kept).find(is_twin).cloned();
    match (twin, game.finished, &file) {
        (Some(kept), ..) => {
            begin(
                world,
                NextGame { scores: kept.scores, source: Source::Kept(game, kept.into()), file },
            );
        }
        // It is only looked at, so it takes the place of no other.
        (None, true, None) => lay_table(world, Some(&game.record), Mode::Looking),
        _ => propose(world, NextGame { source: Source::Opened(game), scores: false, file }),
    }
}

pub(super) fn propose(world: &mut World, next: NextGame) {
    match library(world).in_the_way().filter(|_| next.file.is_none()) {
        Some(oldest) => {
            world.insert_resource(Waiting(next));
            world.resource_mut::<Dialogs>().open(Dialog::MakeRoom(oldest));
        }
        None => begin(world, next),
    }
}

fn forget_declined(mut commands: Commands, _: If<Res<Waiting>>, dialogs: Res<Dialogs>) {
    if !dialogs.is_open(|open| matches!(open, Dialog::MakeRoom(_))) {
        commands.remove_resource::<Waiting>();
    }
}

fn begin(world: &mut World, NextGame { source, scores, file }: NextGame) {
    world.resource_mut::<Files>().tell_next_failure();
    let (games, writing) = (&world.resource::<Files>().games, *world.resource::<Writing>());
    let is_stored = file.is_none() && matches!(source, Source::Kept(..));
    let saving = match (file, &source) {
        #[cfg(not(target_arch = "wasm32"))]
        (Some(path), _) => Saving::to_file(path, writing),
        (_, Source::Kept(_, kept)) => Saving::continuing(games, writing, kept),
        _ => Saving::new_game(games, writing, scores),
    };
    let is_new = matches!(source, Source::New(_));
    let game = match source {
        Source::New(setup) => {
            game::act(world, Action::start(setup)).expect("a match can always start");
            lay_table(world, None, Mode::Playing);

            SavedGame { record: world.resource::<Record>().clone(), finished: false }
        }
        Source::Opened(game) | Source::Kept(game, _) => {
            lay_table(world, Some(&game.record), Mode::Playing);
            game
        }
    };
    if !is_stored {
        saving.note(&game.record, game.finished);
        saving.flush();
    }
    world.insert_resource(GameInPlay { saving, game, scores, was_helped: false });
    if is_new {
        world.run_system_cached_with(set_helped, false).expect("a match is in play");
    }
}

/// With no `record` to load, the match has just been started.
pub(super) fn lay_table(world: &mut World, record: Option<&Record>, mode: Mode) {
    world.run_system_cached(table::open_varieties).expect("it needs only the album");
    match record {
        Some(record) => table::show(world, record, mode),
        None => table::enter(world, mode, Screen::RollOff),
    }
    let roster = world.resource::<Record>().setup().roster;
    world.insert_resource(Controllers::at_this_screen(&roster));
    if world.resource::<Invitation>().0.from_link {
        world.insert_resource(Invitation::default());
    }
    world.resource_mut::<Dialogs>().close_all();
}
