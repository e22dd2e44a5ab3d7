//! The ways in which a game comes to the table: new, continued, opened or asked for at launch.

use bevy::prelude::*;

use super::{
    Intent, Step,
    board::Board,
    playback::{Stage, restage},
    replay::Replaying,
    saves::{Saves, would_lose_a_game},
    screens::{Dialog, Dialogs, Reviewing},
    settings::Settings,
    ui::lettering,
};
use crate::{
    game::{Action, fresh_seed},
    options::GameOptions,
    record::{self, Record, RecordError, SavedGame},
    rules::Setup,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, launch).add_systems(Update, answer_intents.in_set(Step::Decide));
}

/// What the command line or link asked for. Its seed and file wait for the first game that is played.
#[derive(Resource)]
pub(super) struct Launch(pub(super) GameOptions);

#[derive(Clone)]
enum NextGame {
    New(Setup),
    Saved(SavedGame),
}

/// Waits for the player to agree that it replaces an unfinished game.
#[derive(Resource)]
struct Waiting(NextGame);

fn launch(mut commands: Commands, launch: Res<Launch>, mut settings: ResMut<Settings>) {
    let options = launch.0.clone();
    if let Some(game) = options.resume {
        commands.queue(|world: &mut World| open_game(world, game));
    } else if let Some(roster) = options.roster {
        let size = options.size.unwrap_or_default();
        let seed = options.seed.unwrap_or_else(fresh_seed);
        let setup = Setup { size, roster, seed, real_dice: options.real_dice };
        commands.queue(|world: &mut World| propose(world, NextGame::New(setup)));
    } else {
        settings.size = options.size.unwrap_or(settings.size);
        settings.real_dice |= options.real_dice;
    }
}

fn answer_intents(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    (launch, settings, saves): (Res<Launch>, Res<Settings>, Res<Saves>),
    (stage, waiting): (Option<Res<Stage>>, Option<Res<Waiting>>),
) {
    for intent in intents.read() {
        let (start, next): (fn(&mut World, NextGame), _) =
            match (intent, &stage, &waiting, &saves.latest) {
                (Intent::Play, ..) => {
                    let Settings { size, ref gardeners, real_dice, .. } = *settings;
                    let seed = launch.0.seed.unwrap_or_else(fresh_seed);
                    (
                        propose,
                        NextGame::New(Setup { size, roster: gardeners.clone(), seed, real_dice }),
                    )
                }
                (Intent::Rematch, Some(stage), ..) => {
                    (propose, NextGame::New(Setup { seed: fresh_seed(), ..stage.setup.clone() }))
                }
                (Intent::ReplaceSave, _, Some(waiting), _) => (replace, waiting.0.clone()),
                (Intent::Continue, .., Some(latest)) => {
                    (lay_table, NextGame::Saved(latest.clone()))
                }
                _ => continue,
            };
        commands.queue(move |world: &mut World| start(world, next));
    }
}

/// Takes a record from outside, or says why it is refused.
pub(super) fn open_record(world: &mut World, record: Result<Record, RecordError>) {
    match record.and_then(SavedGame::judged) {
        Ok(game) => open_game(world, game),
        Err(problem) => {
            world
                .resource_mut::<Dialogs>()
                .tell(format!("That record cannot be opened: {problem}."));
        }
    }
}

fn open_game(world: &mut World, game: SavedGame) {
    // A finished game is only looked at, so it takes the place of no other.
    let open = if game.finished { lay_table } else { propose };
    open(world, NextGame::Saved(game));
}

fn propose(world: &mut World, next: NextGame) {
    let kept_elsewhere = world.resource::<Launch>().0.record_to.is_some();
    if !kept_elsewhere
        && world.run_system_cached(would_lose_a_game).expect("saves are opened first")
    {
        world.insert_resource(Waiting(next));
        world.resource_mut::<Dialogs>().open(Dialog::ReplaceSave);
    } else {
        replace(world, next);
    }
}

/// Another game's turn to be saved. A rematch must not overwrite the file of `--record`.
fn replace(world: &mut World, next: NextGame) {
    world.resource_mut::<Saves>().keep_in(None);
    lay_table(world, next);
}

fn lay_table(world: &mut World, next: NextGame) {
    world.remove_resource::<Waiting>();
    world.remove_resource::<Replaying>();
    world.remove_resource::<Reviewing>();
    world.insert_resource(Board::default());
    world.resource_mut::<Dialogs>().close_all();
    let finished = matches!(&next, NextGame::Saved(game) if game.finished);
    world.resource_mut::<Saves>().only_looking = finished;
    if !finished || world.resource::<Launch>().0.resume.is_some() {
        use_up_launch(world);
    }
    let roster = match next {
        NextGame::New(setup) => {
            let mut settings = world.resource_mut::<Settings>();
            (settings.size, settings.real_dice) = (setup.size, setup.real_dice);
            settings.gardeners = setup.roster.clone();
            world.write_message(Action::start(setup.clone()));
            setup.roster
        }
        NextGame::Saved(game) => {
            show(world, &game.record);
            game.record.setup().roster
        }
    };
    for note in
        roster.iter().filter_map(|entrant| lettering::missing_letter_note(entrant.name.as_str()))
    {
        world.resource_mut::<Dialogs>().tell(note);
    }
}

fn use_up_launch(world: &mut World) {
    let launch = std::mem::take(&mut world.resource_mut::<Launch>().0);
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(path) = launch.record_to {
        let writing = *world.resource::<record::Writing>();
        let file = record::Autosave::new(writing, move |text| record::write_file(&path, text));
        launch.resume.iter().for_each(|game| file.note(&game.record));
        world.resource_mut::<Saves>().keep_in(Some(file));
        if launch.resume.is_some_and(|game| game.finished) {
            // It is written once, and no later game may take its file over.
            world.resource_mut::<Saves>().keep_in(None);
        }
    }
    #[cfg(target_arch = "wasm32")]
    drop(launch);
}

/// Puts a record that has been judged on the table.
pub(super) fn show(world: &mut World, record: &Record) {
    let facts = record::load(world, record).expect("the record has been judged");
    restage(world, facts);
}
