//! The ways in which a game comes to the table: new, continued, opened or asked for at launch.

use bevy::prelude::*;

use super::{
    Intent, Step,
    playback::{Stage, restage},
    replay::Replaying,
    saves::{Destination, SavedGame, Saves},
    screens::{Dialog, Dialogs},
    settings::Settings,
    ui::lettering,
};
use crate::{
    game::{Action, fresh_seed},
    options::GameOptions,
    record::{self, Record, RecordError},
    rules::{Seed, Setup},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, launch).add_systems(Update, answer_intents.in_set(Step::Decide));
}

/// What the command line or link asked for. A seed waits here for the first game.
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

fn launch(mut commands: Commands, mut launch: ResMut<Launch>, mut settings: ResMut<Settings>) {
    let options = &mut launch.0;
    if let Some(record) = options.resume.take() {
        commands.queue(|world: &mut World| open_record(world, Ok(record)));
    } else if let Some(roster) = options.roster.take() {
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
    let seed = || -> Seed { launch.0.seed.unwrap_or_else(fresh_seed) };
    for intent in intents.read() {
        let (next, agreed) = match (intent, &stage, &waiting, &saves.latest) {
            (Intent::Play, ..) => {
                let Settings { size, ref gardeners, real_dice, .. } = *settings;
                (
                    NextGame::New(Setup {
                        size,
                        roster: gardeners.clone(),
                        seed: seed(),
                        real_dice,
                    }),
                    false,
                )
            }
            (Intent::Rematch, Some(stage), ..) => {
                (NextGame::New(Setup { seed: fresh_seed(), ..stage.setup.clone() }), false)
            }
            (Intent::ReplaceSave, _, Some(waiting), _) => (waiting.0.clone(), true),
            (Intent::Continue, .., Some(latest)) => {
                let latest = latest.clone();
                commands.queue(move |world: &mut World| resume(world, &latest));
                continue;
            }
            _ => continue,
        };
        commands.queue(
            move |world: &mut World| if agreed { begin(world, next) } else { propose(world, next) },
        );
    }
}

/// Takes a record from outside, or says why it is refused.
pub(super) fn open_record(world: &mut World, record: Result<Record, RecordError>) {
    match record.and_then(SavedGame::judged) {
        Ok(game) => propose(world, NextGame::Saved(game)),
        Err(problem) => {
            world
                .resource_mut::<Dialogs>()
                .tell(format!("That record cannot be opened: {problem}."));
        }
    }
}

fn propose(world: &mut World, next: NextGame) {
    let only_a_look = matches!(&next, NextGame::Saved(game) if game.finished);
    let kept_elsewhere = world.resource::<Launch>().0.record_to.is_some();
    if world.resource::<Saves>().would_lose_a_game() && !only_a_look && !kept_elsewhere {
        world.insert_resource(Waiting(next));
        world.resource_mut::<Dialogs>().open(Dialog::ReplaceSave);
    } else {
        begin(world, next);
    }
}

fn begin(world: &mut World, next: NextGame) {
    // The launch's seed and file are for one game: a rematch must not overwrite that record.
    let GameOptions { record_to, .. } = std::mem::take(&mut world.resource_mut::<Launch>().0);
    let destination = match (record_to, &next) {
        #[cfg(not(target_arch = "wasm32"))]
        (Some(path), _) => {
            let write = move |text: &str| record::write_file(&path, text);
            Some(Destination::File(record::Autosave::new(write)))
        }
        (_, NextGame::Saved(game)) if game.finished => None,
        _ => Some(Destination::Automatic),
    };
    let mut saves = world.resource_mut::<Saves>();
    saves.redirect(destination);
    if let (NextGame::Saved(game), Some(_)) = (&next, &saves.destination) {
        saves.latest = Some(game.clone());
    }
    let setup = match next {
        NextGame::New(setup) => {
            clear_table(world);
            let mut settings = world.resource_mut::<Settings>();
            settings.size = setup.size;
            settings.gardeners = setup.roster.clone();
            settings.real_dice = setup.real_dice;
            world.write_message(Action::start(setup.clone()));
            setup
        }
        NextGame::Saved(game) => {
            clear_table(world);
            show(world, &game.record);
            game.record.setup()
        }
    };
    for entrant in setup.roster.iter() {
        if let Some(note) = lettering::missing_letter_note(entrant.name.as_str()) {
            world.resource_mut::<Dialogs>().tell(note);
        }
    }
}

fn resume(world: &mut World, game: &SavedGame) {
    let mut saves = world.resource_mut::<Saves>();
    if saves.destination.is_none() && !game.finished {
        saves.redirect(Some(Destination::Automatic));
    }
    clear_table(world);
    show(world, &game.record);
}

fn clear_table(world: &mut World) {
    world.remove_resource::<Waiting>();
    world.remove_resource::<Replaying>();
    world.resource_mut::<Dialogs>().close_all();
}

/// Puts a record that has been judged on the table.
pub(super) fn show(world: &mut World, record: &Record) {
    let facts = record::load(world, record).expect("the record has been judged");
    restage(world, facts);
}
