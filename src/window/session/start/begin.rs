//! Asking whatever must be asked before the next game, then saving it and putting it on the table.

use bevy::prelude::*;

use super::{NextGame, Source};
use crate::{
    album::Album,
    game::Action,
    record::{Record, SavedGame},
    rules::{Roster, Setup},
    storage::{GameId, Saving},
    window::{
        art::Varieties,
        session::{
            Controllers, GameInPlay, LaunchOptions, Library, ShowPosition, saves::Librarian, table,
        },
        state::{Dialog, Dialogs, Files, Mode, Screen, StoreNews, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Agreed>()
        .add_message::<Begin>()
        .add_systems(Update, forget_declined.in_set(WindowSystems::Follow));
}

/// A game that waits for the answer to a dialog.
#[derive(Resource)]
pub(crate) struct Waiting(NextGame);

/// The game that waits may begin.
#[derive(Message)]
pub(super) struct Agreed;

#[derive(Message)]
pub(super) struct Begin(NextGame);

pub(super) fn decide(
    mut commands: Commands,
    mut proposed: MessageReader<NextGame>,
    mut agreed: MessageReader<Agreed>,
    waiting: Option<Res<Waiting>>,
    mut librarian: Librarian,
    mut dialogs: ResMut<Dialogs>,
    mut begins: MessageWriter<Begin>,
) {
    let has_answer: bool = agreed.read().count() > 0;
    let answered: Option<NextGame> = waiting
        .filter(|_| has_answer)
        .map(|waiting| NextGame { is_agreed: true, ..waiting.0.clone() });
    for next in answered.into_iter().chain(proposed.read().cloned()) {
        let is_another: bool = next.file.is_none()
            && matches!(next.source, Source::New(_) | Source::Linked(..) | Source::Opened(_));
        match is_another.then(|| question(&next, librarian.read())).flatten() {
            Some(dialog) => {
                dialogs.close_where(|open: Dialog| matches!(open, Dialog::GoOn(_)));
                dialogs.open(dialog);
                commands.insert_resource(Waiting(next));
            }
            None => {
                begins.write(Begin(next));
            }
        }
    }
}

fn question(next: &NextGame, library: &Library) -> Option<Dialog> {
    if let (Source::Linked(setup, seed), false) = (&next.source, next.is_agreed) {
        let is_it = |(_, record): &(GameId, &Record)| {
            let begun: Setup = record.setup();
            record.step_count() > 0
                && Setup { seed: seed.unwrap_or(begun.seed), ..*setup.clone() } == begun
        };
        if let Some((id, _)) = library.unfinished().find(is_it) {
            return Some(Dialog::GoOn(id));
        }
    }
    library.in_the_way().map(Dialog::MakeRoom)
}

fn forget_declined(mut commands: Commands, _: If<Res<Waiting>>, dialogs: Res<Dialogs>) {
    if !dialogs.is_open(|open: Dialog| matches!(open, Dialog::MakeRoom(_) | Dialog::GoOn(_))) {
        commands.remove_resource::<Waiting>();
    }
}

pub(super) fn begin(
    mut commands: Commands,
    mut begins: MessageReader<Begin>,
    files: Res<Files>,
    album: Res<Album>,
    in_play: Option<Res<GameInPlay>>,
    mut varieties: ResMut<Varieties>,
    mut options: ResMut<LaunchOptions>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(Begin(next)) = begins.read().last() else { return };
    let shown = |record: &Record, mode: Mode, at_review: bool| match at_review {
        true => ShowPosition::Review(record.clone().into(), mode),
        false => ShowPosition::Of(record.clone().into(), mode),
    };
    let roster: Roster = match &next.source {
        Source::New(setup) | Source::Linked(setup, _) => {
            commands.write_message(Action::start(*setup.clone()));
            table::enter(&mut commands, Mode::Playing, Screen::RollOff);
            setup.roster.clone()
        }
        Source::Opened(game) => {
            commands.write_message(shown(&game.record, Mode::Playing, false));
            game.record.setup().roster
        }
        Source::Kept { game, kept, at_review } => {
            let mut record: Record = game.record.clone();
            if record.was_helped().is_none() && kept.scores {
                record.set_helped(album.was_helped(&record));
            }
            commands.write_message(shown(&record, Mode::Playing, *at_review));
            record.setup().roster
        }
        Source::InPlay => {
            let Some(game) = in_play.as_ref().and_then(|in_play| in_play.game.as_ref()) else {
                return;
            };
            commands.write_message(shown(&game.record, Mode::Playing, false));
            game.record.setup().roster
        }
        Source::Viewed { record, at_review } => {
            commands.write_message(shown(record, Mode::Viewing, *at_review));
            record.setup().roster
        }
    };
    if let Some(next_in_play) = to_keep(next, &files) {
        // Letting the last game go waits for its save, so that is left to the writer.
        let writer_lets_go = |world: &mut World| {
            let last: Option<GameInPlay> = world.remove_resource();
            world.resource::<Files>().writer.run(move || drop(last));
        };
        commands.queue(writer_lets_go);
        commands.write_message(StoreNews::Afresh);
        commands.insert_resource(next_in_play);
    }
    commands.insert_resource(Controllers::at_this_screen(&roster));
    varieties.stars = album.most_stars();
    if options.0.from_link {
        *options = LaunchOptions::default();
    }
    dialogs.close_all();
}

/// `None` if the game in play stays what it is.
fn to_keep(NextGame { source, scores, file, .. }: &NextGame, files: &Files) -> Option<GameInPlay> {
    let game: Option<SavedGame> = match source {
        Source::New(_) | Source::Linked(..) => None,
        Source::Opened(game) | Source::Kept { game, .. } => Some(*game.clone()),
        Source::InPlay | Source::Viewed { .. } => return None,
    };
    let saving: Saving = match (file, source) {
        #[cfg(not(target_arch = "wasm32"))]
        (Some(path), _) => Saving::to_file(path.clone(), files.writing),
        (_, Source::Kept { kept, .. }) => Saving::continuing(&files.games, files.writing, kept),
        _ => Saving::new_game(&files.games, files.writing, *scores),
    };
    if let Some(game) =
        game.as_ref().filter(|_| file.is_some() || matches!(source, Source::Opened(_)))
    {
        saving.note(&game.record, game.finished);
        saving.flush_soon();
    }
    Some(GameInPlay { saving, game, scores: *scores })
}
